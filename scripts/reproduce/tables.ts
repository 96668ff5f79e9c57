import type { SweepSummary, TransferSummary } from "../../pkg/src/types.ts";
import { curveKey, type Results } from "./experiments.ts";
import { type Cell, signed, table } from "../lib/markdown.ts";
import { PAPER_MEAN, PROJ_ACCURACY, TABLE_1, TABLE_2 } from "./paper.ts";
import {
  amount,
  bestOnDev,
  picked,
  poorlyTrained,
  required,
  type Row,
  rowsOf,
  type TestTags,
  upperBound,
} from "./rows.ts";
import { type Gain, overGold, overTenFold } from "./verdicts.ts";

export const gainCell = ({ uas, within_noise }: Gain) => signed(uas) + (within_noise ? "" : "\\*");

const MAXIMA = ["Tags right", "Gold", "n-fold", "n_max", "Linear", "p_max", "Poor tags"];

function maxima(row: Row): Cell[] {
  const bounds = [picked(row, "folds-upper-bound"), picked(row, "linear-upper-bound")];
  const poor = poorlyTrained(row);
  return [
    row.tagging_accuracy,
    picked(row, "gold").uas,
    ...bounds.flatMap((point) => [point.uas, amount(point)]),
    `${poor.uas.toFixed(1)} (${poor.train_tags})`,
  ];
}

function paperMaxima(name: string, tags: "pred" | "proj"): Cell[] {
  const [gold, folds, nMax, linear, pMax, proj] = required(TABLE_1[name], name)[tags];
  return [
    name,
    "paper",
    tags,
    "",
    gold,
    folds,
    String(nMax),
    linear,
    String(pMax),
    `${proj.toFixed(1)} (proj)`,
  ];
}

/** Table 1 for the treebanks that the paper has too, each row above the paper's. */
export function besidePaper(sweep: SweepSummary, ...testTags: TestTags[]): string {
  const rows = rowsOf(sweep, ...testTags).filter(({ name }) => name in TABLE_1);
  const pair = (row: Row) => [
    [row.name, "ours", row.test_tags, ...maxima(row)],
    paperMaxima(row.name, row.test_tags === "pred" ? "pred" : "proj"),
  ];
  return table(["Treebank", "From", "Test tags", ...MAXIMA], rows.flatMap(pair), 3);
}

/** Table 1 for some test tags, with its last rows. */
export function maximaTable(sweep: SweepSummary, tags: "pred" | "proj"): string {
  const rows = rowsOf(sweep, tags);
  const of = (rule: string) =>
    sweep.means.find((mean) => mean.test_tags === tags && mean.rule === rule);
  const [gold, folds, linear] = ["gold", "folds-upper-bound", "linear-upper-bound"].map(of);
  // Under PRED, the last column mixes two kinds of training tags, so it has no mean.
  const proj = tags === "proj" ? of("proj") : undefined;
  const wins = [gold, folds, undefined, linear, undefined, proj].map((mean) =>
    mean?.best_for?.toString(),
  );
  return table(
    ["Treebank", ...MAXIMA],
    [
      ...rows.map((row) => [row.name, ...maxima(row)]),
      ["Mean", "", gold?.uas, folds?.uas, folds?.setting, linear?.uas, linear?.setting, proj?.uas],
      [`Best for #/${rows.length}`, "", ...wins],
      ["Paper, mean of 26", ...paperMaxima(PAPER_MEAN, tags).slice(3)],
    ],
  );
}

export function checkTable(check: SweepSummary): string {
  const rows = rowsOf(check, "pred", "proj", "simulated");
  return table(
    ["Treebank", "Test tags", ...MAXIMA],
    rows.map((row) => [row.name, row.test_tags, ...maxima(row)]),
    2,
  );
}

export function selectionTable(sweep: SweepSummary): string {
  const cells = (row: Row) => {
    const [bound, chosen] = [upperBound(row), bestOnDev(row)];
    const gains = [overGold(chosen), overTenFold(chosen)].map(gainCell);
    return [
      row.name,
      row.test_tags,
      bound.train_tags,
      bound.uas,
      chosen.train_tags,
      chosen.uas,
      ...gains,
    ];
  };
  return table(
    [
      "Treebank",
      "Test tags",
      "Best on test",
      "UAS",
      "Best on dev",
      "UAS",
      "Over gold",
      "Over 10-fold",
    ],
    rowsOf(sweep, "pred", "proj", "simulated").map(cells),
    2,
  );
}

export function curveTable({ sweep, curves }: Results): string {
  const percentages = [1, 5, 10, 25, 50, 75, 95];
  const rows = sweep.treebanks.map(({ name, sentences }) => {
    const { points } = required(curves.get(curveKey(name, "pred")), `${name}'s curve`);
    const accuracy = (wanted: number) => points.find(({ percent }) => percent === wanted)?.accuracy;
    return [name, String(sentences), ...percentages.map(accuracy)];
  });
  return table(["Treebank", "Sentences", ...percentages.map((percent) => `p = ${percent}`)], rows);
}

export function transferTable({
  languages,
  tagging_accuracy,
  gold,
  proj,
}: TransferSummary): string {
  const columns = [gold, proj].flatMap(({ multi, single, single_kl }) => [
    multi,
    single,
    single_kl,
  ]);
  const row = (name: string, target: number) => {
    const cell = ({ uas, sources }: (typeof columns)[number]) =>
      [uas[target]?.toFixed(1), sources[target] && `(${sources[target]})`]
        .filter(Boolean)
        .join(" ");
    return [name, tagging_accuracy[target], ...columns.map(cell)];
  };
  const paper = [TABLE_2.gold, TABLE_2.proj].flatMap(({ multi, single }) => [multi, single, ""]);
  const titles = ["GOLD", "PROJ"].flatMap((tags) =>
    ["MULTI", "SINGLE", "KL"].map((kind) => `${tags} ${kind}`),
  );
  return table(
    ["Target", "Tags right", ...titles],
    [
      ...languages.map(row),
      ["Mean", "", ...columns.map(({ mean }) => mean)],
      [`Best for #/${languages.length}`, "", ...columns.map(({ best_for }) => String(best_for))],
      ["Paper, mean of 26", PROJ_ACCURACY, ...paper],
    ],
  );
}
