import type { Combination, VotedWord } from "./types.ts";
import type { PackedCombination } from "./worker/ballots.ts";

/** A sentence's words are unpacked when they are first read. */
export function unpack({ packed, ...rest }: PackedCombination): Combination {
  const sentences = packed.map(({ trees, words }) => {
    let unpacked: VotedWord[] | undefined;
    return {
      ...trees,
      get words() {
        return (unpacked ??= JSON.parse(words) as VotedWord[]);
      },
    };
  });
  return { ...rest, sentences };
}
