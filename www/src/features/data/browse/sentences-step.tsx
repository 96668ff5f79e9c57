import { useEffect, useRef } from "preact/hooks";
import type { Profile } from "treefold";
import { count } from "../../../lib/format.ts";
import { Problem, Step } from "../../../lib/step.tsx";
import { TreeViewer } from "../../tree-viewer/index.ts";
import type { Results } from "./results.ts";
import { isSearching, SearchFields } from "./search-fields.tsx";
import { foundIn, SentenceList } from "./sentence-list.tsx";
import { results } from "./state.ts";

export function SentencesStep({ profile }: { profile: Profile }) {
  const asked = results.value;
  useEffect(() => {
    asked.want([0]);
    return () => asked.want([]);
  }, [asked]);
  const shown = useLatest(asked.totals.value && asked);
  const total = shown?.totals.value?.sentences ?? 0;

  return (
    <Step
      id="sentences"
      title="Sentences"
      explanation={
        <>
          Pick a sentence to see its tree. A search finds the words that meet all its conditions, in
          capitals or not. A star at either end stands for any letters, as in <code>*ing</code>.
        </>
      }
    >
      <SearchFields profile={profile} />
      {asked.problem.value && <Problem>{asked.problem.value}</Problem>}
      <p class="conclusion" aria-live="polite">
        {shown ? describeResults(shown) : "Searching…"}
      </p>
      {shown && total > 0 && (
        <>
          <SentenceList results={shown} total={total} />
          <Selected results={shown} />
        </>
      )}
    </Step>
  );
}

/** Holds on to a value until the next has come, so that the page does not jump at every key. */
function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  return (latest.current = value ?? latest.current);
}

function describeResults({ totals, query }: Results): string {
  const { words = 0, sentences = 0 } = totals.value ?? {};
  if (!isSearching(query)) return `All ${count(sentences, "sentence")}.`;
  if (words === 0) return "No word meets all these conditions.";
  return `Found ${count(words, "word")} in ${count(sentences, "sentence")}.`;
}

function Selected({ results }: { results: Results }) {
  const match = useLatest(results.row(results.selected.value));
  if (!match) return null;
  return (
    <>
      <p class="note">
        From <bdi>{match.place}</bdi>
      </p>
      <TreeViewer
        sentence={match.conllu}
        name={`${match.role}-${match.number}`}
        highlighted={foundIn(match)}
      />
    </>
  );
}
