import { computed } from "@preact/signals";
import type { TransferSummary } from "treefold";
import { textFile } from "../files/read.ts";
import { PARSER } from "../parsers/parser-select.tsx";
import { Run, type RunContext } from "../run/run.ts";
import { seed } from "../settings.ts";
import { numberIn } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { kept } from "../storage/kept.ts";
import { treefold } from "../workers.ts";
import { arrange, type Language } from "./languages.ts";

export const transferFiles = kept("transfer.files", []);
export const transferParser = linked("transfer-parser", PARSER, "second-order");
export const multiSentences = linked(
  "multi-sentences",
  numberIn({ min: 1, max: 999_999 }),
  undefined,
);

export const arrangement = computed(() => arrange(transferFiles.value));

interface Prepared {
  languages: Language[];
  notes: string[];
}

/** Projecting takes long, so its result is remembered for as long as the files and seed stay. */
const source = computed(() => {
  const { languages } = arrangement.value;
  const prepared: Prepared | undefined = languages && { languages, notes: [] };
  return { files: transferFiles.value, seed: seed.value, prepared };
});

const plan = computed(() => ({
  files: transferFiles.value,
  settings: {
    parser: transferParser.value,
    seed: seed.value,
    ...(multiSentences.value && { multi_sentences: multiSentences.value }),
  },
}));

async function crossProject({ signal, onProgress }: RunContext<never>): Promise<Prepared> {
  const { files, seed } = source.value;
  const { languages, notes } = await treefold.run(
    { kind: "cross-projection", files, seed },
    {
      signal,
      onProgress: ({ done, total }) => onProgress({ done, total, stage: "Projecting tags" }),
    },
  );
  const asFiles = ({ name, train, test, proj }: (typeof languages)[number]) => ({
    name,
    train: textFile(`${name}-train`, train),
    test: textFile(`${name}-test`, test),
    proj: textFile(`${name}-proj`, proj),
  });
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
