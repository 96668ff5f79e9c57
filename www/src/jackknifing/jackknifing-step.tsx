import { useState } from "preact/hooks";
import type { Progress, SweepSummary } from "treefold";
import { Awaiting } from "../run/awaiting.tsx";
import { sweep } from "../run/state.ts";
import { Chart } from "../ui/chart.tsx";
import { Select } from "../ui/fields.tsx";
import { score } from "../ui/format.ts";
import { Legend } from "../ui/legend.tsx";
import { Numbers } from "../ui/numbers.tsx";
import { Reading, Step } from "../ui/step.tsx";
import { describeInterval, type Method, sweepChart } from "./chart.ts";
import { listPoints, type TestTags } from "./points.ts";
import { readPoints } from "./reading.ts";

const TEST_TAGS: [TestTags, string][] = [
  ["pred", "Predicted, as in real use"],
  ["gold", "Gold"],
];

const METHODS: [Method, title: string, how: string][] = [
  ["folds", "n-fold", "Cut the data into n parts. Tag each with a tagger trained on the others."],
  ["linear", "Linear", "Tag each part with a tagger trained on only p% of the data."],
];

export function JackknifingStep() {
  return (
    <Step
      id="jackknifing"
      title="Jackknifing"
      explanation={
        <>
          A parser trained on perfect tags learns to trust them, then meets a tagger’s mistakes.{" "}
          <dfn>Jackknifing</dfn> retags the training data with taggers that never saw the sentences
          they tag, so the parser practises on realistic mistakes. The less those taggers learn
          from, the more mistakes they make.
        </>
      }
    >
      {sweep.value?.summary.points.length ? (
        <Curves progress={sweep.value} />
      ) : (
        <Awaiting result="how jackknifing changes UAS" />
      )}
    </Step>
  );
}

function Curves({ progress: { summary, done, total } }: { progress: Progress<SweepSummary> }) {
  const [testTags, setTestTags] = useState<TestTags>("pred");
  const points = listPoints(summary, testTags);
  return (
    <>
      <Reading>{readPoints(points, done === total)}</Reading>
      <div class="controls spread">
        <Legend
          entries={[
            ["line", "Trained on jackknifed tags"],
            ["baseline", "Trained on gold tags (baseline)"],
          ]}
        />
        <Select label="Test tags" value={testTags} options={TEST_TAGS} onChange={setTestTags} />
      </div>
      <div class="panels">
        {METHODS.map(([method, title, how]) => (
          <figure key={method}>
            <figcaption>
              <strong>{title}</strong> <span class="note">{how}</span>
            </figcaption>
            <Chart
              label={`Line chart of UAS under ${title} jackknifing`}
              options={sweepChart(points, method)}
            />
          </figure>
        ))}
      </div>
      <p class="note">
        Bars are 95% intervals over runs; the baseline is one run. The best setting is picked on the
        test data, so its score is an upper bound. These parsers see only words and tags and predict
        no labels, so their scores differ from those above.
      </p>
      <Numbers
        caption="UAS on the test data, in percent"
        columns={["Training tags", "UAS", "95% interval", "Runs"]}
        rows={points.map((point) => [
          point.name,
          score(point.uas),
          describeInterval(point),
          String(point.runs),
        ])}
      />
    </>
  );
}
