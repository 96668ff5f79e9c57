import type { CurveSummary } from "treefold";
import { score } from "../../../lib/format.ts";

type Recommendation = NonNullable<CurveSummary["recommendation"]>;

/** The recommended p, in the figures of the curve's table. */
export function describeRecommendation(
  found: Recommendation,
  points: CurveSummary["points"],
): string {
  const { percent } = found;
  const measured = points.find((point) => point.percent === percent);
  const { accuracy } = measured ?? found;
  const [expected, reached] = [score(found.expected_accuracy), score(accuracy)];
  const dips = points.some((point) => point.percent < percent && point.accuracy > accuracy);
  const noise = dips
    ? " A smaller p scored higher by chance, so the curve is read as level there."
    : "";

  if (!found.reachable) {
    const end = found.expected_accuracy > accuracy ? "top" : "bottom";
    return `No p gives tags that are ${expected}% right: the ${end} of the range is ${percent}%, with ${reached}%.${noise}`;
  }
  const [low, high] = found.percent_interval ?? [percent, percent];
  const doubt = low === high ? "" : `; the sample allows any p from ${low}% to ${high}%`;
  const right = measured
    ? `${reached}% right`
    : `about ${reached}% right (between two points of the curve)`;
  return `Taggers that learn from ${percent}% of the data are ${right}, to match the ${expected}% expected${doubt}.${noise}`;
}
