import { useEffect, useState } from "preact/hooks";
import type { Combination, EnsembleReport, WeightSettings } from "treefold";
import { count, margin, messageOf, score } from "../../../lib/format.ts";
import { treefold } from "../../../lib/workers.ts";
import { nameOfFormula, WEIGHTINGS } from "../../../state/ensemble/results.ts";

/** Each holds a whole parsed text. */
const MOST_KEPT = 12;
const kept = new WeakMap<Uint8Array, Map<string, Combination>>();

/** Aborting a call would end its worker. So calls take turns, and a stale one is never made. */
let turn = Promise.resolve();

export interface Combining {
  /** The latest, which stays on show while the next is `pending`. */
  combination?: Combination;
  /** Those that `combination` was made with. */
  settings?: WeightSettings;
  problem?: string;
  pending: boolean;
}

/** The trees that these weights elect from these ballots. */
export function useCombination(ballots: Uint8Array, settings: WeightSettings): Combining {
  const key = JSON.stringify(settings);
  const [latest, setLatest] = useState<
    Omit<Combining, "pending"> & { ballots: Uint8Array; key: string }
  >();

  useEffect(() => {
    const known = kept.get(ballots) ?? new Map<string, Combination>();
    kept.set(ballots, known);
    let current = true;
    const show = (outcome: Omit<Combining, "pending">) => {
      if (current) setLatest({ ...outcome, settings, ballots, key });
    };
    async function ask(): Promise<void> {
      if (!current) return;
      const combination = known.get(key) ?? (await treefold.explain(ballots, settings));
      known.set(key, combination);
      for (const old of [...known.keys()].slice(0, -MOST_KEPT)) known.delete(old);
      show({ combination });
    }
    if (known.has(key)) void ask();
    else turn = turn.then(ask).catch((error: unknown) => show({ problem: messageOf(error) }));
    return () => void (current = false);
  }, [ballots, key]);

  return latest?.ballots === ballots
    ? { ...latest, pending: latest.key !== key }
    : { pending: true };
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
