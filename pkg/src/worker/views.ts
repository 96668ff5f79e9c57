import * as wasm from "../../wasm/treefold.js";

/** A worker keeps only the treebank last looked at, and loses that when it retires. */
let open: { id: number; index: wasm.TreebankIndex } | undefined;

function index(): wasm.TreebankIndex {
  if (!open) throw new Error("No treebank is open in this worker.");
  return open.index;
}

export const views = {
  hasView: (id: number) => open?.id === id,
  openView(id: number, files: wasm.InputFile[], seed: number): void {
    open?.index.free();
    open = undefined; // Stays so if the files are refused.
    open = { id, index: new wasm.TreebankIndex(files, seed) };
  },
  profile: () => index().profile(),
  search: (query: wasm.Query) => index().search(query),
  excerpt: wasm.excerpt,
};
