import { useMemo, useState } from "preact/hooks";
import { Checkbox } from "../../../lib/controls/fields.tsx";
import { Pager } from "../../../lib/controls/pager.tsx";
import { count } from "../../../lib/format.ts";
import { MarkedLine } from "../../../lib/text/sentence-line.tsx";
import { TreeViewer } from "../../tree-viewer/index.ts";
import type { Example } from "../examples.ts";
import type { Item } from "./aspect.ts";

const PAGE = 5;

interface Match {
  example: Example;
  /** Counting from 1. */
  marked: number[];
}

/** Finds the sentences of words that are counted, in rising order, through all the examples. */
function matchesOf(examples: readonly Example[], words: readonly number[]): Match[] {
  let [start, next] = [0, 0];
  return examples.flatMap((example) => {
    const [end, first] = [start + example.forms.length, next];
    while ((words[next] ?? end) < end) next++;
    const marked = words.slice(first, next).map((word) => word - start + 1);
    start = end;
    return marked.length > 0 ? { example, marked } : [];
  });
}

/** The sentences that hold an item's words, a few at a time, and the tree of one of them. */
export function Matches({ item, examples }: { item: Item; examples: readonly Example[] }) {
  const [onlyWrong, setOnlyWrong] = useState(true);
  const words = (onlyWrong ? item.wrong : undefined) ?? item.words;
  const matches = useMemo(() => matchesOf(examples, words), [examples, words]);
  const [place, setPlace] = useState({ words, position: 1 });
  const position = place.words === words ? place.position : 1;
  const goTo = (position: number) => setPlace({ words, position });
  const first = position - ((position - 1) % PAGE);
  const match = matches[position - 1];

  return (
    <>
      <div class="controls">
        <div aria-live="polite" aria-atomic="true">
          <h3>{item.title}</h3>
          <p class="note">
            {count(words.length, "word")}
            {words === item.wrong && " with a wrong head or label"}, in{" "}
            {count(matches.length, "sentence")}
          </p>
        </div>
        {item.wrong && <Checkbox label="Errors only" checked={onlyWrong} onChange={setOnlyWrong} />}
        {match && <Pager position={position} total={matches.length} onChange={goTo} />}
      </div>
      {match && (
        <>
          <ol class="matches">
            {matches.slice(first - 1, first - 1 + PAGE).map((listed, index) => (
              <li key={first + index}>
                <button
                  type="button"
                  aria-current={listed === match}
                  onClick={() => goTo(first + index)}
                >
                  <span class="note">{first + index}</span>
                  <MarkedLine forms={listed.example.forms} marked={listed.marked} />
                </button>
              </li>
            ))}
          </ol>
          <TreeViewer
            sentence={match.example}
            name={match.example.id}
            output={match.example.predictedConllu}
            highlighted={match.marked}
          />
          <p class="note">
            Sentence ID: <bdi>{match.example.id}</bdi>
          </p>
        </>
      )}
    </>
  );
}
