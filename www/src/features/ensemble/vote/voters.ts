import type { Edits } from "../../../lib/step-through/use-edits.ts";

/** A sentence, and the heads that some parsers give its words. */
export interface Voters {
  words: readonly string[];
  names: readonly string[];
  /** By member and word. */
  ballots: number[][];
  /** Likewise, before any edit. */
  rates: number[][];
  single_root: boolean;
  gold?: readonly number[];
  /** Each word in English. */
  glosses?: readonly string[];
}

const MEZI = 5;

/** Each parser's overall LAS, and its LAS on prepositions. */
const ratesOf = (overall: number, prepositions: number) =>
  Array<number>(10).fill(overall).with(MEZI, prepositions);

/** The example of Jelínek (2016), from the Prague Dependency Treebank. */
export const CZECH: Voters = {
  words: "Privatizované mlékárny se však zatím mezi sebou nedokázaly domluvit .".split(" "),
  glosses: "privatized,dairies,(refl.),however,so far,among,themselves,could not,agree,".split(","),
  names: ["Mate", "Turbo", "Malt", "MST"],
  ballots: [
    [2, 8, 9, 0, 8, 8, 6, 4, 8, 0],
    [2, 8, 8, 0, 8, 9, 6, 4, 8, 0],
    [2, 8, 9, 0, 8, 8, 6, 4, 8, 0],
    [2, 8, 9, 0, 9, 9, 6, 4, 8, 0],
  ],
  rates: [
    ratesOf(0.83, 0.829),
    ratesOf(0.823, 0.832),
    ratesOf(0.813, 0.809),
    ratesOf(0.793, 0.814),
  ],
  single_root: false,
  gold: [2, 8, 9, 0, 8, 9, 6, 4, 8, 0],
};

/** An edit is for `word:member`, both from 1. */
export function editedRates({ rates }: Voters, edits: Edits): number[][] {
  return rates.map((row, member) =>
    row.map((rate, word) => edits.get(`${word + 1}:${member + 1}`) ?? rate),
  );
}
