import type { Scores } from "treefold";
import { count, score } from "../../../lib/format.ts";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { CellNote, Scored, Table } from "../../../lib/tables.tsx";
import type { EnsembleResults } from "../../../state/ensemble/results.ts";
import { TableDownloads, tableOf } from "./table-downloads.tsx";

export const SCORES = ["UAS", "LAS", "SENT_U", "SENT_L"];
export const SCORES_KEY =
  "UAS counts the words with the right head, and LAS with the right label too. SENT_U and SENT_L count whole sentences.";

export const scoresOf = (scores: Scores | undefined) =>
  scores ? [scores.uas, scores.las, scores.sent_u, scores.sent_l] : [];

export function MembersStep({ results, fitData }: { results: EnsembleResults; fitData: string }) {
  const { members, fit, test } = results.report;
  const shown = test?.standings ?? fit;
  const all = test ? [shown, fit] : [fit];
  const byMember = members.map((_, member) => all.flatMap((it) => scoresOf(it.members[member])));
  const top = (column: number) => Math.max(...byMember.map((row) => row[column] ?? 0));
  const bound = (name: "floor" | "ceiling") => all.flatMap((it) => scoresOf(it[name])).map(score);

  return (
    <Step
      id="members"
      title="Members, floor and ceiling"
      explanation={
        <>
          The <dfn>floor</dfn> counts a word as right if every member has it right, and the{" "}
          <dfn>ceiling</dfn> if any has. The gap between them is what weights can win or lose.
        </>
      }
    >
      <Conclusion>
        The members all find the right head for {score(shown.floor.uas)}% of the{" "}
        {test ? "test words" : `words of ${fitData}`}, the best member for {score(top(0))}%, and at
        least one for {score(shown.ceiling.uas)}%.
      </Conclusion>
      <Table
        caption={`Scores in percent. Weights are fitted on ${fitData}.`}
        groups={[
          ["", 1],
          ...all.map(
            (it) =>
              [`${it === fit ? "Fitted on" : "Tested on"} ${count(it.words, "word")}`, 4] as const,
          ),
        ]}
        columns={["Member", ...all.flatMap(() => SCORES)]}
        rows={members.map(({ name, tagger }, member) => [
          <>
            {member + 1}. {name} {tagger && <CellNote>tagger: {tagger}</CellNote>}
          </>,
          ...(byMember[member] ?? []).map((value, column) => (
            <Scored text={score(value)} best={value > 0 && value === top(column)} />
          )),
        ])}
        footer={[
          ["Floor", ...bound("floor")],
          ["Ceiling", ...bound("ceiling")],
        ]}
      />
      <TableDownloads table={tableOf(results, "members")} />
    </Step>
  );
}
