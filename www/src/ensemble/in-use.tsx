import type { EnsembleReport } from "treefold";
import { count, margin, score } from "../ui/format.ts";
import { nameOfFormula, WEIGHTINGS } from "./findings.ts";
import type { Combining } from "./use-combination.ts";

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
          : <strong>{score(scores.uas)}% UAS</strong> and <strong>{score(scores.las)}% LAS</strong>{" "}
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
