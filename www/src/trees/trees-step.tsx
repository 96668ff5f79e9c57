import { useMemo, useState } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import type { System } from "../parsers/systems.ts";
import { comparison } from "../parsers/state.ts";
import { TRAIN } from "../run/actions.ts";
import { Awaiting } from "../run/awaiting.tsx";
import { Select } from "../ui/fields.tsx";
import { Reading, Step } from "../ui/step.tsx";
import { listExamples, type Order, ORDERS, readExample } from "./examples.ts";
import { Pager } from "./pager.tsx";
import { TreeViewer } from "./tree-viewer.tsx";

export function TreesStep() {
  const summary = comparison.summary.value;
  const lastSystem = summary?.systems.at(-1);
  return (
    <Step
      id="trees"
      title="Trees"
      explanation={
        <>
          Each arrow runs from a head to its dependent. The predicted tree stands above the words,
          and the treebank’s own, the <dfn>gold</dfn> tree, hangs below them.
        </>
      }
    >
      {summary && lastSystem ? (
        <Browser summary={summary} fallback={lastSystem} />
      ) : (
        <Awaiting run={comparison} action={TRAIN} result="test sentences as trees" />
      )}
    </Step>
  );
}

function Browser({ summary, fallback }: { summary: ComparisonSummary; fallback: System }) {
  const [chosen, setChosen] = useState<string>();
  const [order, setOrder] = useState<Order>("file");
  const [position, setPosition] = useState(1);

  const system = summary.systems.find(({ name }) => name === chosen) ?? fallback;
  const examples = useMemo(() => listExamples(summary, system, order), [summary, system, order]);
  const example = examples[position - 1];

  return (
    <>
      <div class="controls">
        <Select
          label="Parser"
          value={system.name}
          options={summary.systems.map(({ name }) => [name, name])}
          onChange={setChosen}
        />
        <Select
          label="Order"
          value={order}
          options={ORDERS}
          onChange={(next) => {
            setOrder(next);
            setPosition(1);
          }}
        />
        <Pager position={position} total={examples.length} onChange={setPosition} />
      </div>
      {example && (
        <>
          <div aria-live="polite">
            <Reading>{readExample(example)}</Reading>
          </div>
          <p class="sentence" dir="auto">
            {example.forms.join(" ")}
          </p>
          <TreeViewer sentence={example} name={example.id} />
          <p class="note">
            Sentence ID: <bdi>{example.id}</bdi>
          </p>
        </>
      )}
    </>
  );
}
