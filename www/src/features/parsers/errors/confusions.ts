// The aspects that show what is taken for what.
import type { ErrorAnalysis } from "treefold";
import { count, integer, score } from "../../../lib/format.ts";
import { type Aspect, type Confusion, most } from "./aspect.ts";
import { CELL, type Cell, isMistake, marginFor, matrixFigure } from "./matrix-figure.ts";

const PIXELS_PER_REM = 16;

function confusions(matrix: readonly Confusion[], kind: string, explanation: string): Aspect {
  const names = [...new Set(matrix.flatMap(({ gold, predicted }) => [gold, predicted]))].sort();
  const cells = matrix.map((cell): Cell => ({
    ...cell,
    title: `Words with the gold ${kind} ${cell.gold} that were given ${cell.predicted}`,
    row: names.indexOf(cell.gold),
    column: names.indexOf(cell.predicted),
  }));
  const worst = most(cells.filter(isMistake), ({ words }) => words.length);
  return {
    explanation,
    conclusion: worst
      ? `The commonest mistake is to take ${worst.gold} for ${worst.predicted}: ${count(worst.words.length, "word")}, or ${score(worst.share)}% of the ${worst.gold} row.`
      : `No ${kind} is taken for another.`,
    items: cells,
    worst: worst ?? cells[0],
    figure: (picking) => matrixFigure(cells, names, kind, picking),
    leastWidth: (marginFor(names) + names.length * CELL.narrowest) / PIXELS_PER_REM,
    table: {
      caption: `Test words by gold and predicted ${kind}`,
      columns: ["Gold", "Predicted", "Words", "Share of the row (%)"],
      rows: cells.map(({ gold, predicted, words, share }) => [
        gold,
        predicted,
        integer(words.length),
        score(share),
      ]),
    },
  };
}

export const confusedTags = ({ tag_confusions }: ErrorAnalysis) =>
  confusions(
    tag_confusions,
    "tag",
    "Each row is a gold tag, and its cells count what the tagger made of it.",
  );

export const confusedLabels = ({ label_confusions }: ErrorAnalysis) =>
  confusions(
    label_confusions,
    "label",
    "Each row is a gold label, and its cells count what the parser made of it. Only words with the right head count, so these mistakes are the gap between UAS and LAS.",
  );
