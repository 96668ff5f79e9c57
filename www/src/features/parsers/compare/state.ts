import { batch, computed } from "@preact/signals";
import { digest } from "../../../lib/digest.ts";
import { FLAG, oneOf, TEXT } from "../../../lib/setting-kinds.ts";
import { parserNames } from "../../../state/files/parser-names.ts";
import { undoable } from "../../../state/files/undo.tsx";
import { idOf, inOrder, inputOf, namedApart, type Upload } from "../../../state/files/upload.ts";
import { linked } from "../../../state/settings/linked.ts";
import { kept } from "../../../state/storage/kept.ts";

export const goldFile = undoable(kept("compare.gold", undefined));
const storedOutputs = undoable(kept("compare.outputs", []));
export const outputFiles = computed(() => inOrder(storedOutputs.value));

/** The gold file, under a name that no output has. */
export const gold = computed(
  () => goldFile.value && namedApart(goldFile.value, "gold file", outputFiles.value),
);

export const METRIC_SETS = [
  ["main", "UPOS, UAS and LAS"],
  ["content", "CLAS, MLAS and BLEX"],
  ["morphology", "XPOS, features and lemmas"],
  ["segmentation", "Tokens, sentences and words"],
] as const;

export const metricSet = linked("compare-metrics", oneOf(METRIC_SETS.map(([id]) => id)), "main");
export const lenient = linked("compare-lenient", FLAG, false);

// These three hold an output's `id`.
export const baselineId = undoable(linked("compare-baseline", TEXT, undefined));
export const shownId = linked("compare-shown", TEXT, undefined);
export const rivalId = linked("compare-against", TEXT, "gold");

const listed = computed(() => {
  const names = parserNames(outputFiles.value.map(({ name }) => name));
  return outputFiles.value.map((file, at) => ({
    /** A link must not hold a file's name. */
    id: digest([file.name, file.bytes]),
    /** Unlike `id`, it outlasts a new name or content. */
    uploadId: idOf(file),
    name: names[at] ?? file.name,
    file: inputOf(file),
  }));
});

export type Output = (typeof listed.value)[number];

/** The baseline comes first. */
export const outputs = computed(() => {
  const isBaseline = ({ id }: Output) => Number(id === baselineId.value);
  return listed.value.toSorted((a, b) => isBaseline(b) - isBaseline(a));
});

/** The baseline stays the same file for as long as that is there, whatever now sorts first. */
export function setOutputFiles(files: Upload[]): void {
  const baseline = outputs.peek()[0];
  batch(() => {
    storedOutputs.value = files;
    const same = outputs.peek().find(({ uploadId }) => uploadId === baseline?.uploadId);
    if (same && same !== outputs.peek()[0]) baselineId.value = same.id;
  });
}

/** The output whose errors and trees are shown: the last one, until the reader picks another. */
export const shown = computed(
  () => listed.value.find(({ id }) => id === shownId.value) ?? listed.value.at(-1),
);

/** The output whose trees stand in the place of the gold ones, if any does. */
export const rival = computed(() =>
  listed.value.find((output) => output.id === rivalId.value && output !== shown.value),
);

export const optionsOf = (outputs: readonly Output[]) =>
  outputs.map(({ id, name }) => [id, name] as const);
