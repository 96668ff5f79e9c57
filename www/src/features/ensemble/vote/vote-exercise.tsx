import type { ComponentChildren } from "preact";
import { list } from "../../../lib/format.ts";
import type { RowArc } from "../../../lib/step-through/arc-row.tsx";
import { type Choice, type Question, Quiz } from "../../../lib/step-through/quiz.tsx";
import { nameOf } from "../../../lib/text/word-names.ts";
import {
  type Candidate,
  candidates,
  sum,
  type TracedVote,
  type VoteFrame,
  weighs,
} from "./frames.ts";

interface Props {
  vote: TracedVote;
  draw: (frame: VoteFrame) => ComponentChildren;
}

/** For each word on which the parsers differ, the student predicts the head that wins. */
export function VoteExercise({ vote, draw }: Props) {
  const { words, names, trace, formula } = vote;
  const proposals = words.map((_, index) => candidates(trace, index + 1));
  const questions = proposals.flatMap((all, index): Question | [] => {
    const word = index + 1;
    const winner = all.find(({ head }) => head === trace.heads[index]);
    if (all.length < 2 || !winner) return [];
    const arcs = proposals.flatMap((heads, at) =>
      heads.map(({ head }): RowArc => {
        const other = heads.length > 1 ? "offered" : "held";
        return { from: head, to: at + 1, look: at === index ? "fresh" : other };
      }),
    );
    function voter(member: number): string {
      const weight = (formula?.rates ?? trace.votes)[member]?.[index];
      return `${names[member] ?? ""}${weight === undefined ? "" : ` (${weighs(weight)})`}`;
    }
    const rule = formula
      ? ` The rates stand in brackets, and the exponent is ${formula.exponent}.`
      : "";
    return {
      prompt: `Which head does ${nameOf(words, word)} get in the winning tree?${rule}`,
      picture: draw({ text: "", arcs, rings: [], active: [word] }),
      answer: all.map((candidate): Choice => ({
        text: `${nameOf(words, candidate.head)}, from ${list(candidate.voters.map(voter))}`,
        isRight: candidate === winner || candidate.weight === winner.weight,
        reason: reasonOf(vote, word, candidate, winner, all),
      })),
    };
  });
  const none = "The parsers agree on every head here. Take another sentence.";
  return <Quiz key={JSON.stringify(trace)} questions={questions} none={none} />;
}

function reasonOf(
  vote: TracedVote,
  word: number,
  chosen: Candidate,
  winner: Candidate,
  all: Candidate[],
): string {
  const tally = `The votes for ${nameOf(vote.words, chosen.head)}: ${sum(vote, word, chosen)}.`;
  const cause = "a cycle or a root too many";
  if (chosen === winner) {
    return all.some(({ weight }) => weight > winner.weight)
      ? `${tally} A heavier head would have made ${cause}.`
      : `${tally} No head weighs more.`;
  }
  if (chosen.weight === winner.weight) {
    return `${tally} It ties with ${nameOf(vote.words, winner.head)}, which the search took.`;
  }
  return chosen.weight > winner.weight
    ? `${tally} That is more than the winner has, but beside the other words’ heads it would make ${cause}.`
    : `${tally} Another head weighs more.`;
}
