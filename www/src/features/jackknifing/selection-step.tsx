import { useState } from "preact/hooks";
import type { SweepSummary } from "treefold";
import { Select } from "../../lib/controls/fields.tsx";
import { Downloads } from "../../lib/downloads.tsx";
import { interval, score, signed, signedGain } from "../../lib/format.ts";
import { Conclusion, Step } from "../../lib/step.tsx";
import { Table } from "../../lib/tables.tsx";
import { nameOfTags } from "../../lib/train-tags.ts";
import { describeSelection, verdict } from "./conclusions.ts";
import { sweep } from "./state.ts";
import { type Difference, type Rule, selectionOf, TEST_TAGS, type TestTags } from "./summary.ts";

const RULES: Record<Rule, string> = {
  gold: "No jackknifing",
  "ten-fold": "By habit",
  "folds-upper-bound": "n on test (upper bound)",
  "folds-on-dev": "n on dev",
  "linear-upper-bound": "p on test (upper bound)",
  "linear-on-dev": "p on dev",
  mixed: "For any input",
  proj: "To match PROJ input",
  simulated: "To match simulated input",
};

function gainCells(uas: number, gain: Difference | undefined): string[] {
  if (!gain) return ["", "", ""];
  const [low, high] = gain.over_sentences;
  // The interval on show would seem to contradict the verdict.
  const onlyOverRuns = gain.within_noise && (low > 0 || high < 0);
  return [
    signedGain(uas, gain.uas),
    interval(gain.over_sentences, signed),
    verdict(gain) + (onlyOverRuns ? " (varies by run)" : ""),
  ];
}

export function SelectionStep({ summary }: { summary: SweepSummary }) {
  const [name, setName] = useState<string>();
  const [tags, setTags] = useState<TestTags>("pred");
  const treebank = summary.treebanks.find((it) => it.name === name) ?? summary.treebanks[0];
  const selection = treebank && (selectionOf(treebank, tags) ?? treebank.selections[0]);
  if (!selection) return null;
  const gainColumns = ["Points", "95% interval", "Verdict"];

  return (
    <Step
      id="selection"
      run={sweep}
      title="Choosing without peeking"
      explanation="The best of many settings is partly the luckiest, so a score picked on the test data flatters. Choosing on the development data, and only then testing, gives the score that you can expect."
    >
      <div class="controls">
        {summary.treebanks.length > 1 && (
          <Select
            label="Treebank"
            value={treebank.name}
            options={summary.treebanks.map((it) => [it.name, it.name])}
            onChange={setName}
          />
        )}
        <Select
          label="Test tags"
          value={selection.test_tags}
          options={treebank.selections.map((it) => [it.test_tags, TEST_TAGS[it.test_tags].name])}
          onChange={setTags}
        />
      </div>
      <Conclusion>{describeSelection(selection)}</Conclusion>
      <Table
        caption="UAS on the test data in percent, by how the training tags were chosen"
        groups={[
          ["", 3],
          ["Against gold tags", 3],
          ["Against ten-fold", 3],
        ]}
        columns={["Chosen", "Training tags", "UAS", ...gainColumns, ...gainColumns]}
        rows={selection.picks.map(({ rule, point }) => [
          RULES[rule],
          nameOfTags(point.train_tags),
          score(point.uas),
          ...gainCells(point.uas, point.over_gold),
          ...gainCells(point.uas, point.over_ten_fold),
        ])}
      />
      <p class="note">
        Intervals come from a paired bootstrap over the test sentences. A gap is within noise if
        that interval includes 0. If only the interval over runs does, the gap varies by run, and
        counts as noise too.
      </p>
      <Downloads of={{ kind: "sweep", summary }} table="selection" />
    </Step>
  );
}
