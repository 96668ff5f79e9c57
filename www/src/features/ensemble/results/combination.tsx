import type { Combination, EnsembleReport, WeightSettings } from "treefold";
import { count, margin, score } from "../../../lib/format.ts";
import { type Answer, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { nameOfFormula, WEIGHTINGS } from "../../../state/ensemble/results.ts";
import { testMeasures } from "./measures.ts";

/** Each holds a whole parsed text. */
const MOST_KEPT = 12;
const kept = new WeakMap<Uint8Array, Map<string, Combination>>();

export interface Combining extends Omit<Answer<Combination>, "value"> {
  /** The latest, which stays on show while the next is `pending`. */
  combination?: Combination;
  /** Those that `combination` was made with. */
  settings?: WeightSettings;
}

/** The trees that these weights make of these ballots. */
export function useCombination(ballots: Uint8Array, settings: WeightSettings): Combining {
  const key = JSON.stringify(settings);
  const { value, ...status } = useAnswer(async () => {
    const known = kept.get(ballots) ?? new Map<string, Combination>();
    kept.set(ballots, known);
    const combination = known.get(key) ?? (await treefold.explain(ballots, settings));
    known.set(key, combination);
    for (const old of [...known.keys()].slice(0, -MOST_KEPT)) known.delete(old);
    return { combination, settings, ballots };
  }, [ballots, key]);
  return value?.ballots === ballots ? { ...value, ...status } : status;
}

/** The weights in use, and what they score. */
export function InUse({ report, combining }: { report: EnsembleReport; combining: Combining }) {
  const { combination, settings, pending, problem } = combining;
  if (problem) return <p class="problem">{problem}</p>;
  if (!combination || !settings?.weighting) return <p class="in-use">Weighing the votes…</p>;

  const { formula, members, scores } = combination;
  const vote = report.test?.weightings[0]?.scores;
  const isThatVote = settings.weighting === "vote" && members.length === report.members.length;
  return (
    <p class="in-use" aria-busy={pending}>
      {WEIGHTINGS[settings.weighting]}
      {formula && ` (${nameOfFormula(formula)})`}, {count(members.length, "member")}
      {scores && (
        <>
          : <strong>{score(scores.uas)}% UAS</strong>{" "}
          {testMeasures(report, combination).includes("las") && (
            <>
              and <strong>{score(scores.las)}% LAS</strong>{" "}
            </>
          )}
          on the test data
        </>
      )}
      .
      {scores &&
        vote &&
        !isThatVote &&
        ` UAS is ${margin(scores.uas, vote.uas)} the plain vote of all.`}
    </p>
  );
}
