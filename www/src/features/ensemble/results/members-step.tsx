import { count, score } from "../../../lib/format.ts";
import type { Measure } from "../../../lib/gold.ts";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { TableDownloads, tableOf } from "../../../lib/table-downloads.tsx";
import { CellNote, Scored, Table } from "../../../lib/tables.tsx";
import type { EnsembleResults } from "../../../state/ensemble/results.ts";
import { nameOfMeasure } from "./measures.ts";

interface Props {
  results: EnsembleResults;
  fitData: string;
  measures: Record<"test" | "fit", Measure[]>;
}

export function MembersStep({ results, fitData, measures }: Props) {
  const { members, fit, test } = results.report;
  const shown = test?.standings ?? fit;
  const all = test ? [shown, fit] : [fit];
  const measuresIn = (it: typeof fit) => (it === fit ? measures.fit : measures.test);
  const columns = all.flatMap((it) => measuresIn(it).map((measure) => ({ it, measure })));
  const byMember = members.map((_, member) =>
    columns.map(({ it, measure }) => it.members[member]?.[measure] ?? 0),
  );
  const top = (column: number) => Math.max(...byMember.map((row) => row[column] ?? 0));
  const bound = (name: "floor" | "ceiling") =>
    columns.map(({ it, measure }) => score(it[name][measure]));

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
        caption={`Scores in percent. Weights are fitted on ${fitData}${measures.fit.includes("las") ? "" : ", where no word has a gold label"}.`}
        groups={[
          ["", 1],
          ...all.map(
            (it) =>
              [
                `${it === fit ? "Fitted on" : "Tested on"} ${count(it.words, "word")}`,
                measuresIn(it).length,
              ] as const,
          ),
        ]}
        columns={["Member", ...columns.map(({ measure }) => nameOfMeasure(measure))]}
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
