import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { EnsembleReport } from "treefold";
import { DownloadButton } from "../export/downloads.tsx";
import { Chart } from "../ui/chart.tsx";
import { count, interval, score, signed } from "../ui/format.ts";
import { Scored, Table } from "../ui/numbers.tsx";
import { Reading } from "../ui/step.tsx";
import { type Findings, nameOfMember, type TestResults, WEIGHTINGS } from "./findings.ts";
import { type Gain, gainsFigure } from "./gains-figure.ts";
import { SCORES, scoresOf } from "./members-step.tsx";
import { saveJson, TableDownloads, tableOf } from "./table-downloads.tsx";

export function Results({
  findings,
  children,
}: {
  findings: Findings;
  children: ComponentChildren;
}) {
  const { report } = findings;
  return (
    <>
      {report.test ? (
        <Scores report={report} test={report.test} />
      ) : (
        <Reading>
          The trees are combined below. To score the weightings, add the gold trees of that text.
        </Reading>
      )}
      {report.warnings.length > 0 && (
        <ul class="note warning" aria-label="Warnings">
          {report.warnings.map((warning, index) => (
            <li key={index}>Warning: {warning}</li>
          ))}
        </ul>
      )}
      <TableDownloads table={tableOf(findings, "results")}>
        <DownloadButton text="JSON" onClick={() => saveJson("ensemble", report)} />
        {children}
      </TableDownloads>
    </>
  );
}

function Scores({ report, test }: { report: EnsembleReport; test: TestResults }) {
  const figure = useMemo(() => gainsFigure(test), [test]);
  const { weightings, standings, best_members } = test;
  const top = (column: number) =>
    Math.max(...weightings.map(({ scores }) => scoresOf(scores)[column] ?? 0));

  const members = [...new Set(best_members)].map((member) => [
    <Scored text={nameOfMember(report, member)} by="best member" />,
    ...scoresOf(standings.members[member]).map(score),
    ...["", "", "", ""],
  ]);
  const rows = weightings.map(({ weighting, scores, over_best, over_vote }) => [
    WEIGHTINGS[weighting],
    ...scoresOf(scores).map((value, column) => (
      <Scored text={score(value)} best={value === top(column)} />
    )),
    ...over_best.map(gainCell),
    ...(weighting === "vote" ? ["", ""] : over_vote.map(gainCell)),
  ]);

  return (
    <>
      <Reading>{read(report, test)}</Reading>
      <Chart figure={figure} />
      <Table
        caption={`Scores on ${count(standings.words, "test word")}, in percent. Gains are in points, with 95% intervals from a paired bootstrap over sentences.`}
        groups={[
          ["", 5],
          ["Over the best member", 2],
          ["Over the plain vote", 2],
        ]}
        columns={["System", ...SCORES, "UAS", "LAS", "UAS", "LAS"]}
        rows={[...members, ...rows]}
      />
    </>
  );
}

const gainCell = (gain: Gain) => (
  <>
    {signed(gain.points)} <span class="note under">{interval(gain.interval, signed)}</span>
  </>
);

/** Speaks of the default weighting: to pick the best of the four would be to tune on the test data. */
function read(report: EnsembleReport, { weightings, best_members }: TestResults): string {
  const learned = weightings.find(({ weighting }) => weighting === "learned");
  if (!learned) return "";
  const against = ({ points, interval: [low, high] }: Gain, rival: string) => {
    const size = score(Math.abs(points));
    if (Number(size) === 0) return `level with ${rival}`;
    const doubt = low <= 0 && high >= 0 ? ", which may be chance" : "";
    return `${size} points ${points > 0 ? "above" : "below"} ${rival}${doubt}`;
  };
  const best = `its best member (${nameOfMember(report, best_members[0])})`;
  return `With learned weights the ensemble has ${score(learned.scores.uas)}% UAS. That is ${against(learned.over_best[0], best)}, and ${against(learned.over_vote[0], "the plain vote")}.`;
}
