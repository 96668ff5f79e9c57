import { batch, computed, effect, signal } from "@preact/signals";
import type { InputFile, OutsideOutputs } from "treefold";
import { digest } from "../../../lib/digest.ts";
import { messageOf } from "../../../lib/format.ts";
import { READING } from "../../../lib/runs/status.ts";
import { itemsOf, oneOf } from "../../../lib/setting-kinds.ts";
import { treefold } from "../../../lib/workers.ts";
import type { EnsembleResults } from "../../../state/ensemble/results.ts";
import { ensemble } from "../../../state/ensemble/run.ts";
import { identityOf, linkedWeights } from "../../../state/ensemble/weights.ts";
import { parserNames } from "../../../state/files/parser-names.ts";
import { undoable } from "../../../state/files/undo.tsx";
import { idOf, inOrder, inputOf, namedApart, type Upload } from "../../../state/files/upload.ts";
import { currentModel } from "../../../state/model/current.ts";
import { Run } from "../../../state/run.ts";
import { linked } from "../../../state/settings/linked.ts";
import { seed } from "../../../state/settings/seed.ts";
import { kept } from "../../../state/storage/kept.ts";
import { chosen } from "../../../state/treebanks/treebanks.ts";

/** Whose members vote beside the outside parsers. */
export const ownChoice = linked("combine-with", oneOf(["none", "ensemble", "model"]), "none");

export const ownModel = computed(() => {
  if (ownChoice.value === "none") return undefined;
  return ownChoice.value === "model" ? currentModel.value?.bytes : ensemble.summary.value?.model;
});

export const ownNeeds = computed(() => {
  if (ownChoice.value === "none" || ownModel.value) return undefined;
  return ownChoice.value === "model"
    ? "There is no current model: train or open one first."
    : "Train the ensemble first, in the tab “Weighted votes”.";
});

/** The run itself finds gold sentences that the model learnt from, but not another annotation. */
export function ownWarning(gold: InputFile | undefined) {
  if (ownChoice.value !== "ensemble" || !ownModel.value || !gold || !chosen.value) return undefined;
  const { name, files } = chosen.value;
  if (files.some(({ bytes }) => digest(bytes) === digest(gold.bytes))) return undefined;
  return `The ensemble was trained on ${name}, and ${gold.name} is not one of that treebank’s files. Check that the language and the annotation are the same.`;
}

export const goldFile = undoable(kept("combine.gold", undefined));
export const testFile = undoable(kept("combine.test", undefined));
const storedFits = undoable(kept("combine.fit", []));
const storedApplies = undoable(kept("combine.apply", []));
const chosenPairs = undoable(kept("combine.pairs", new Map()));

export const fitFiles = computed(() => inOrder(storedFits.value));
export const applyFiles = computed(() => inOrder(storedApplies.value));

/** The pairs that the user has chosen among these files. */
const chosenAmong = (fits: readonly Upload[], applies: readonly Upload[]) =>
  fits.flatMap((fit) => {
    const apply = applies.find((file) => idOf(file) === chosenPairs.value.get(idOf(fit)));
    return apply ? [[fit, apply] as const] : [];
  });

/** A parser stays left out if its file is renamed or corrected, and no longer than the file stays. */
function leftOutAmong(fits: readonly Upload[]): string | undefined {
  const identities = itemsOf(combineWeights.leftOut.value).flatMap((identity) => {
    const earlier = fitFiles.value.find((file) => identityOf(file) === identity);
    return earlier ? fits.filter((file) => idOf(file) === idOf(earlier)).map(identityOf) : identity;
  });
  return identities.join() || undefined;
}

/** A chosen pair goes when either of its files does. */
export function setParses({ fits = fitFiles.value, applies = applyFiles.value }): void {
  const left = chosenAmong(fits, applies);
  batch(() => {
    combineWeights.leftOut.value = leftOutAmong(fits);
    storedFits.value = fits;
    storedApplies.value = applies;
    chosenPairs.value = new Map(left.map(([fit, apply]) => [idOf(fit), idOf(apply)]));
  });
}

const namesOf = (files: readonly Upload[]) => files.map(({ name }) => name);

