import type { SweepSummary } from "treefold";
import { Downloads } from "../../lib/downloads.tsx";
import { maybeScore, score, signed } from "../../lib/format.ts";
import { Conclusion, Step } from "../../lib/step.tsx";
import { type Row, Scored, Table } from "../../lib/tables.tsx";
import { splitTags } from "../../lib/train-tags.ts";
import { describeTenFold } from "./conclusions.ts";
import { sweep } from "./state.ts";
import {
  meanOf,
  pickOf,
  type Rule,
  type Selection,
  selectionOf,
  TEST_TAGS,
  type TestTags,
  testTagsOf,
} from "./summary.ts";

interface Column {
  rule: Rule;
  title: string;
  /** The letter of the setting that the rule picks. */
  letter?: string;
}

const COLUMNS: Column[] = [
  { rule: "gold", title: "Gold" },
  { rule: "ten-fold", title: "10-fold" },
  { rule: "folds-upper-bound", title: "Best n-fold", letter: "n" },
  { rule: "linear-upper-bound", title: "Best linear", letter: "p" },
  { rule: "proj", title: "PROJ" },
  { rule: "simulated", title: "Simulated" },
];

export function MaximaStep({ summary }: { summary: SweepSummary }) {
  const testTags = testTagsOf(summary);
  const columns = COLUMNS.filter(({ rule }) => summary.means.some((mean) => mean.rule === rule));
  const titles = columns.flatMap(({ title, letter }) =>
    letter ? [title, <Maximum key={letter} of={letter} />] : [title],
  );
  return (
    <Step
      id="maxima"
      run={sweep}
      title="The best n and p"
      source="Table 1"
      explanation="Most papers use ten folds out of habit. This table holds that against the best n and the best p, picked on the test data. The best of each row is bold, and the highest setting wins a tie."
    >
      <Conclusion>{describeTenFold(summary, testTags)}</Conclusion>
      <div class="maxima">
        <Table
          caption="UAS in percent. The best n-fold and best linear scores are upper bounds."
          groups={[
            ["", 3],
            ["Training tags", titles.length],
          ]}
          columns={["Treebank", "Test tags", "Tags right", ...titles]}
          rows={testTags.flatMap((tags) =>
            summary.treebanks.flatMap((treebank) => {
              const selection = selectionOf(treebank, tags);
              return selection ? [treebankRow(treebank.name, selection, columns)] : [];
            }),
          )}
          footer={
            summary.treebanks.length > 1
              ? testTags.flatMap((tags) => meanRows(summary, tags, columns))
              : []
          }
        />
      </div>
      <Downloads of={{ kind: "sweep", summary }} table="maxima" />
      <Correlations summary={summary} />
    </Step>
  );
}

function Maximum({ of }: { of: string }) {
  return (
    <>
      {of}
      <sub>max</sub>
    </>
  );
}

function treebankRow(name: string, selection: Selection, columns: Column[]): Row {
  const cells = columns.flatMap(({ rule, letter }) => {
    const pick = pickOf(selection, rule);
    const uas = <Scored key={rule} text={maybeScore(pick?.point.uas)} best={pick?.best} />;
    return letter ? [uas, pick ? splitTags(pick.point.train_tags).amount : "–"] : [uas];
  });
  return [name, TEST_TAGS[selection.test_tags].name, score(selection.tagging_accuracy), ...cells];
}

function meanRows(summary: SweepSummary, tags: TestTags, columns: Column[]): Row[] {
  const means = columns.map(({ rule, letter }) => ({ letter, ...meanOf(summary, tags, rule) }));
  const treebanks = summary.treebanks.filter((treebank) => selectionOf(treebank, tags)).length;
  const { name } = TEST_TAGS[tags];
  const scores = means.flatMap(({ letter, uas, setting }) =>
    (letter ? [uas, setting] : [uas]).map(maybeScore),
  );
  const wins = means.flatMap(({ letter, best_for = "" }) => (letter ? [best_for, ""] : [best_for]));
  return [
    ["Mean", name, "", ...scores],
    [`Best for #/${treebanks}`, name, "", ...wins],
  ];
}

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
      <Conclusion>
        Over {widest.pairs} values of the best p, Spearman’s ρ is {rho(widest.tagging_accuracy)}{" "}
        with tagging accuracy and {rho(widest.size)} with treebank size.
      </Conclusion>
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
