import type { TransferSummary } from "treefold";
import { Downloads } from "../../../lib/downloads.tsx";
import { interval, margin, maybeScore, score } from "../../../lib/format.ts";
import { Conclusion, Notes, Step } from "../../../lib/step.tsx";
import { CellNote, Scored, Table } from "../../../lib/tables.tsx";
import { TRAINING } from "./figure.ts";
import { transfer } from "./state.ts";

const KINDS = [
  ["multi", "MULTI"],
  ["single", "SINGLE"],
  ["single_kl", "KL"],
] as const;

export function TargetsStep({ summary }: { summary: TransferSummary }) {
  const { languages, gold, proj } = summary;
  const columns = [
    ...KINDS.map(([kind, title]) => ({ title, own: gold[kind], rival: proj[kind] })),
    ...KINDS.map(([kind, title]) => ({ title, own: proj[kind], rival: gold[kind] })),
  ];
  const scores = (target: number) =>
    columns.map(({ own, rival }) => {
      // Results that an earlier release stored have no intervals.
      const ends = own.intervals?.[target];
      return (
        <>
          <Scored
            text={maybeScore(own.uas[target])}
            best={(own.uas[target] ?? NaN) >= (rival.uas[target] ?? NaN)}
            by={own.sources[target]}
          />{" "}
          {ends && <CellNote>{interval(ends)}</CellNote>}
        </>
      );
    });

  return (
    <Step
      id="targets"
      run={transfer}
      title="Does tagging the training data help?"
      source="Table 2"
      explanation={
        <>
          <dfn>MULTI</dfn> trains on all the other languages. <dfn>SINGLE</dfn> takes the one that
          does best on the target’s test data, so it is an upper bound. <dfn>KL</dfn> takes the one
          whose tag sequences look most like the target’s, which needs no trees.
        </>
      }
    >
      <Conclusion>{conclusion(summary)}</Conclusion>
      <Table
        caption="UAS in percent, after the source’s name and over its 95% interval. The better training tags are bold. Each score is one run."
        groups={[
          ["", 2],
          [`Trained on gold tags (${TRAINING.gold})`, KINDS.length],
          [`Trained on PROJ tags (${TRAINING.proj})`, KINDS.length],
        ]}
        columns={["Target", "PROJ tags right", ...columns.map(({ title }) => title)]}
        rows={languages.map((name, target) => [
          name,
          maybeScore(summary.tagging_accuracy[target]),
          ...scores(target),
        ])}
        footer={[
          ["Mean", "", ...columns.map(({ own }) => maybeScore(own.mean))],
          [`Best for #/${languages.length}`, "", ...columns.map(({ own }) => own.best_for)],
        ]}
      />
      <Notes notes={summary.notes} />
      <Downloads of={{ kind: "transfer", summary }} table="targets" />
    </Step>
  );
}

function conclusion({ languages, gold, proj }: TransferSummary): string {
  for (const [kind, title] of KINDS) {
    const [withGold, withProj] = [gold[kind].mean, proj[kind].mean];
    if (withGold === undefined || withProj === undefined) continue;
    return (
      `Training on PROJ tags gives ${title} a mean of ${score(withProj)}% UAS, ` +
      `${margin(withProj, withGold)} training on gold tags, and does at least as well for ` +
      `${proj[kind].best_for} of ${languages.length} languages.`
    );
  }
  return "The means come once every target is scored.";
}
