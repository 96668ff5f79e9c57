import { useMemo } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import { Select } from "../../lib/controls/fields.tsx";
import { download, DownloadButton } from "../../lib/downloads.tsx";
import { Awaiting } from "../../lib/runs/run-bar.tsx";
import { Step } from "../../lib/step.tsx";
import { comparison, type System, TRAIN } from "../../state/comparison.ts";
import { examplesOf, predictedSentences } from "./examples.ts";
import { against } from "./state.ts";
import { chosenSystem, SystemSelect } from "./system-select.tsx";
import { TreeBrowser } from "./tree-browser.tsx";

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
          its place to see where the two disagree. The tags come from the taggers, and not from the
          parser.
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
  const examples = useMemo(() => examplesOf(summary, system, rival), [summary, system, rival]);
  const saveAll = () => {
    const name = system.name.match(/\w+/g)?.join("-") ?? "parser";
    download(`test.${name}.conllu`, predictedSentences(summary, system).join(""));
  };

  return (
    <TreeBrowser
      examples={examples}
      download={<DownloadButton text={`All test trees of ${system.name}`} onClick={saveAll} />}
    >
      <SystemSelect systems={summary.systems} />
      {others.length > 0 && (
        <Select
          label="Against"
          value={rival?.name ?? "gold"}
          options={["gold", ...others.map(({ name }) => name)].map((name) => [name, name])}
          onChange={(name) => (against.value = name)}
        />
      )}
    </TreeBrowser>
  );
}
