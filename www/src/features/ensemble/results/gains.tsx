import { useMemo } from "preact/hooks";
import type { EnsembleReport, Scores } from "treefold";
import { Chart } from "../../../lib/charts/chart.tsx";
import { gainsFigure } from "../../../lib/charts/gains-figure.ts";
import { DownloadButton } from "../../../lib/downloads.tsx";
import { count, interval, margin, score, signed, signedGain } from "../../../lib/format.ts";
import type { Measure } from "../../../lib/gold.ts";
import { Conclusion, Warnings } from "../../../lib/step.tsx";
import { saveJson, TableDownloads, tableOf } from "../../../lib/table-downloads.tsx";
import { CellNote, Scored, Table } from "../../../lib/tables.tsx";
import {
  type EnsembleResults,
  nameOfMember,
  type TestResults,
  WEIGHTINGS,
} from "../../../state/ensemble/results.ts";
import { nameOfMeasure } from "./measures.ts";

type Gain = TestResults["weightings"][number]["over_best"][number];

const SCORES_KEY =
  "UAS counts the words with the right head, and LAS with the right label too. SENT_U and SENT_L count whole sentences.";

interface Props {
  results: EnsembleResults;
  measures: Measure[];
  /** Why the other measures are left out. */
  reasons: string[];
}

export function Gains({ results, measures, reasons }: Props) {
  const { report } = results;
  return (
    <>
      {report.test ? (
        <TestScores report={report} test={report.test} measures={measures} />
      ) : (
        <Conclusion>
          The trees are combined below. To score the weightings, add the gold trees of that text.
        </Conclusion>
      )}
      {reasons.map((reason) => (
        <p key={reason} class="note">
          {reason}
        </p>
      ))}
      <Warnings warnings={report.warnings} />
      <TableDownloads table={tableOf(results, "results")}>
        <DownloadButton text="JSON" onClick={() => saveJson("ensemble", report)} />
      </TableDownloads>
    </>
  );
}

function TestScores({
  report,
  test,
  measures,
}: {
  report: EnsembleReport;
  test: TestResults;
  measures: Measure[];
}) {
  const hasLas = measures.includes("las");
  const figure = useMemo(() => weightingsFigure(test, hasLas), [test, hasLas]);
  const { weightings, standings } = test;
  const gained = hasLas ? ["UAS", "LAS"] : ["UAS"];
  const blanks = gained.map(() => "");
  const best_members = test.best_members.slice(0, gained.length);
  const scoresOf = (scores: Scores | undefined) =>
    scores ? measures.map((measure) => scores[measure]) : [];
  const shown = [
    ...best_members.map((member) => standings.members[member]),
    ...weightings.map(({ scores }) => scores),
  ].map(scoresOf);
  const cells = (scores: Scores | undefined) =>
    scoresOf(scores).map((value, column) => (
      <Scored
        text={score(value)}
        best={value > 0 && shown.every((row) => (row[column] ?? 0) <= value)}
      />
    ));

  const members = [...new Set(best_members)].map((member) => [
    <>
      {nameOfMember(report, member)}{" "}
      <CellNote>
        best member
        {hasLas &&
          best_members[0] !== best_members[1] &&
          (member === best_members[0] ? " by UAS" : " by LAS")}
      </CellNote>
    </>,
    ...cells(standings.members[member]),
    ...blanks,
    ...blanks,
  ]);
  const rows = weightings.map(({ weighting, scores, over_best, over_vote }) => [
    WEIGHTINGS[weighting],
    ...cells(scores),
    ...gainCells(scores, over_best.slice(0, gained.length)),
    ...(weighting === "vote" ? blanks : gainCells(scores, over_vote.slice(0, gained.length))),
  ]);

  return (
    <>
      <Conclusion>{describeGains(report, test)}</Conclusion>
      <Chart figure={figure} />
      <Table
        caption={`Scores on ${count(standings.words, "test word")}, in percent. ${SCORES_KEY} Gains are in points, with 95% intervals from a paired bootstrap over sentences.`}
        groups={[
          ["", 1 + measures.length],
          ["Over the best member", gained.length],
          ["Over the plain vote", gained.length],
        ]}
        columns={["System", ...measures.map(nameOfMeasure), ...gained, ...gained]}
        rows={[...members, ...rows]}
      />
    </>
  );
}

function weightingsFigure({ weightings }: TestResults, hasLas: boolean) {
  const measures = hasLas ? ["UAS", "LAS"] : ["UAS"];
  return gainsFigure({
    title: "Each weighting’s gain over the best member, with 95% intervals",
    file: "ensemble-gains",
    reference: "the best member",
    measures,
    rows: weightings.map(({ weighting, scores, over_best: [uas, las] }) => ({
      name: WEIGHTINGS[weighting],
      gains: [
        { ...uas, score: scores.uas },
        { ...las, score: scores.las },
      ].slice(0, measures.length),
    })),
  });
}

/** The gains in UAS and in LAS. */
const gainCells = ({ uas, las }: { uas: number; las: number }, gains: readonly Gain[]) =>
  gains.map((gain, index) => (
    <>
      {signedGain(index === 0 ? uas : las, gain.points)}{" "}
      <CellNote>{interval(gain.interval, signed)}</CellNote>
    </>
  ));

/** Speaks of the default weighting: to pick the best of the four would be to tune on the test data. */
function describeGains(report: EnsembleReport, { weightings, best_members }: TestResults): string {
  const learned = weightings.find(({ weighting }) => weighting === "learned");
  if (!learned) return "";
  const [overBest, overVote] = [learned.over_best[0], learned.over_vote[0]];
  const against = ({ points }: Gain) => margin(learned.scores.uas, learned.scores.uas - points);
  const isSure = ({ interval: [low, high] }: Gain) => low > 0 || high < 0;
  const doubts = [
    ["Either difference may be chance.", "The first difference may be chance."],
    ["The second difference may be chance.", "Neither interval includes zero."],
  ];
  const doubt = doubts[Number(isSure(overBest))]?.[Number(isSure(overVote))] ?? "";
  return `With learned weights the ensemble finds ${score(learned.scores.uas)}% of the heads: ${against(overBest)} its best member, ${nameOfMember(report, best_members[0])}, and ${against(overVote)} the plain vote. ${doubt}`;
}
