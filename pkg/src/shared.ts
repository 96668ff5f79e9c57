// For a program that needs no `Treefold` of its own. The workers end by themselves when idle.
import { Treefold } from "./treefold.ts";

let instance: Treefold | undefined;
const shared = () => (instance ??= new Treefold());

/** Opens a model, to parse with any number of times. */
export const load: Treefold["load"] = (model, options) => shared().load(model, options);

/** Reads CoNLL-U, with all that it holds. */
export const readConllu: Treefold["readConllu"] = (input, options) =>
  shared().readConllu(input, options);

/** Writes sentences as CoNLL-U. */
export const writeConllu: Treefold["writeConllu"] = (sentences, options) =>
  shared().writeConllu(sentences, options);
