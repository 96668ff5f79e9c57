import * as wasm from "../../wasm/treefold.js";

/**
 * A test set has some hundred thousand votes. Copying them as objects would stall the calling
 * thread, so each sentence's words travel as JSON.
 */
function explain(...request: Parameters<typeof wasm.explain>) {
  const { sentences, ...rest } = wasm.explain(...request);
  const packed = sentences.map(({ words, ...trees }) => ({ trees, words: JSON.stringify(words) }));
  return { ...rest, packed };
}

export type PackedCombination = ReturnType<typeof explain>;

export const ballots = {
  collectBallots: wasm.collectBallots,
  reportBallots: wasm.reportBallots,
  explain,
  combine: wasm.combine,
  reweigh: wasm.reweigh,
  pairByName: (fit: string[], apply: string[]) => Array.from(wasm.pairByName(fit, apply)),
};
