import { FLAG, numberIn, oneOf, TEXT, TYPED } from "../../lib/setting-kinds.ts";
import { linked } from "../../state/settings/linked.ts";

export const shownSystem = linked("shown-parser", TEXT, undefined);

export const ORDERS = [
  ["file", "As in the data"],
  ["shortest", "Shortest first"],
  ["worst", "Most wrong heads first"],
  ["disputed", "Most disputed heads first"],
] as const;

export const against = linked("shown-against", TEXT, "gold");
export const wantedOrder = linked("shown-order", oneOf(ORDERS.map(([order]) => order)), "file");
export const wantedPosition = linked("shown-sentence", numberIn({ min: 1, max: 999_999 }), 1);

export const ERROR_CHARTS = [
  ["tag", "By tag"],
  ["label", "By label"],
  ["arc-length", "By arc length"],
  ["sentence-length", "By sentence length"],
  ["tagging", "Cost of wrong tags"],
  ["confused-tags", "Confused tags"],
  ["confused-labels", "Confused labels"],
] as const;

export const errorChart = linked("errors-by", oneOf(ERROR_CHARTS.map(([id]) => id)), "tag");

export const arcSource = linked("arc-source", oneOf(["example", "parser"]), "example");
export const arcEdits = linked("arc-edits", TYPED, "");
export const oneRoot = linked("one-root", FLAG, undefined);
