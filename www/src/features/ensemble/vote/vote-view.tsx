import { bound, Select } from "../../../lib/controls/fields.tsx";
import { Step } from "../../../lib/step.tsx";
import { Pending } from "../../../lib/use-answer.tsx";
import { useModel } from "../../../state/model/opened.ts";
import { TurnToggle } from "../../../state/traces/your-turn.tsx";
import { ModelStep } from "../../model/index.ts";
import { ModelVote } from "./model-vote.tsx";
import { CZECH, RatedVote } from "./rated-vote.tsx";
import { source } from "./state.ts";

const SOURCES = [
  ["example", "four parsers, on a Czech sentence"],
  ["model", "this page’s model, on any sentence"],
] as const;

export function VoteView() {
  const { model, problem, waiting } = useModel();
  const usesModel = source.value === "model";
  return (
    <>
      {usesModel && !model && <ModelStep model={model} />}
      <Step
        id="vote"
        title="How the vote works"
        explanation={
          <>
            Each parser votes for one head for each word. A vote weighs that parser’s{" "}
            <dfn>accuracy rate</dfn> on such arcs, raised to a power, and votes for the same arc add
            up. The heaviest tree wins, even if no parser proposed it.
          </>
        }
      >
        <TurnToggle />
        <Select label="Votes of" {...bound(source)} options={SOURCES} />
        {!usesModel && <Example />}
        {usesModel && (model ? <ModelVote model={model} /> : <Pending {...{ problem, waiting }} />)}
      </Step>
    </>
  );
}

function Example() {
  return (
    <>
      <p class="note">
        “However, the privatized dairies were not yet able to agree among themselves.” The example
        is from Jelínek (2016), whose slides give the rates for <i lang="cs">mezi</i> (“among”):
        each parser’s LAS on prepositions. The other words use each parser’s overall LAS from the
        same slides. In this treebank the full stop hangs from the root too.
      </p>
      <RatedVote voters={CZECH} />
    </>
  );
}
