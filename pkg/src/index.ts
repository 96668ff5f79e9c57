export { InputError, TreefoldError, WorkerError } from "./errors.ts";
export type { Progress } from "./run-study.ts";
export { type CallOptions, type RunOptions, Treefold, type TreefoldOptions } from "./treefold.ts";
export type * from "./types.ts";
