import type * as wasm from "../wasm/treefold.js";

export type TraceRequest = wasm.TraceRequest;

interface Traces {
  "arc-weights": wasm.ArcWeights;
  folds: wasm.FoldsTrace;
  prepare: wasm.Prepared;
  "spanning-tree": wasm.SpanningTrace;
  transitions: wasm.TransitionsTrace;
  viterbi: wasm.ViterbiTrace;
}

/** The answer to a request of this kind. A kind missing from `Traces` does not compile. */
export type TraceOf<Kind extends TraceRequest["kind"]> = Traces[Kind];
