import { best } from "../ui/best.ts";
import { margin, score } from "../ui/format.ts";
import { isBaseline, type Point } from "./points.ts";

export function readPoints(points: readonly Point[], complete: boolean): string {
  const baseline = points.find(isBaseline);
  const leader = best(
    points.filter((point) => !isBaseline(point)),
    ({ uas }) => uas,
  );
  if (!baseline) return "The baseline, trained on gold tags, is not in yet.";
  if (!leader) return `Training on gold tags gives ${score(baseline.uas)}% UAS.`;
  return (
    `${complete ? "The" : "So far, the"} best jackknifing, ${leader.name}, gives ` +
    `${score(leader.uas)}% UAS, ${margin(leader.uas, baseline.uas)} training on gold tags ` +
    `(${score(baseline.uas)}%)${caveat(leader, baseline)}.`
  );
}

function caveat({ interval }: Point, { uas }: Point): string {
  if (!interval) return "; one run cannot tell that from chance";
  const [low, high] = interval;
  return low <= uas && uas <= high ? ", a gap within the noise between runs" : "";
}
