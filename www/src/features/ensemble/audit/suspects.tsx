import { useState } from "preact/hooks";
import { Select } from "../../../lib/controls/fields.tsx";
import { count } from "../../../lib/format.ts";
import { Conclusion } from "../../../lib/step.tsx";
import { SentenceLine } from "../../../lib/text/sentence-line.tsx";
import { TreeViewer } from "../../tree-viewer/index.ts";
import { goldOf, predictedOf } from "../analysis.ts";
import { describeSuspect, doubtsHead, type Suspect } from "./conclusions.ts";
import { SuspectList } from "./suspect-list.tsx";

const KINDS = [
  ["any", "head or label"],
  ["head", "the head"],
  ["label", "only the label"],
] as const;

export function Suspects({ suspects }: { suspects: readonly Suspect[] }) {
  const [kind, setKind] = useState<(typeof KINDS)[number][0]>("any");
  const [wanted, setWanted] = useState("");
  const [chosen, setChosen] = useState<Suspect>();

  const labels = [...new Set(suspects.map(({ gold_label }) => gold_label))]
    .filter((label) => label !== "_")
    .sort();
  const label = labels.includes(wanted) ? wanted : "";
  const shown = suspects.filter(
    (suspect) =>
      (kind === "any" || doubtsHead(suspect) === (kind === "head")) &&
      (label === "" || suspect.gold_label === label),
  );
  const current = chosen && shown.includes(chosen) ? chosen : shown[0];

  return (
    <>
      <div class="controls">
        <Select label="In doubt" value={kind} options={KINDS} onChange={setKind} />
        <Select
          label="Label in the treebank"
          value={label}
          options={[["", "any"], ...labels.map((name) => [name, name] as const)]}
          onChange={setWanted}
        />
        <span class="note" aria-live="polite">
          {count(shown.length, "suspect")}
        </span>
      </div>
      {current && (
        <>
          <SuspectList all={suspects} shown={shown} current={current} onChoose={setChosen} />
          <Trees suspect={current} />
        </>
      )}
    </>
  );
}

/** The treebank's tree is a rival here and not gold, since either of the two may be wrong. */
function Trees({ suspect }: { suspect: Suspect }) {
  const rival = predictedOf(suspect.tree, "the ensemble");
  const tree = { ...goldOf(suspect.gold_tree, rival), name: "the treebank" };
  return (
    <>
      <div aria-live="polite">
        <Conclusion>{describeSuspect(suspect, tree.forms)}</Conclusion>
      </div>
      <SentenceLine forms={tree.forms} marked={[suspect.word]} />
      <TreeViewer
        sentence={{ forms: tree.forms, tree, rival, conllu: suspect.gold_tree }}
        name={`suspect-${suspect.sentence}-${suspect.word}`}
        output={suspect.gold_tree}
        highlighted={[suspect.word]}
      />
    </>
  );
}
