import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TreeSentence } from "treefold/dep-tree";
import { Select } from "../../../lib/controls/fields.tsx";
import { Conclusion } from "../../../lib/step.tsx";
import { Table } from "../../../lib/tables.tsx";
import { directionOf } from "../../../lib/text/sentence-line.tsx";
import { describeParses, percent, pick } from "./conclusion.ts";
import { differences, type Parsed } from "./parsing.ts";
import type { Outcome } from "./use-parses.ts";

interface Props {
  outcome: Outcome;
  /** Draws the chosen trees. */
  children: (trees: TreeSentence) => ComponentChildren;
}

/** One parser's tree, against another's or against its own before the tags were changed. */
export function Trees({ outcome, children }: Props) {
  const { words, now, before } = outcome;
  const [chosen, setChosen] = useState("");
  const [against, setAgainst] = useState("");
  const all = [now.model, ...now.members];
  const options = all.map(({ name }) => [name, name] as const);
  const shown = pick(now, chosen);
  const other = all.find(({ name }) => name === against);
  const earlier = before && { ...pick(before, shown.name), name: "with the tagger’s tags" };
  return (
    <>
      <div aria-live="polite">
        <Conclusion>{describeParses(outcome, shown)}</Conclusion>
      </div>
      {now.members.length > 0 && (
        <div class="controls aligned">
          <Select label="Parser" value={shown.name} options={options} onChange={setChosen} />
          <Select
            label="Against"
            value={other?.name ?? ""}
            options={[["", before ? "itself, with the tagger’s tags" : "nothing"], ...options]}
            onChange={setAgainst}
          />
        </div>
      )}
      {children({
        forms: words.map(({ form }) => form),
        tree: shown,
        rival: other ?? earlier,
        conllu: shown.conllu,
      })}
      {now.members.length > 0 && <Heads outcome={outcome} />}
    </>
  );
}

function Heads({ outcome: { words, now, before } }: { outcome: Outcome }) {
  function row(parsed: Parsed) {
    const marked = differences(parsed, before ? pick(before, parsed.name) : now.model);
    const cells = parsed.heads.map((head, word) => (
      <span key={word} class={marked.includes(word) ? "arc-cell wrong" : "arc-cell"}>
        {marked.includes(word) && "Δ "}
        <bdi>{words[head - 1]?.form ?? "root"}</bdi>
        <small>{parsed.labels[word]}</small>
      </span>
    ));
    return [parsed.name, ...cells];
  }
  const confidences = now.model.confidences.flatMap((confidence) => confidence ?? []).map(percent);
  const mark = before ? "has changed with your tags" : "differs from the ensemble’s";
  return (
    <div class={directionOf(words.map(({ form }) => form))}>
      <Table
        caption={`The head and the label that each parser gives each word. Δ marks an arc that ${mark}.`}
        columns={["Parser", ...words.map(({ form }, word) => <bdi key={word}>{form}</bdi>)]}
        rows={now.members.map(row)}
        footer={[
          row(now.model),
          ...(confidences.length > 0 ? [["confidence", ...confidences]] : []),
        ]}
      />
    </div>
  );
}
