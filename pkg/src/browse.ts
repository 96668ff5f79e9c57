import { CALL, checked } from "./options.ts";
import type { Request } from "./pool/wasm-worker.ts";
import type { CallOptions } from "./treefold.ts";
import type { InputFile, Matches, Profile, Query } from "./types.ts";

/** A treebank to look at. There is nothing to close: a worker reads it whenever it lacks it. */
export interface TreebankView {
  /** Counts its words by role, tag and label, and its sentences by length. */
  profile(options?: CallOptions): Promise<Profile>;
  /** Gives one page of the sentences that have a word as described. */
  search(query?: Query, options?: CallOptions): Promise<Matches>;
}

type Call = <Result>(request: Request<Result>, signal?: AbortSignal) => Promise<Result>;

let lastViewId = 0;

export function viewOf(files: InputFile[], seed: number, call: Call): TreebankView {
  const id = ++lastViewId;
  const ask = async <Result>(request: Request<Result>, options: CallOptions = {}) => {
    const { signal } = checked(options, CALL);
    return call(async (api) => {
      if (!(await api.hasView(id))) await api.openView(id, files, seed);
      return request(api);
    }, signal);
  };
  return {
    profile: (options) => ask((api) => api.profile(), options),
    search: (query = {}, options) => ask((api) => api.search(query), options),
  };
}
