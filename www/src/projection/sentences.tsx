import { useState } from "preact/hooks";
import type { ProjectionSummary } from "treefold";
import { directionOf, Word } from "../trees/marked-line.tsx";
import { Pager } from "../trees/pager.tsx";
import { score } from "../ui/format.ts";

/** Pages through the target's sentences, with each word's tag and its share of the vote. */
export function Sentences({ sentences }: Pick<ProjectionSummary, "sentences">) {
  const [position, setPosition] = useState(1);
  const sentence = sentences[position - 1] ?? sentences[0];
  if (!sentence) return null;
  return (
    <>
      <div class="controls">
        <h3>Sentences, the best covered first</h3>
        <Pager position={position} total={sentences.length} onChange={setPosition} />
      </div>
      <ul class="tagged" dir={directionOf(sentence.forms)} aria-label="Tagged words">
        {sentence.forms.map((form, word) => {
          const share = Math.round(sentence.confidence[word] ?? 0);
          return (
            <li key={word} style={{ "--share": `${share}%` }}>
              <Word form={form} /> <strong>{sentence.upos[word]}</strong>{" "}
              <span class="note">{share}%</span>
            </li>
          );
        })}
      </ul>
      <p class="note">
        Under each tag is its share of the evidence. Sentence <bdi>{sentence.id}</bdi> has a
        coverage of {score(sentence.coverage)}%.
      </p>
    </>
  );
}
