// The bar charts of a profile: what each counts, and which sentences stand behind a bar.
import type { Profile, Query } from "treefold";
import { count, integer } from "../../../lib/format.ts";
import * as facts from "./facts.ts";

export interface Bar {
  name: string;
  value: number;
  /** The value as printed. */
  text: string;
  /** What it is made of, for the tooltip. */
  detail: string;
}

export interface Topic {
  title: string;
  file: string;
  conclusion: string;
  /** What a bar is named for, and what its length is. */
  columns: [name: string, axis: string];
  bars: Bar[];
  query: (name: string) => Query;
}

function shareBar(name: string, part: number, whole: number, noun: string): Bar {
  const value = facts.percent(part, whole);
  return {
    name,
    value,
    text: facts.percentText(value),
    detail: `${integer(part)} of ${count(whole, noun)}`,
  };
}

export function topicsOf(profile: Profile): Topic[] {
  const { tags, labels } = profile;
  function shares(rows: facts.WordCounts[]): Bar[] {
    const named = facts.ranked(rows, "words");
    const all = facts.sum(named, "words");
    return named.map(({ name, words }) => shareBar(name, words, all, "word"));
  }
  return [
    {
      title: "Tags",
      file: "tags",
      conclusion: facts.describeKinds(tags, "tag"),
      columns: ["Tag", "Share of words (%)"],
      bars: shares(tags),
      query: (upos) => ({ upos }),
    },
    {
      title: "Labels",
      file: "labels",
      conclusion: facts.describeKinds(labels, "label"),
      columns: ["Label", "Share of words (%)"],
      bars: shares(labels),
      query: (deprel) => ({ deprel }),
    },
    {
      title: "Unknown words",
      file: "unknown-words",
      conclusion: facts.describeUnknown(profile),
      columns: ["Tag", "Dev and test words unknown (%)"],
      bars: facts
        .ranked(tags, "unknown")
        .map(({ name, unknown, held_out }) => shareBar(name, unknown, held_out, "word"))
        .sort((a, b) => b.value - a.value),
      query: (upos) => ({ upos, unknown: true }),
    },
    {
      title: "Non-projectivity",
      file: "non-projective-arcs",
      conclusion: facts.describeCrossing(profile),
      columns: ["Label", "Non-projective arcs"],
      bars: facts.ranked(labels, "non_projective").map(({ name, non_projective, words }) => ({
        ...shareBar(name, non_projective, words, "arc"),
        value: non_projective,
        text: integer(non_projective),
      })),
      query: (deprel) => ({ deprel, non_projective: true }),
    },
  ];
}
