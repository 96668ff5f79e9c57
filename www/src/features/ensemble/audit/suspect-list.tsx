import { Table } from "../../../lib/tables.tsx";
import { analysisOf, nameOfHead } from "../analysis.ts";
import { odds, type Suspect } from "./conclusions.ts";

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
