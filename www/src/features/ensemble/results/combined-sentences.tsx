import { useState } from "preact/hooks";
import type { Combination, EnsembleReport, VotedWord } from "treefold";
import { Select } from "../../../lib/controls/fields.tsx";
import { Pager } from "../../../lib/controls/pager.tsx";
import { Conclusion } from "../../../lib/step.tsx";
import { TreeViewer } from "../../tree-viewer/index.ts";
import { goldOf, predictedOf } from "../analysis.ts";
import { Candidates } from "./candidates.tsx";
import { explainHead, overruled, penalised, ranked } from "./explain-head.ts";

/** Both count from 1. */
interface Place {
  sentence: number;
  word?: number;
}

const isDisputed = ({ candidates }: VotedWord) => candidates.length > 1;

function minorityWon(word: VotedWord): boolean {
  const [winner = 0, ...rivals] = ranked(word).map(({ votes }) => votes.length);
  return rivals.some((votes) => votes > winner);
}

const SOUGHT = {
  "the members disagree": isDisputed,
  "a minority won": minorityWon,
  "a lighter head won": overruled,
  "a penalty decided": penalised,
};

type Sought = keyof typeof SOUGHT;

/** The first such word after this one, going round the end of the text. */
function next(
  { sentences }: Combination,
  from: Required<Place>,
  sought: Sought,
): Place | undefined {
  for (let step = 0; step <= sentences.length; step++) {
    const index = (from.sentence - 1 + step) % sentences.length;
    const fits = (word: VotedWord, at: number) =>
      (step > 0 || at >= from.word) && SOUGHT[sought](word);
    const found = sentences[index]?.words.findIndex(fits) ?? -1;
    if (found >= 0) return { sentence: index + 1, word: found + 1 };
  }
  return undefined;
}

interface Props {
  report: EnsembleReport;
  combination: Combination;
  plain: boolean;
}

/** The combined text, a sentence and a word at a time. The place stays when the weights change. */
export function CombinedSentences({ report, combination, plain }: Props) {
  const [place, setPlace] = useState<Place>({ sentence: 1 });
  const [sought, setSought] = useState<Sought>("the members disagree");
  const [missed, setMissed] = useState<[Combination, Sought]>();

  const sentence = Math.min(place.sentence, combination.sentences.length);
  const voted = combination.sentences[sentence - 1];
  if (!voted) return null;
  const { words, conllu } = voted;
  const word = Math.min(place.word ?? Math.max(words.findIndex(isDisputed) + 1, 1), words.length);
  const tree = predictedOf(conllu, "ensemble");
  const gold = voted.gold === undefined ? undefined : goldOf(voted.gold, tree);
  const voting = { forms: tree.forms, words, goldHeads: gold?.heads, plain };

  function seek(): void {
    const found = next(combination, { sentence, word }, sought);
    if (found) setPlace(found);
    else setMissed([combination, sought]);
  }

  return (
    <>
      <div class="controls">
        <Select
          label="Words where"
          value={sought}
          options={(Object.keys(SOUGHT) as Sought[]).map((name) => [name, name])}
          onChange={setSought}
        />
        <button type="button" onClick={seek}>
          Find next
        </button>
        <span class="note" aria-live="polite">
          {missed?.[0] === combination &&
            missed[1] === sought &&
            "There is none with these weights."}
        </span>
        <Pager
          position={sentence}
          total={combination.sentences.length}
          onChange={(chosen) => setPlace({ sentence: chosen })}
        />
      </div>
      <TreeViewer
        sentence={{ forms: tree.forms, tree, gold, conllu }}
        name={`ensemble-${sentence}`}
        output={conllu}
        highlighted={[word]}
        onSelect={(chosen) => setPlace({ sentence, word: chosen })}
      />
      <div class="why" aria-live="polite">
        <Conclusion>{explainHead(voting, word)}</Conclusion>
      </div>
      <Candidates report={report} voting={voting} position={word} />
    </>
  );
}
