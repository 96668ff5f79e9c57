import { useState } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import type { Annotation } from "treefold/dep-tree";
import { toConllu } from "../../../../../pkg/src/dep-tree/conllu.ts";
import { Select } from "../../../lib/controls/fields.tsx";
import { count, maybeScore } from "../../../lib/format.ts";
import { Conclusion } from "../../../lib/step.tsx";
import { Table } from "../../../lib/tables.tsx";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { asFile } from "../../../state/files/read.ts";
import type { Attempt } from "../../../state/storage/schema.ts";
import { TreeViewer } from "../../tree-viewer/index.ts";
import { goldOf } from "../examples.ts";

interface Props {
  summary: ComparisonSummary;
  /** Of the test sentence. */
  index: number;
  attempt: Attempt;
}

const YOU = "you";

/** The student's scores among the parsers', and where the student's tree is wrong. */
export function Standings({ summary, index, attempt }: Props) {
  const [against, setAgainst] = useState("gold");
  const sentence = summary.sentences[index];
  const forms = sentence?.forms ?? [];
  const gold = sentence && goldOf(sentence);
  const own = { name: YOU, heads: attempt.heads, labels: attempt.labels };
  const parsers = summary.systems.flatMap(({ name, trees }) => {
    const tree = trees[index];
    return tree ? [{ name, heads: tree.heads, labels: tree.labels }] : [];
  });

  const { value: rows, problem } = useAnswer(() => {
    const file = (tree: Annotation) => asFile(toConllu({ forms, tree }));
    const scored = async (tree: Annotation & { name: string }) => {
      const { uas, las } = await treefold.evaluate(file(gold ?? tree), file(tree));
      return { name: tree.name, uas, las };
    };
    return Promise.all([own, ...parsers].map(scored));
  }, [summary, index, attempt]);
  const [mine, ...theirs] = rows ?? [];
  if (!rows || !mine) return <Pending problem={problem} waiting="Scoring…" />;

  function standing(metric: "uas" | "las"): string {
    const leads = theirs.map((row) => Math.sign((mine?.[metric] ?? 0) - row[metric]));
    const number = (sign: number) => leads.filter((lead) => lead === sign).length;
    return `you beat ${number(1)}, tie with ${number(0)} and lose to ${number(-1)}`;
  }
  const ranked = rows.toSorted((a, b) => b.las - a.las || b.uas - a.uas);
  return (
    <>
      <Conclusion>
        Of {count(theirs.length, "parser")}, {standing("uas")} by heads. With labels,{" "}
        {standing("las")}.
      </Conclusion>
      <Table
        caption={`Scores on these ${count(forms.length, "word")}, in percent. One sentence says little about a parser.`}
        columns={["Annotator", "UAS", "LAS"]}
        rows={ranked.map(({ name, uas, las }) =>
          [name, maybeScore(uas), maybeScore(las)].map((text) =>
            name === YOU ? <strong key={text}>{text}</strong> : text,
          ),
        )}
      />
      <Select
        label="Your tree against"
        value={against}
        options={["gold", ...parsers.map(({ name }) => name)].map((name) => [name, name])}
        onChange={setAgainst}
      />
      <TreeViewer
        name="my-tree"
        sentence={{ forms, tree: own, gold, rival: parsers.find(({ name }) => name === against) }}
      />
    </>
  );
}
