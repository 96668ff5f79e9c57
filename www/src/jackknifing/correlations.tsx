import type { SweepSummary } from "treefold";
import { Downloads } from "../export/downloads.tsx";
import { signed } from "../ui/format.ts";
import { Table } from "../ui/numbers.tsx";
import { Reading } from "../ui/step.tsx";
import { TEST_TAGS } from "./terms.ts";

const rho = (value: number | undefined) => (value === undefined ? "none" : signed(value, 2));

/** What the best p goes with, across treebanks. */
export function Correlations({ summary }: { summary: SweepSummary }) {
  const widest = summary.correlations.at(-1);
  if (!widest) {
    return (
      <p class="note">
        With <a href="#data">more treebanks</a>, Spearman’s ρ shows what the best p goes with.
      </p>
    );
  }
  return (
    <>
      <Reading>
        Over {widest.pairs} values of the best p, Spearman’s ρ is {rho(widest.tagging_accuracy)}{" "}
        with tagging accuracy and {rho(widest.size)} with treebank size.
      </Reading>
      <Table
        caption="Spearman’s ρ of the best p. There is none if either side never varies, and it says little with few pairs. As in the paper, size counts only treebanks of up to 10,000 sentences."
        columns={["Test tags", "Pairs", "With tagging accuracy", "With treebank size"]}
        rows={summary.correlations.map(({ test_tags, pairs, tagging_accuracy, size }) => [
          test_tags ? TEST_TAGS[test_tags].name : "Pooled",
          pairs,
          rho(tagging_accuracy),
          rho(size),
        ])}
      />
      <Downloads of={{ kind: "sweep", summary }} table="correlations" />
    </>
  );
}
