import { useMemo } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import { Select } from "../../lib/controls/fields.tsx";
import { Pager } from "../../lib/controls/pager.tsx";
import { download, DownloadButton } from "../../lib/downloads.tsx";
import { Awaiting } from "../../lib/runs/run-bar.tsx";
import { Conclusion, Step } from "../../lib/step.tsx";
import { SentenceLine } from "../../lib/text/sentence-line.tsx";
import { comparison, type System, TRAIN } from "../../state/comparison.ts";
import { TreeViewer } from "../tree-viewer/index.ts";
import {
  describeExample,
  disputedWords,
  examplesOf,
  inOrder,
  predictedSentences,
  writtenForm,
} from "./examples.ts";
import { against, ORDERS, wantedOrder, wantedPosition } from "./state.ts";
import { chosenSystem, SystemSelect } from "./system-select.tsx";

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
  const others = summary.systems.filter((other) => other !== system);
  const rival = others.find(({ name }) => name === against.value);
  const order = wantedOrder.value === "disputed" && !rival ? "file" : wantedOrder.value;
  const examples = useMemo(
    () => inOrder(examplesOf(summary, system, rival), order),
    [summary, system, rival, order],
  );
  const position = Math.min(wantedPosition.value, examples.length);
  const example = examples[position - 1];
  const saveAll = () => {
    const name = system.name.match(/\w+/g)?.join("-") ?? "parser";
    download(`test.${name}.conllu`, predictedSentences(summary, system).join(""));
  };

  return (
    <>
      <div class="controls aligned">
        <SystemSelect systems={summary.systems} />
        {others.length > 0 && (
          <Select
            label="Against"
            value={rival?.name ?? "gold"}
            options={["gold", ...others.map(({ name }) => name)].map((name) => [name, name])}
            onChange={(name) => (against.value = name)}
          />
        )}
        <Select
          label="Order"
          value={order}
          options={ORDERS.filter(([order]) => rival ?? order !== "disputed")}
          onChange={(next) => {
            wantedOrder.value = next;
            wantedPosition.value = 1;
          }}
        />
      </div>
      {example && (
        <>
          <div class="paged">
            <Pager
              position={position}
              total={examples.length}
              onChange={(next) => (wantedPosition.value = next)}
            />
            <div aria-live="polite">
              <Conclusion>{describeExample(example)}</Conclusion>
            </div>
          </div>
          <SentenceLine {...writtenForm(example)} />
          <TreeViewer
            sentence={example}
            name={example.id}
            output={example.predictedConllu}
            highlighted={disputedWords(example)}
          />
          <div class="controls spread">
            <p class="note">
              Sentence ID: <bdi>{example.id}</bdi>
            </p>
            <DownloadButton text={`All test trees of ${system.name}`} onClick={saveAll} />
          </div>
        </>
      )}
    </>
  );
}
