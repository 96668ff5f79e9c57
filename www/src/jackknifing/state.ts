import { computed } from "@preact/signals";
import type { ResultStore, SweepSettings, SweepSummary, TrainTags } from "treefold";
import { asInput } from "../data/state.ts";
import { projFiles, treebanks } from "../data/treebanks.ts";
import { textFile } from "../files/read.ts";
import { PARSER } from "../parsers/parser-select.tsx";
import { Run } from "../run/run.ts";
import { seed } from "../settings.ts";
import { FLAG, numberIn, oneOf, TEXT } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { resultStore } from "../storage/results.ts";
import { Shelf } from "../storage/shelf.ts";
import { treefold } from "../workers.ts";

/** The number of sentences that the simulated tagger learns from, unless the user chooses. */
export const HANDFUL = 10;
export const RUNS = { min: 1, max: 100 };
export const MOST_SIMULATED = 9999;

export const preset = linked("preset", oneOf(["quick", "paper"]), "quick");
export const sweepParser = linked("sweep-parser", PARSER, "second-order");
export const labelled = linked("labelled", FLAG, false);
/** Training tags as typed, in place of the preset's. The study checks how they are spelled. */
export const grid = linked("grid", TEXT, "");
export const runs = linked("runs", numberIn(RUNS), undefined);
/** With 0 sentences there is no simulated tagger. */
export const simulated = linked("simulated", numberIn({ min: 0, max: MOST_SIMULATED }), HANDFUL);

const settings = computed((): SweepSettings => {
  const typed = grid.value.split(/[\s,]+/).filter(Boolean) as TrainTags[];
  return {
    preset: preset.value,
    parser: sweepParser.value,
    labelled: labelled.value,
    train_tags: typed.length > 0 ? typed : undefined,
    runs: runs.value,
    simulated: simulated.value === 0 ? undefined : simulated.value,
    seed: seed.value,
  };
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

/** A sweep stores each job as it ends, under a fingerprint, so only that goes on the shelf. */
const fingerprints = new Shelf<string>("sweep", 1000);
let lastStarted: { plan: unknown; fingerprint: string } | undefined;

export const sweep = new Run<SweepSummary>(study, (options) => {
  const plan = study.value;
  const store: ResultStore = {
    ...resultStore,
    read(fingerprint) {
      lastStarted = { plan, fingerprint };
      fingerprints.put(plan, fingerprint);
      return resultStore.read(fingerprint);
    },
  };
  return treefold.run(plan, { ...options, store });
}).recalledBy(recall);

/** The sweep on show, as the command line's `--results` would have written it. */
export async function resultFile(): Promise<string> {
  const plan = study.peek();
  const found = lastStarted?.plan === plan ? lastStarted.fingerprint : await fingerprints.get(plan);
  return found ? resultStore.read(found) : "";
}

async function recall() {
  const text = await resultFile();
  if (!text) return undefined;
  // If they cannot be read, running the sweep says why.
  const summary = await treefold.mergeResults([textFile("results", text)]).catch(() => undefined);
  if (!summary) return undefined;
  const sum = (key: "done" | "total") => summary.treebanks.reduce((sum, it) => sum + it[key], 0);
  return { summary, done: sum("done"), total: sum("total") };
}
