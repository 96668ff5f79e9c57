// The tables of docs/ensemble-results.md, and the targets, which are only printed.
import type { EnsembleReport, Scores } from "treefold";
import { against, paragraphs, show, signed, table } from "../lib/markdown.ts";
import { type PlantedAudit, TOP } from "./planting.ts";

type Test = NonNullable<EnsembleReport["test"]>;
type Gain = Test["weightings"][number]["over_best"][number];
type Pair = Pick<Scores, "uas" | "las">;

export interface Row {
  name: string;
  report: EnsembleReport;
}

export interface Results {
  treebanks: (Row & { withSubtypes: Pair })[];
  outside: Row;
  audit: PlantedAudit;
}

/** The published figures of UDPipe's UD 1.2 models, which are older than the LAS without subtypes. */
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
const learned = (row: Row) =>
  present(testOf(row).weightings.find(({ weighting }) => weighting === "learned"));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const meanPair = (pairs: Pair[]) => ({
  uas: mean(pairs.map(({ uas }) => uas)),
  las: mean(pairs.map(({ las }) => las)),
});
const pair = ({ uas, las }: Pair) => `${uas.toFixed(1)}/${las.toFixed(1)}`;
const gain = ({ points, interval }: Gain) =>
  `${signed(points)} (${interval.map((end) => signed(end)).join(", ")})`;

/** The four treebanks that UDPipe has figures for. */
const theFour = ({ treebanks }: Results) =>
  Object.keys(UDPIPE).map((name) => present(treebanks.find((row) => row.name === name)));

function memberMeans(rows: Row[]) {
  return present(rows[0]).report.members.map(({ name }, at) => ({
    name,
    ...meanPair(rows.map((row) => present(testOf(row).standings.members[at]))),
  }));
}

export function report(results: Results): string {
  const { treebanks, outside, audit } = results;
  const [four, rows] = [theFour(results), [...treebanks, outside]];
  const line = (name: string, pairs: Pair[]) => [name, ...[...pairs, meanPair(pairs)].map(pair)];
  const ours = four.map(({ withSubtypes }) => withSubtypes);
  const members = memberMeans(four).map((member) => `\`${member.name}\` ${pair(member)}`);
  return paragraphs(
    "## Each weighting",
    overview(rows),
    `Over ta, hu, ro and id, \`learned\` has a mean of ${pair(meanPair(four.map((row) => learned(row).scores)))}. Its members have: ${members.join(", ")}.`,
    "## The learned weighting",
    gains(rows),
    "## Beside UDPipe",
    table(
      ["UAS/LAS with subtypes", ...Object.keys(UDPIPE), "Mean"],
      [line("Treefold", ours), line("UDPipe", Object.values(UDPIPE))],
    ),
    "## The audit",
    `With ${audit.planted} heads of the Hungarian training file moved at random, ${audit.inTop} of the top ${TOP} suspects are planted ones, and ${audit.inAsMany} of the top ${audit.planted}.`,
  );
}

function overview(rows: Row[]): string {
  const line = (row: Row) => {
    const { standings, best_members, weightings } = testOf(row);
    const [uas, las] = best_members.map((at) => present(standings.members[at]));
    const best = { uas: present(uas).uas, las: present(las).las };
    const weighted = weightings.map(({ scores }) => scores);
    return [
      row.name,
      learned(row).scores.upos,
      ...[standings.floor, best, ...weighted, standings.ceiling].map(pair),
    ];
  };
  const systems = ["Floor", "Best member", "Vote", "Rates", "Agreements", "Learned", "Ceiling"];
  return table(["UAS/LAS", "UPOS", ...systems], rows.map(line));
}

function gains(rows: Row[]): string {
  const line = (row: Row) => {
    const { over_best, over_vote } = learned(row);
    const { reliability } = testOf(row);
    return [
      row.name,
      ...[...over_best, ...over_vote].map(gain),
      `${show(reliability.error, 3)} (${show(errorByChance(reliability), 3)})`,
    ];
  };
  const over = ["best member", "vote"].flatMap((rival) => [`UAS over ${rival}`, "LAS"]);
  return table(["Treebank", ...over, "Calibration error (by chance)"], rows.map(line));
}

/** The error that perfect confidences would show on so few arcs, by the normal approximation. */
function errorByChance({ bins }: Test["reliability"]): number {
  const gap = ({ arcs, confidence }: (typeof bins)[number]) =>
    Math.sqrt((2 / Math.PI) * arcs * confidence * (1 - confidence));
  return mean(bins.map(gap)) / mean(bins.map(({ arcs }) => arcs));
}

/** Each figure that has a target, beside it. */
export function checks(results: Results): string {
  const { treebanks, outside, audit } = results;
  const four = theFour(results);
  const accuracy = (["uas", "las"] as const).flatMap((score, at) => {
    const overall = mean(four.map((row) => learned(row).scores[score]));
    const best = Math.max(...memberMeans(four).map((member) => member[score]));
    const overEach = four.map((row) => present(learned(row).over_best[at]).points);
    const withSubtypes = mean(four.map((row) => row.withSubtypes[score]));
    return Object.entries({
      "mean, with subtypes": against(withSubtypes, "≥", TARGETS[score], 2),
      "gain over the member with the best mean": against(overall - best, "≥", TARGETS.gain, 2),
      "mean gain over each treebank's best": against(mean(overEach), "≥", TARGETS.gain, 2),
      "the least of those gains": against(Math.min(...overEach), "≥", 0, 2),
    }).map(([name, figure]) => [`${score.toUpperCase()}: ${name}`, figure]);
  });
  const calibration = [...treebanks, outside].map((row) => [
    `Calibration error: ${row.name}`,
    against(testOf(row).reliability.error, "≤", TARGETS.calibration, 3),
  ]);
  return table(
    ["The learned weighting", "Measured"],
    [
      ...accuracy,
      ...calibration,
      ["UAS of outside parsers", against(learned(outside).scores.uas, "≥", TARGETS.outside, 1)],
      [`Planted heads among the top ${TOP} suspects`, against(audit.inTop, "≥", TARGETS.planted)],
    ],
  );
}
