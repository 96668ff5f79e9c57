import { useState } from "preact/hooks";
import { Checkbox, Select } from "../../../lib/controls/fields.tsx";
import { count } from "../../../lib/format.ts";
import { Conclusion } from "../../../lib/step.tsx";
import { Table } from "../../../lib/tables.tsx";
import { SentenceLine } from "../../../lib/text/sentence-line.tsx";
import { useAttempt } from "../../../lib/use-answer.tsx";
import { dismiss, dismissed, restore, suspectInView } from "../../../state/suspects.ts";
import { TreeViewer } from "../../tree-viewer/index.ts";
import { analysisOf, goldOf, nameOfHead, predictedOf } from "../analysis.ts";
import { describeSuspect, doubtsHead, odds, type Suspect } from "./conclusions.ts";
import { correct, keyOf } from "./correcting.ts";

const KINDS = [
  ["any", "head or label"],
  ["head", "the head"],
  ["label", "only the label"],
] as const;

export function Suspects({ suspects }: { suspects: readonly Suspect[] }) {
  const [kind, setKind] = useState<(typeof KINDS)[number][0]>("any");
  const [wanted, setWanted] = useState("");
  const [showsDismissed, setShowsDismissed] = useState(false);
  const [attempt, problem] = useAttempt();
  const isDismissed = (suspect: Suspect) => dismissed.value.has(keyOf(suspect));

  const labels = [...new Set(suspects.map(({ gold_label }) => gold_label))]
    .filter((label) => label !== "_")
    .sort();
  const label = labels.includes(wanted) ? wanted : "";
  const shown = suspects.filter(
    (suspect) =>
      (kind === "any" || doubtsHead(suspect) === (kind === "head")) &&
      (label === "" || suspect.gold_label === label) &&
      isDismissed(suspect) === showsDismissed,
  );
  // One that has left the list hands its place to the next.
  const place = suspects.findIndex((suspect) => keyOf(suspect) === suspectInView.value);
  const current = suspects.slice(Math.max(place, 0)).find((it) => shown.includes(it)) ?? shown[0];
  const setChosen = (suspect: Suspect | undefined) =>
    (suspectInView.value = suspect && keyOf(suspect));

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
        {(showsDismissed || suspects.some(isDismissed)) && (
          <Checkbox
            label="Show the dismissed"
            checked={showsDismissed}
            onChange={setShowsDismissed}
          />
        )}
        <span class="note" aria-live="polite">
          {count(shown.length, "suspect")}
        </span>
      </div>
      {current && (
        <>
          <SuspectList all={suspects} shown={shown} current={current} onChoose={setChosen} />
          <Trees suspect={current} />
          <div class="controls downloads">
            {!showsDismissed && (
              <button type="button" onClick={() => attempt(() => correct(current, shown))}>
                Correct in the editor
              </button>
            )}
            <button
              type="button"
              onClick={() => {
                setChosen(current);
                (showsDismissed ? restore : dismiss)(keyOf(current));
              }}
            >
              {showsDismissed ? "Suspect it again" : "Mine is right"}
            </button>
          </div>
          {problem}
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

const PAGE = 8;

interface Props {
  all: readonly Suspect[];
  /** Those that pass the filters. */
  shown: readonly Suspect[];
  current: Suspect;
  onChoose: (suspect: Suspect | undefined) => void;
}

/** The page of the list that holds the current suspect. */
export function SuspectList({ all, shown, current, onChoose }: Props) {
  const position = shown.indexOf(current);
  const first = position - (position % PAGE);
  const page = shown.slice(first, first + PAGE);
  const go = (text: string, to: number) => (
    <button
      type="button"
      class="small"
      onClick={() => onChoose(shown.at(to < shown.length ? to : 0))}
    >
      {text}
    </button>
  );

  const row = (suspect: Suspect) => {
    const { forms } = analysisOf(suspect.gold_tree);
    const arc = (label: string, head: number) =>
      head === 0 && label === "root"
        ? "the root"
        : `${label === "_" ? "dependent" : label} of ${nameOfHead(forms, head)}`;
    return [
      <label class="field check">
        <input
          type="radio"
          name="suspect"
          checked={suspect === current}
          onChange={() => onChoose(suspect)}
        />
        {all.indexOf(suspect) + 1}. <bdi>{suspect.form}</bdi>
      </label>,
      arc(suspect.gold_label, suspect.gold_head),
      arc(suspect.label, suspect.head),
      odds(suspect),
      <bdi>{suspect.place}</bdi>,
    ];
  };

  return (
    <>
      <Table
        caption={`Suspects ${first + 1} to ${first + page.length}. Choose one to see both trees.`}
        columns={["Rank and word", "The treebank", "The ensemble", "Odds", "File and line"]}
        rows={page.map(row)}
      />
      <div class="controls downloads">
        {go("Previous suspect", position - 1)}
        {go("Next suspect", position + 1)}
        {go("Previous page", first > 0 ? first - PAGE : -1)}
        {go("Next page", first + PAGE)}
      </div>
    </>
  );
}
