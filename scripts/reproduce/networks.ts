// A question that the paper could not ask: whether networks that read tags need jackknifing too.
import type { SweepSummary } from "../../pkg/src/types.ts";
import { paragraphs, table } from "../lib/markdown.ts";
import { picked, rowsOf } from "./rows.ts";
import { describe, isAhead, overGold } from "./verdicts.ts";

export interface NetworkSweep {
  parser: string;
  summary: SweepSummary;
}

export function networks(sweeps: NetworkSweep[]): string {
  const cells = sweeps.flatMap(({ parser, summary }) =>
    rowsOf(summary, "pred").map((row) => [
      `\`${parser}\``,
      row.name,
      picked(row, "gold").uas,
      picked(row, "ten-fold").uas,
    ]),
  );
  const findings = sweeps.map(({ parser, summary }) => {
    const gains = rowsOf(summary, "pred").map((row) => overGold(picked(row, "ten-fold")));
    const verdict = isAhead(gains).toLowerCase();
    return `- **For \`${parser}\`, ten-fold tags beat gold tags: ${verdict}.** ${describe(gains)}.`;
  });
  return paragraphs(
    table(["Parser", "Treebank", "Gold", "Ten-fold"], cells, 2),
    findings.join("\n"),
  );
}
