import type * as Plot from "@observablehq/plot";
import type { ErrorAnalysis } from "treefold";
import type { Figure } from "../../../lib/charts/chart.tsx";
import { clickable } from "../../../lib/charts/parts.ts";
import type { Row } from "../../../lib/tables.tsx";

export type Group = ErrorAnalysis["overall"];
export type Confusion = ErrorAnalysis["tag_confusions"][number];

/** A bar or a cell. */
export interface Item {
  /** Names its words: “Words whose gold tag is NOUN”. No two items of a chart share one. */
  title: string;
  /** Its place in the chart, for the arrow keys. */
  row: number;
  column: number;
  /** Counted from 0 through the test data. */
  words: readonly number[];
  /** Those that the parser got wrong, unless all of them fared alike. */
  wrong?: readonly number[];
}

export interface Picking {
  picked: Item | undefined;
  onClick: (item: Item) => void;
}

/** One way to look at the errors. */
export interface Aspect {
  explanation: string;
  conclusion: string;
  /** Row by row. */
  items: Item[];
  /** The item to list before the reader picks one. */
  worst: Item | undefined;
  figure: (picking: Picking) => Figure;
  /** Below this many rems the chart scrolls. */
  leastWidth?: number;
  table: { caption: string; columns: Row; rows: Row[] };
}

/** The first of those that have the highest `value`. */
export const most = <Thing>(things: readonly Thing[], value: (thing: Thing) => number) =>
  things.toSorted((a, b) => value(b) - value(a)).at(0);

/** The options of a mark with one unseen shape for each item, which takes clicks and shows the pick. */
export const targets = (items: readonly Item[], { picked, onClick }: Picking) =>
  ({
    fill: "none",
    pointerEvents: "all",
    className: "targets",
    render: clickable(items, onClick, picked),
  }) satisfies Plot.MarkOptions;

export const hasLas = ({ las }: Group) => !Number.isNaN(las);
