import { extraDependencies, sceneOf } from "./scene.ts";
import type { Sentence } from "./sentence.ts";

/** What a sentence has that a legend or a control may want to name. */
export type TreeFeature = "multiword" | "empty" | "enhanced" | "non-projective";

export function featuresOf(sentence: Sentence): TreeFeature[] {
  const { nodes, tokens, upper, lower } = sceneOf(sentence, false);
  const found: [TreeFeature, boolean][] = [
    ["multiword", tokens.length > 0],
    ["empty", nodes.some(({ word }) => word === undefined)],
    ["enhanced", nodes.some(({ row }) => extraDependencies(row).length > 0)],
    ["non-projective", [...upper, ...lower].some(({ nonProjective }) => nonProjective)],
  ];
  return found.filter(([, isThere]) => isThere).map(([feature]) => feature);
}
