import { computed } from "@preact/signals";
import type { TransferSummary } from "treefold";
import { PARSER } from "../../../lib/controls/parser-select.tsx";
import { numberIn } from "../../../lib/setting-kinds.ts";
import { treefold } from "../../../lib/workers.ts";
import { textFile } from "../../../state/files/read.ts";
import { undoable } from "../../../state/files/undo.tsx";
import { inOrder, inputOf } from "../../../state/files/upload.ts";
import { Run, type RunContext } from "../../../state/run.ts";
import { linked } from "../../../state/settings/linked.ts";
import { seed } from "../../../state/settings/seed.ts";
import { kept } from "../../../state/storage/kept.ts";
import { arrange, type Language, place } from "./languages.ts";

export const transferFiles = undoable(kept("transfer.files", []));
export const files = computed(() => inOrder(transferFiles.value));
export const transferParser = linked("transfer-parser", PARSER, "second-order");
export const multiSentences = linked(
  "multi-sentences",
  numberIn({ min: 1, max: 999_999 }),
  undefined,
);

export const placedFiles = computed(() => place(files.value));
export const arrangement = computed(() => arrange(placedFiles.value));

interface Prepared {
  languages: Language[];
  notes: string[];
}

/** Projecting takes long, so its result is remembered for as long as the files and seed stay. */
const source = computed(() => {
  const { languages, parallel = [] } = arrangement.value;
  const prepared: Prepared | undefined = languages && { languages, notes: [] };
  return { parallel, seed: seed.value, prepared };
});

const plan = computed(() => ({
  files: files.value.map((file) => ({ ...inputOf(file), language: file.language, use: file.use })),
  settings: {
    parser: transferParser.value,
    seed: seed.value,
    ...(multiSentences.value && { multi_sentences: multiSentences.value }),
  },
}));

async function crossProject({ signal, onProgress }: RunContext<never>): Promise<Prepared> {
  const { parallel, seed } = source.value;
  // The study names each language after its file, less the end, and refuses two of one name.
  const starts = parallel.map(({ name }) => name.replace(/-ud-.*|\.[^.]*$/, ""));
  const clash = new Set(starts).size < starts.length;
  const files = parallel.map((file) =>
    inputOf(clash ? { ...file, name: `${file.language}.conllu` } : file),
  );
  const { languages, notes } = await treefold.run(
    { kind: "cross-projection", files, seed },
    {
      signal,
      onProgress: ({ done, total }) => onProgress({ done, total, stage: "Projecting tags" }),
    },
  );
  const asFiles = ({ train, test, proj }: (typeof languages)[number], at: number) => {
    const name = parallel[at]?.language ?? "";
    return {
      name,
      train: textFile(`${name}-train`, train),
      test: textFile(`${name}-test`, test),
      proj: textFile(`${name}-proj`, proj),
    };
  };
  return { languages: languages.map(asFiles), notes };
}

export const transfer = new Run<TransferSummary>(plan, async (context) => {
  const [{ settings }, remembered] = [plan.value, source.value];
  const { languages, notes } = (remembered.prepared ??= await crossProject(context));
  await treefold.run(
    { kind: "transfer", languages, settings },
    {
      signal: context.signal,
      onProgress({ summary, ...jobs }) {
        const noted = { ...summary, notes: [...notes, ...summary.notes] };
        context.onProgress({ ...jobs, summary: noted, stage: "Training parsers" });
      },
    },
  );
}).keptAs("transfer");

export const TRANSFER = "Run the transfer";
