import type { EnsembleReport } from "treefold";
import { entriesOf } from "../../../lib/collections.ts";
import { bound, Checkbox, Choice, OneOrMoreCheckbox } from "../../../lib/controls/fields.tsx";
import { NumberField } from "../../../lib/controls/typed-fields.tsx";
import { list } from "../../../lib/format.ts";
import { itemsOf, toggled } from "../../../lib/setting-kinds.ts";
import { nameOfRate, RATES, type Weighting, WEIGHTINGS } from "../../../state/ensemble/results.ts";
import {
  chooseVoters,
  EXPONENTS,
  settingsOf,
  type Weights,
} from "../../../state/ensemble/weights.ts";
import type { Combining } from "./combination.tsx";

const OPTIONS = entriesOf<Weighting, string>({
  vote: "One member, one vote.",
  rates: "The member’s accuracy on arcs of that kind.",
  agreements: "How often that group beats the others.",
  learned: "A model of both, with confidences.",
}).map(([name, hint]) => [name, WEIGHTINGS[name], hint] as const);

interface Props {
  weights: Weights;
  report: EnsembleReport;
  combining: Combining;
}

export function WeightFields({ weights, report, combining }: Props) {
  const { weighting, penalties } = weights;
  return (
    <div class="weight-fields">
      <Choice label="Weighting" {...bound(weighting)} options={OPTIONS} />
      <details>
        <summary>Weight settings: members, rates and penalties</summary>
        <VoterFields {...{ weights, report, combining }} />
        <RateFields weights={weights} />
        <fieldset disabled={weighting.value === "vote"}>
          <legend>Penalties, which the plain vote never has</legend>
          <Checkbox
            label="Penalise unlikely structures"
            checked={penalties.value}
            onChange={(value) => (penalties.value = value)}
          />
          <p class="note">
            An arc is penalised if the fitting data never has its label between those two tags
            {report.unique_labels.length > 0 &&
              `, or if it gives a head a second dependent with one of the labels ${list(report.unique_labels)}`}
            . It loses weight, and can still win.
          </p>
        </fieldset>
      </details>
    </div>
  );
}

/** The ticks show who votes. A search for rates may have dropped members that the user has not. */
function VoterFields({ weights, report, combining }: Props) {
  const searched = weights.weighting.value === "rates" && weights.rates.value === undefined;
  const found = searched && !combining.pending ? combining.combination : undefined;
  const voters = found?.members ?? settingsOf(weights, report).members ?? [];
  function toggle(member: number, votes: boolean): void {
    const others = voters.filter((voter) => voter !== member);
    chooseVoters(weights, report, votes ? [...others, member] : others, found?.formula);
  }
  return (
    <fieldset disabled={searched && combining.pending}>
      <legend>Members that vote</legend>
      <div class="controls">
        {report.members.map(({ name }, member) => (
          <OneOrMoreCheckbox
            key={member}
            label={name}
            checked={voters.includes(member)}
            isLast={voters.length === 1}
            onChange={(votes) => toggle(member, votes)}
          />
        ))}
      </div>
      {searched && (
        <p class="note">
          The search for rates chose these members. Changing a tick ends the search, and keeps its
          rates and exponent.
        </p>
      )}
    </fieldset>
  );
}

function RateFields({ weights: { weighting, rates, exponent } }: { weights: Weights }) {
  const chosen = itemsOf(rates.value);
  return (
    <fieldset disabled={weighting.value !== "rates"}>
      <legend>Rates, for the weighting “{WEIGHTINGS.rates}”</legend>
      <div class="controls">
        {RATES.map(nameOfRate).map((rate) => (
          <Checkbox
            key={rate}
            label={rate}
            checked={chosen.includes(rate)}
            onChange={(used) => (rates.value = toggled(chosen, rate, used))}
          />
        ))}
      </div>
      {chosen.length > 0 ? (
        <NumberField label="Exponent" {...bound(exponent)} {...EXPONENTS} />
      ) : (
        <p class="note">With none ticked, a search chooses the rates, exponent and members.</p>
      )}
    </fieldset>
  );
}
