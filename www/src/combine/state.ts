import { computed } from "@preact/signals";
import type { OutsideOutputs } from "treefold";
import type { Findings } from "../ensemble/findings.ts";
import { linkedWeights } from "../ensemble/weights.ts";
import { Run } from "../run/run.ts";
import { seed } from "../settings.ts";
import { kept } from "../storage/kept.ts";
import { treefold } from "../workers.ts";
import { ownModel, ownNeeds } from "./own-model.ts";
import { pairUp } from "./pairing.ts";

export const goldFile = kept("combine.gold", undefined);
export const testFile = kept("combine.test", undefined);
export const fitFiles = kept("combine.fit", []);
export const applyFiles = kept("combine.apply", []);
export const chosenPairs = kept("combine.pairs", new Map());

const namesOf = (files: typeof fitFiles) => files.value.map(({ name }) => name);

export const pairs = computed(() =>
  pairUp(namesOf(fitFiles), namesOf(applyFiles), chosenPairs.value),
);

/** The parser that had this file gets the other's in exchange. */
export function choosePartner(fit: string, apply: string): void {
  const given = pairs.value.find((pair) => pair.fit === fit)?.apply;
  const partners = pairs.value.flatMap((pair) => {
    const partner = pair.fit === fit ? apply : pair.apply === apply ? given : pair.apply;
    return partner === undefined ? [] : [[pair.fit, partner] as const];
  });
  chosenPairs.value = new Map(partners);
}

export const combineNeeds = computed(() => {
  const [fits, applies] = [fitFiles.value.length, applyFiles.value.length];
  if (!goldFile.value) return "Add the gold dev file first.";
  if (fits === 0) return "Add each parser’s parse of the dev file.";
  if (applies === 0) return "Add each parser’s parse of the text to combine.";
  if (fits !== applies)
    return `Each parser needs one file of each kind: there are ${fits} and ${applies}.`;
  if (ownNeeds.value) return ownNeeds.value;
  return fits === 1 && !ownModel.value
    ? "Add a second parser, or let a model vote too."
    : undefined;
});

const plan = computed(() => {
  const named = (files: typeof fitFiles, name?: string) =>
    files.value.find((file) => file.name === name);
  const parsers = pairs.value.flatMap((pair) => {
    const [fit, apply] = [named(fitFiles, pair.fit), named(applyFiles, pair.apply)];
    return fit && apply ? [{ name: pair.name, fit, apply }] : [];
  });
  const [gold, test, model] = [goldFile.value, testFile.value, ownModel.value];
  const outputs: OutsideOutputs | undefined = gold && { gold, parsers, test, model };
  return { outputs, seed: seed.value };
});

export const combineWeights = linkedWeights(
  "combine",
  () => plan.value.outputs?.parsers.map(({ fit }) => fit) ?? [],
);

export const combined = new Run<Findings>(plan, async ({ signal, onProgress }) => {
  const { outputs, seed } = plan.value;
  if (!outputs) throw new Error("There is no gold dev file.");
  onProgress({ done: 0, total: 2 });
  const ballots = await treefold.collectBallots(outputs, { signal });
  onProgress({ done: 1, total: 2 });
  const reported = await treefold.reportBallots(ballots, { seed, signal });
  onProgress({ done: 2, total: 2, summary: { ...reported, ballots } });
}).keptAs("combine");
