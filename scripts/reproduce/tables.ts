import type { SweepSummary } from "../../pkg/src/types.ts";
import { curveKey, type Results, type Transfer } from "./experiments.ts";
import { type Cell, table } from "../lib/markdown.ts";
import { PAPER_MEAN, type PaperRow, PROJ_ACCURACY, TABLE_1, TABLE_2 } from "./paper.ts";
import { amount, mean, picked, poorlyTrained, required, type Row, rowsOf } from "./rows.ts";

function maxima(row: Row): PaperRow {
  const [folds, linear] = [picked(row, "folds-upper-bound"), picked(row, "linear-upper-bound")];
  const [n, p] = [Number(amount(folds)), Number(amount(linear))];
  return [picked(row, "gold").uas, folds.uas, n, linear.uas, p, poorlyTrained(row).uas];
}

function cells([gold, folds, n, linear, p, poor]: PaperRow): Cell[] {
  const at = (uas: number, setting: number) => `${uas.toFixed(1)} (${Number(setting.toFixed(1))})`;
  return [gold, at(folds, n), at(linear, p), poor];
}

/** Table 1 for some test tags, with the paper's row under each of ours that it has too. */
export function maximaTable(sweep: SweepSummary, tags: "pred" | "proj"): string {
  const paper = (name: string) => {
    const row = TABLE_1[name];
    return row ? [["_paper_", "", ...cells(row[tags])]] : [];
  };
  const lines = (row: Row) => [
    [row.name, row.tagging_accuracy, ...cells(maxima(row))],
    ...paper(row.name),
  ];
  const rows = rowsOf(sweep, tags);
  const column = (at: number) => mean(rows.map((row) => required(maxima(row)[at], row.name)));
  const means = cells([column(0), column(1), column(2), column(3), column(4), column(5)]);
  return table(
    ["Treebank", "Tags right", "Gold", "n-fold", "Linear", "PROJ or simulated"],
    [
      ...rows.flatMap(lines),
      // Under PRED, the last column mixes two kinds of training tags, so it has no mean.
      ["**Mean**", "", ...(tags === "pred" ? means.slice(0, -1) : means)],
      ["_paper, mean of 26_", "", ...cells(required(TABLE_1[PAPER_MEAN], PAPER_MEAN)[tags])],
      ...(tags === "proj" ? rowsOf(sweep, "simulated").flatMap(lines) : []),
    ],
  );
}

export function curveTable({ sweep, curves }: Results): string {
  const percentages = [1, 5, 50, 95];
  const rows = sweep.treebanks.map(({ name, sentences }) => {
    const { points } = required(curves.get(curveKey(name, "pred")), `${name}'s curve`);
    const accuracy = (wanted: number) => points.find(({ percent }) => percent === wanted)?.accuracy;
    return [name, String(sentences), ...percentages.map(accuracy)];
  });
  return table(["Treebank", "Sentences", ...percentages.map((percent) => `${percent}%`)], rows);
}

export function transferTable(transfers: Transfer[]): string {
  const cell = (gold: number, proj: number) => `${gold.toFixed(1)} (${proj.toFixed(1)})`;
  const row = ({ title, summary: { tagging_accuracy, gold, proj } }: Transfer) => [
    title,
    mean(tagging_accuracy),
    ...(["multi", "single", "single_kl"] as const).map((kind) =>
      cell(required(gold[kind].mean, kind), required(proj[kind].mean, kind)),
    ),
  ];
  const paper = (["multi", "single"] as const).map((kind) =>
    cell(TABLE_2.gold[kind], TABLE_2.proj[kind]),
  );
  return table(
    ["Among", "Tags right", "MULTI", "SINGLE", "KL"],
    [...transfers.map(row), ["_the paper's 26 languages_", PROJ_ACCURACY, ...paper]],
  );
}
