import type { EnsembleReport, Scores } from "treefold";
import { against, paragraphs, show, signed, table } from "../lib/markdown.ts";
import { type PlantedAudit, TOP } from "./planting.ts";

export interface Row {
  name: string;
  report: EnsembleReport;
}

type Test = NonNullable<EnsembleReport["test"]>;
type Gain = Test["weightings"][number]["over_best"][number];
type Pair = Pick<Scores, "uas" | "las">;

/** The published figures of UDPipe's UD 1.2 models, from its manual. */
const UDPIPE: Record<string, Pair> = {
  ta: { uas: 67.2, las: 58.8 },
  hu: { uas: 77.0, las: 70.6 },
  ro: { uas: 68.6, las: 56.9 },
  id: { uas: 79.9, las: 73.3 },
};
const TARGETS = { uas: 75, las: 66.5, gain: 1.5, calibration: 0.03, outside: 75, planted: 80 };

function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A result is missing from a report.");
  return value;
}

const testOf = ({ report }: Row) => present(report.test);
const learned = (row: Row) => present(testOf(row).weightings.at(-1));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const meanPair = (pairs: Pair[]) => ({
  uas: mean(pairs.map(({ uas }) => uas)),
  las: mean(pairs.map(({ las }) => las)),
});
const pair = ({ uas, las }: Pair) => `${uas.toFixed(1)} / ${las.toFixed(1)}`;
const gain = ({ points, interval }: Gain) =>
  `${signed(points)} (${interval.map((end) => signed(end)).join(" to ")})`;

export function report(rows: Row[], outside: EnsembleReport, audit: PlantedAudit): string {
  const four = Object.keys(UDPIPE).map((name) => present(rows.find((row) => row.name === name)));
  const peers = { name: "outside", report: outside };
  return paragraphs(
    ...["## The default pipeline", ...headline(four)],
    ...["## Every treebank", overview(rows)],
    ...["## Each weighting", gains(rows)],
    "## Outside parsers",
    `Six parsers' outputs for Hungarian, with weights fitted on their parses of the dev file. The learned weighting has ${against(learned(peers).scores.uas, "≥", TARGETS.outside, 1)} UAS.`,
    ...[overview([peers]), gains([peers])],
    "## The audit",
    `With ${audit.planted} heads of the Hungarian training file moved at random, ${against(audit.inTop, "≥", TARGETS.planted)} of the top ${TOP} suspects are planted ones, and ${audit.inAsMany} of the top ${audit.planted}.`,
  );
}

function headline(rows: Row[]): string[] {
  const members = present(rows[0]).report.members.map(({ name }, at) => {
    const scores = rows.map((row) => present(testOf(row).standings.members[at]));
    return { name, scores, mean: meanPair(scores) };
  });
  const bestAt = (score: keyof Pair) =>
    members.reduce((best, next) => (next.mean[score] > best.mean[score] ? next : best));
  const ours = rows.map((row) => learned(row).scores);
  const line = (name: string, pairs: Pair[]) => [name, ...[...pairs, meanPair(pairs)].map(pair)];
  const lines = [
    line("UDPipe, as published", Object.values(UDPIPE)),
    ...members.map(({ name, scores }) => line(`\`${name}\``, scores)),
    ...testOf(present(rows[0])).weightings.map(({ weighting }, at) =>
      line(
        `Ensemble: ${weighting}`,
        rows.map((row) => present(testOf(row).weightings[at]).scores),
      ),
    ),
  ];
  const verdict = (score: keyof Pair, at: number) => {
    const [best, overall] = [bestAt(score), meanPair(ours)[score]];
    const overEach = rows.map((row) => present(learned(row).over_best[at]).points);
    return [
      score.toUpperCase(),
      against(overall, "≥", TARGETS[score], 2),
      `${against(overall - best.mean[score], "≥", TARGETS.gain, 2)} over \`${best.name}\``,
      against(mean(overEach), "≥", TARGETS.gain, 2),
      against(Math.min(...overEach), "≥", 0, 2),
    ];
  };
  const gainsOver = ["Gain over the member with the best mean", "Mean gain over each one's best"];
  return [
    table(["UAS / LAS", ...rows.map(({ name }) => name), "Mean"], lines),
    table(
      ["Learned", "Mean", ...gainsOver, "The least of those gains"],
      [verdict("uas", 0), verdict("las", 1)],
    ),
  ];
}

function overview(rows: Row[]): string {
  const line = (row: Row) => {
    const { standings, best_members, weightings, reliability } = testOf(row);
    const [uas, las] = best_members.map((at) => present(standings.members[at]));
    const best = { uas: present(uas).uas, las: present(las).las };
    const weighted = weightings.map(({ scores }) => scores);
    return [
      row.name,
      learned(row).scores.upos,
      ...[standings.floor, best, ...weighted, standings.ceiling].map(pair),
      against(reliability.error, "≤", TARGETS.calibration, 3),
      show(errorByChance(reliability), 3),
    ];
  };
  const systems = ["Floor", "Best member", "Vote", "Rates", "Agreements", "Learned", "Ceiling"];
  return table(["UAS / LAS", "UPOS", ...systems, "Calibration error", "By chance"], rows.map(line));
}

/** The error that perfect confidences would show on so few arcs, by the normal approximation. */
function errorByChance({ bins }: Test["reliability"]): number {
  const gap = ({ arcs, confidence }: (typeof bins)[number]) =>
    Math.sqrt((2 / Math.PI) * arcs * confidence * (1 - confidence));
  return mean(bins.map(gap)) / mean(bins.map(({ arcs }) => arcs));
}

function gains(rows: Row[]): string {
  const lines = rows.flatMap((row) =>
    testOf(row).weightings.map(({ weighting, scores, over_best, over_vote }) => [
      weighting === "vote" ? row.name : "",
      weighting,
      ...[scores.sent_u, scores.sent_l],
      ...over_best.map(gain),
      ...(weighting === "vote" ? [] : over_vote.map(gain)),
    ]),
  );
  const over = ["best member", "vote"].flatMap((rival) => [`UAS over ${rival}`, "LAS"]);
  return table(["", "Weighting", "SENT_U", "SENT_L", ...over], lines, 2);
}
