import { useState } from "preact/hooks";
import type { Combination, EnsembleReport, VotedWord } from "treefold";
import { Select } from "../../../lib/controls/fields.tsx";
import { Pager } from "../../../lib/controls/pager.tsx";
import { count, score } from "../../../lib/format.ts";
import { Conclusion } from "../../../lib/step.tsx";
import { nameOfMember } from "../../../state/ensemble/results.ts";
import { TreeViewer } from "../../tree-viewer/index.ts";
import { goldOf, nameOfHead, predictedOf } from "../analysis.ts";
import {
  type Candidate,
  explainHead,
  overruled,
  penalised,
  penaltyCauses,
  ranked,
  type SentenceVotes,
  weightText,
} from "./explain-head.ts";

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

interface CombinedSentencesProps {
  report: EnsembleReport;
  combination: Combination;
  plain: boolean;
}

/** The combined text, a sentence and a word at a time. The place stays when the weights change. */
export function CombinedSentences({ report, combination, plain }: CombinedSentencesProps) {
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

interface CandidatesProps {
  report: EnsembleReport;
  voting: SentenceVotes;
  position: number;
}

/** Each head that one word could have had, with its voters and its weight. */
export function Candidates({ report, voting, position }: CandidatesProps) {
  const { forms, words, goldHeads, plain } = voting;
  const word = words[position - 1];
  if (!word) return null;
  const heaviest = Math.max(...word.candidates.map(({ raw_weight }) => raw_weight));

  return (
    <ul class="candidates" aria-label="Proposed heads">
      {ranked(word).map((candidate) => {
        const { head, label, weight, raw_weight, votes } = candidate;
        const won = head === word.head;
        return (
          <li key={head} class={won ? "won" : undefined}>
            <p>
              <strong>{nameOfHead(forms, head)}</strong> as <bdi>{label}</bdi>{" "}
              {won && <span class="badge">won</span>}{" "}
              {head === goldHeads?.[position - 1] && <span class="badge gold">gold head</span>}
            </p>
            <div class="weight" aria-hidden="true">
              <span class="lost" style={{ width: `${(100 * raw_weight) / (heaviest || 1)}%` }} />
              <span style={{ width: `${(100 * weight) / (heaviest || 1)}%` }} />
            </div>
            <p class="note">
              {count(votes.length, "vote")}
              {!plain && `, weight ${weightText(weight)}${penaltiesOf(candidate)}`}
              {won &&
                word.confidence !== undefined &&
                `, confidence ${score(word.confidence * 100)}%`}
            </p>
            <ul class="votes">
              {votes.map((vote) => (
                <li key={vote.member}>
                  <bdi>{nameOfMember(report, vote.member)}</bdi>
                  <span class="note">
                    <bdi>{vote.label}</bdi>
                    {!plain && vote.weight !== undefined && ` · ${weightText(vote.weight)}`}
                  </span>
                </li>
              ))}
            </ul>
          </li>
        );
      })}
    </ul>
  );
}

function penaltiesOf(candidate: Candidate): string {
  const causes = penaltyCauses(candidate);
  return causes && ` (${weightText(candidate.raw_weight)} before a penalty, because ${causes})`;
}
