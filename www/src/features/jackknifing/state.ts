import { computed } from "@preact/signals";
import type { ResultStore, SweepSettings, SweepSummary, TrainTags } from "treefold";
import { PARSER } from "../../lib/controls/parser-select.tsx";
import { FLAG, numberIn, oneOf, TEXT } from "../../lib/setting-kinds.ts";
import { treefold } from "../../lib/workers.ts";
import { textFile } from "../../state/files/read.ts";
import { Run } from "../../state/run.ts";
import { linked } from "../../state/settings/linked.ts";
import { seed } from "../../state/settings/seed.ts";
import { ResultCache } from "../../state/storage/result-cache.ts";
import { resultStore } from "../../state/storage/sweep-results.ts";
import { asInput } from "../../state/treebanks/files.ts";
import { projFiles, treebanks } from "../../state/treebanks/treebanks.ts";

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

/** A sweep stores each job as it ends, under a fingerprint, so only that is cached. */
const fingerprints = new ResultCache<string>("sweep", 1000);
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

export const SWEEP = "Run the sweep";
