import type * as wasm from "../wasm/treefold.js";

/** What to trace. */
export type TraceRequest = wasm.ByKind<wasm.TraceVariant>;

interface Traces {
  "arc-weights": wasm.ArcWeights;
  folds: wasm.FoldsTrace;
  "model-vote": wasm.VoteTrace;
  oracle: wasm.JudgedMoves;
  prepare: wasm.Prepared;
  "spanning-tree": wasm.SpanningTrace;
  transitions: wasm.TransitionsTrace;
  viterbi: wasm.ViterbiTrace;
  vote: wasm.VoteTrace;
}

/** The answer to a request of this kind. A kind missing from `Traces` does not compile. */
export type TraceOf<Kind extends TraceRequest["kind"]> = Traces[Kind];
