import { useEffect, useState } from "preact/hooks";
import type { Combination, WeightSettings } from "treefold";
import { messageOf } from "../ui/format.ts";
import { treefold } from "../workers.ts";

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
