import { computed } from "@preact/signals";
import { type Query, Treefold } from "treefold";
import { inputs } from "../data/treebanks.ts";
import { seed } from "../settings.ts";
import { query, search } from "./query.ts";
import { Results } from "./results.ts";

/** A worker of its own keeps the treebank, so that scrolling never waits for a training job. */
const reader = new Treefold({ workers: 1 });

export const view = computed(() => reader.browse(inputs.value, { seed: seed.value }));

export const results = computed(() => new Results(view.value, query.value));

/** Lists the sentences behind a bar of a chart. */
export function showSentences(wanted: Query): void {
  search(wanted);
  document.getElementById("sentences-title")?.scrollIntoView();
}
