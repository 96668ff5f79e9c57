import { computed } from "@preact/signals";
import type { TransferSummary } from "treefold";
import { textFile } from "../files/read.ts";
import { undoable } from "../files/undo.tsx";
import { inOrder, inputOf } from "../files/upload.ts";
import { PARSER } from "../parsers/parser-select.tsx";
import { Run, type RunContext } from "../run/run.ts";
import { seed } from "../settings.ts";
import { numberIn } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { kept } from "../storage/kept.ts";
import { treefold } from "../workers.ts";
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
