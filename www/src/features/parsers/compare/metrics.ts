import type { Metric } from "treefold";
import type { metricSet } from "./state.ts";

interface MetricSet {
  metrics: Metric[];
  /** The one that the conclusion speaks of, if it has anything to count. */
  leading: Metric;
  key: string;
}

export const METRICS: Record<typeof metricSet.value, MetricSet> = {
  main: {
    metrics: ["upos", "uas", "las"],
    leading: "uas",
    key: "UPOS counts the words with the right tag, UAS with the right head, and LAS with the right head and label.",
  },
  content: {
    metrics: ["clas", "mlas", "blex"],
    leading: "clas",
    key: "CLAS is LAS on content words. MLAS also asks for their tags, features and function words, and BLEX for their lemmas.",
  },
  morphology: {
    metrics: ["xpos", "ufeats", "lemmas"],
    leading: "ufeats",
    key: "Each counts the words that have it right. UFeats are the universal features.",
  },
  segmentation: {
    metrics: ["tokens", "sentences", "words"],
    leading: "words",
    key: "Each counts those that are split as in the gold file. A token such as French “du” may hold several words.",
  },
};

const TITLES: Partial<Record<Metric, string>> = {
  tokens: "Tokens",
  sentences: "Sentences",
  words: "Words",
  ufeats: "UFeats",
  lemmas: "Lemmas",
};

export const titleOf = (metric: Metric) => TITLES[metric] ?? metric.toUpperCase();