/** The pairs that the user has chosen, and the files that are left to their names. */
const choices = computed(() => {
  const chosen = new Map(chosenAmong(fitFiles.value, applyFiles.value));
  const taken = [...chosen.values()];
  const fits = fitFiles.value.filter((file) => !chosen.has(file));
  return { chosen, fits, applies: applyFiles.value.filter((file) => !taken.includes(file)) };
});

/** The last pairing by names, or why there is none. */
const answer = signal<{ asked: unknown; partners?: number[]; problem?: string }>();
const byName = computed(() => (answer.value?.asked === choices.value ? answer.value : undefined));

effect(() => {
  const asked = choices.value;
  if (asked.fits.length === 0 || asked.fits.length !== asked.applies.length) return;
  void treefold
    .pairByName(namesOf(asked.fits), namesOf(asked.applies))
    .then(
      (partners) => ({ partners }),
      (error: unknown) => ({ problem: messageOf(error) }),
    )
    .then((outcome) => {
      if (asked === choices.peek()) answer.value = { asked, ...outcome };
    });
});

export const pairs = computed(() => {
  const { chosen, fits, applies } = choices.value;
  const names = parserNames(namesOf(fitFiles.value));
  return fitFiles.value.map((fit, at) => {
    const partner = byName.value?.partners?.[fits.indexOf(fit)];
    const apply = partner === undefined ? chosen.get(fit) : applies[partner];
    return { name: names[at] ?? fit.name, fit, apply };
  });
});

/** The parser that had the file of this name gets the other's in exchange. */
export function choosePartner(fit: Upload, name: string): void {
  const wanted = applyFiles.value.find((file) => file.name === name);
  const given = pairs.value.find((pair) => pair.fit === fit)?.apply;
  const partners = pairs.value.flatMap((pair) => {
    const partner = pair.fit === fit ? wanted : pair.apply === wanted ? given : pair.apply;
    return partner ? [[idOf(pair.fit), idOf(partner)] as const] : [];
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
  if (pairs.value.some(({ apply }) => !apply)) {
    const problem = byName.value?.problem;
    return problem ? `First pair the files in the table: ${problem}.` : READING;
  }
  if (ownNeeds.value) return ownNeeds.value;
  return fits === 1 && !ownModel.value
    ? "Add a second parser, or let a model vote too."
    : undefined;
});

const plan = computed(() => {
  const parsers = pairs.value.flatMap(({ name, fit, apply }) =>
    apply ? { name, fit: inputOf(fit), apply: inputOf(apply) } : [],
  );
  const [gold, test, model] = [goldFile.value, testFile.value, ownModel.value];
  const outputs: OutsideOutputs | undefined = gold && { gold, parsers, test, model };
  return { outputs, seed: seed.value };
});

export const combineWeights = linkedWeights(
  "combine",
  () => plan.value.outputs?.parsers.map(({ fit }) => fit) ?? [],
);
undoable(combineWeights.leftOut);

function withNamesApart(outputs: OutsideOutputs): OutsideOutputs {
  const { gold, test, parsers } = outputs;
  const fits = parsers.map(({ fit }) => fit);
  const all = [gold, test ?? [], fits, parsers.map(({ apply }) => apply)].flat();
  return {
    ...outputs,
    gold: namedApart(gold, "gold dev file", all),
    test: test && namedApart(test, "gold test file", all),
    parsers: parsers.map((it) => ({ ...it, apply: namedApart(it.apply, "text to combine", fits) })),
  };
}

export const combined = new Run<EnsembleResults>(plan, async ({ signal, onProgress }) => {
  const { outputs, seed } = plan.value;
  if (!outputs) throw new Error("There is no gold dev file.");
  onProgress({ done: 0, total: 2 });
  const ballots = await treefold.collectBallots(withNamesApart(outputs), { signal });
  onProgress({ done: 1, total: 2 });
  const reported = await treefold.reportBallots(ballots, { seed, signal });
  onProgress({ done: 2, total: 2, summary: { ...reported, ballots } });
}).keptAs("combine");

export const COMBINE = "Combine the parsers";
