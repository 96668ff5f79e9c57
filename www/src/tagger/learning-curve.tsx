import { useMemo } from "preact/hooks";
import type { CurveSummary } from "treefold";
import { Downloads } from "../export/downloads.tsx";
import { Chart } from "../ui/chart.tsx";
import { integer, interval, score } from "../ui/format.ts";
import { Numbers } from "../ui/numbers.tsx";
import { Notes } from "../ui/step.tsx";
import { curveFigure } from "./figure.ts";

export function LearningCurve({ summary }: { summary: CurveSummary }) {
  const figure = useMemo(() => curveFigure(summary), [summary]);
  return (
    <>
      <Chart figure={figure} />
      <Notes notes={summary.notes} />
      <Numbers
        caption="Tagging accuracy on held-out training sentences, in percent"
        columns={["p", "Accuracy", "95% interval", "Sentences learnt from"]}
        rows={summary.points.map((point) => [
          `${point.percent}%`,
          score(point.accuracy),
          interval(point.interval),
          integer(point.sentences),
        ])}
      />
      <Downloads of={{ kind: "learning-curve", summary }} table="curve" />
    </>
  );
}

export function readLearningCurve({ points: [least], folds_reach }: CurveSummary): string {
  if (!least || !folds_reach) return "";
  const reach = interval(folds_reach.map(({ accuracy }) => accuracy));
  return (
    `From one end of the shaded band to the other, a tagger gets ${reach}% of its tags right; ` +
    `learning from only ${least.percent}% of the data takes that down to ${score(least.accuracy)}%.`
  );
}
