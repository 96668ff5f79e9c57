export type { TreebankView } from "./browse.ts";
export { InputError, TreefoldError, WorkerError } from "./errors.ts";
export type { Progress } from "./reporter.ts";
export type { ResultStore } from "./result-store.ts";
export { type CallOptions, type RunOptions, Treefold, type TreefoldOptions } from "./treefold.ts";
export type * from "./types.ts";
