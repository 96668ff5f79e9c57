import { useMemo, useState } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import type { System } from "../parsers/systems.ts";
import { comparison } from "../parsers/state.ts";
import { TRAIN } from "../run/actions.ts";
import { Awaiting } from "../run/awaiting.tsx";
import { Select } from "../ui/fields.tsx";
import { Reading, Step } from "../ui/step.tsx";
import { disputedWords, examplesOf, inOrder, type Order, ORDERS, readExample } from "./examples.ts";
import { Pager } from "./pager.tsx";
import { chosenSystem, SystemSelect } from "./system-select.tsx";
import { TreeViewer } from "./tree-viewer.tsx";

export function TreesStep() {
  const summary = comparison.summary.value;
  const system = chosenSystem(summary?.systems);
  return (
    <Step
      id="trees"
      title="Trees"
      explanation={
        <>
          Each arrow runs from a head to its dependent. The predicted tree stands above the words,
          and the treebank’s own, the <dfn>gold</dfn> tree, hangs below them. Put another parser in
          its place to see where the two disagree.
        </>
      }
    >
      {summary && system ? (
        <Browser summary={summary} system={system} />
      ) : (
        <Awaiting run={comparison} action={TRAIN} result="test sentences as trees" />
      )}
    </Step>
  );
}

function Browser({ summary, system }: { summary: ComparisonSummary; system: System }) {
  const [against, setAgainst] = useState("gold");
  const [wantedOrder, setOrder] = useState<Order>("file");
  const [position, setPosition] = useState(1);

  const others = summary.systems.filter((other) => other !== system);
  const rival = others.find(({ name }) => name === against);
  const order = wantedOrder === "disputed" && !rival ? "file" : wantedOrder;
  const examples = useMemo(
    () => inOrder(examplesOf(summary, system, rival), order),
    [summary, system, rival, order],
  );
  const example = examples[position - 1];

  return (
    <>
      <div class="controls">
        <SystemSelect systems={summary.systems} />
        {others.length > 0 && (
          <Select
            label="Against"
            value={rival?.name ?? "gold"}
            options={["gold", ...others.map(({ name }) => name)].map((name) => [name, name])}
            onChange={setAgainst}
          />
        )}
        <Select
          label="Order"
          value={order}
          options={ORDERS.filter(([order]) => rival ?? order !== "disputed")}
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
          <TreeViewer sentence={example} name={example.id} highlighted={disputedWords(example)} />
          <p class="note">
            Sentence ID: <bdi>{example.id}</bdi>
          </p>
        </>
      )}
    </>
  );
}
