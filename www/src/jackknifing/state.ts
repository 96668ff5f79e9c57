import { computed } from "@preact/signals";
import type { ResultStore, SweepSettings, SweepSummary, TrainTags } from "treefold";
import { asInput } from "../data/state.ts";
import { treebanks } from "../data/treebanks.ts";
import { textFile } from "../files/read.ts";
import { Run } from "../run/run.ts";
import { seed } from "../settings.ts";
import { kept } from "../storage/kept.ts";
import { resultStore } from "../storage/results.ts";
import { treefold } from "../workers.ts";

/** The number of sentences that the simulated tagger learns from, unless the user chooses. */
export const HANDFUL = 10;

export const sweepOptions = kept("sweep.options", {
  preset: "quick",
  parser: "second-order",
  labelled: false,
  grid: "",
  simulated: HANDFUL,
});
export const projFiles = kept("sweep.proj", new Map());
const fingerprint = kept("sweep.fingerprint", undefined);

const settings = computed((): SweepSettings => {
  const { grid, ...options } = sweepOptions.value;
  // The study checks how they are spelled, and says what is wrong.
  const typed = grid.split(/[\s,]+/).filter(Boolean) as TrainTags[];
  return { ...options, train_tags: typed.length > 0 ? typed : undefined, seed: seed.value };
});

const study = computed(() => ({
  kind: "multi-sweep" as const,
  treebanks: treebanks.value.map(({ name, files }) => ({
    name,
    files: files.map(asInput),
    proj: projFiles.value.get(name),
  })),
  settings: settings.value,
}));

export const sweep = new Run<SweepSummary>(study, (options) => {
  const store: ResultStore = {
    ...resultStore,
    read(key) {
      if (!options.signal.aborted) fingerprint.value = key;
      return resultStore.read(key);
    },
  };
  return treefold.run(study.value, { ...options, store });
});

/** The sweep on show, as the command line's `--results` would have written it. */
export const resultFile = async () =>
  fingerprint.value ? await resultStore.read(fingerprint.value) : "";

const settingsOnArrival = settings.value;

/** Shows the sweep of the last visit. Call it once, when that visit's files have been read. */
export async function restoreSweep(): Promise<void> {
  const asked = study.value;
  study.subscribe((now) => {
    if (now !== asked || now.settings !== settingsOnArrival) fingerprint.value = undefined;
  });
  const text = await resultFile();
  if (!text) return;
  // If they cannot be read, running the sweep says why.
  const summary = await treefold.mergeResults([textFile("results", text)]).catch(() => undefined);
  if (!summary || study.value !== asked) return;
  const sum = (key: "done" | "total") => summary.treebanks.reduce((sum, it) => sum + it[key], 0);
  sweep.restore(summary, sum("done"), sum("total"));
}
