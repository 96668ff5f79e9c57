import type { EnsembleReport } from "treefold";
import { count, score } from "../../../lib/format.ts";
import { nameOfMember } from "../../../state/ensemble/results.ts";
import { nameOfHead } from "../analysis.ts";
import {
  type Candidate,
  penaltyCauses,
  ranked,
  type SentenceVotes,
  weightText,
} from "./explain-head.ts";

interface Props {
  report: EnsembleReport;
  voting: SentenceVotes;
  position: number;
}

/** Each head that one word could have had, with its voters and its weight. */
export function Candidates({ report, voting, position }: Props) {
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
