import type { VotedWord } from "treefold";
import { count } from "../../../lib/format.ts";
import { nameOfHead } from "../analysis.ts";

export type Candidate = VotedWord["candidates"][number];

/** The votes on one sentence. Words count from 1. */
export interface SentenceVotes {
  forms: readonly string[];
  words: readonly VotedWord[];
  goldHeads?: readonly (number | undefined)[] | undefined;
  /** Each vote counts as one. */
  plain: boolean;
}

/** The winner, and the other candidates from the heaviest down. */
export function ranked({ head, candidates }: VotedWord): Candidate[] {
  const rank = (candidate: Candidate) => Number(candidate.head === head);
  return candidates.toSorted((a, b) => rank(b) - rank(a) || b.weight - a.weight);
}

/** A heavier head that lost for the tree's sake. */
export function overruled(word: VotedWord): Candidate | undefined {
  const [winner, rival] = ranked(word);
  return winner && rival && rival.weight > winner.weight ? rival : undefined;
}

/** A head that would have been the heavier but for a penalty. */
export function penalised(word: VotedWord): Candidate | undefined {
  const [winner, ...rivals] = ranked(word);
  if (!winner || winner.votes.length === 0 || overruled(word)) return undefined;
  return rivals.find(({ raw_weight }) => raw_weight > winner.raw_weight);
}

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Each label that was penalised, and why. It may be one that lost to the arc's own label. */
export function penaltyCauses({ unseen_labels, repeated_labels }: Candidate): string {
  const unseen = alternatives.format(unseen_labels);
  const repeated = alternatives.format(repeated_labels);
  const causes = [
    unseen && `the fitting data never has ${unseen} between these two tags`,
    repeated && `it would be a second ${repeated} of that head`,
  ];
  return causes.filter(Boolean).join(", and ");
}

export const weightText = (weight: number) => weight.toFixed(3);

/** Why a word got its head, and whether that is right. */
export function explainHead(voting: SentenceVotes, position: number): string {
  const word = voting.words[position - 1];
  if (!word) return "";
  return [cause(voting, position, word), compareWithGold(voting, position, word)].join(" ").trim();
}

function cause({ forms, words, plain }: SentenceVotes, position: number, word: VotedWord): string {
  const [winner, rival] = ranked(word);
  if (!winner) return "";
  const name = (head: number) => nameOfHead(forms, head);
  const size = ({ votes, weight }: Candidate) =>
    plain ? count(votes.length, "vote") : weightText(weight);
  const attaches = `${name(position)} attaches to ${name(winner.head)}`;
  const voters = winner.votes.length;

  if (!rival) {
    if (voters === 0) return `${attaches}, for the tree’s sake: every voter attaches it to itself.`;
    return `${attaches}: ${voters === 1 ? "the only voter says" : `all ${voters} voters say`} so.`;
  }
  if (overruled(word)) {
    const root = words.findIndex(({ head }) => head === 0) + 1;
    const fault =
      rival.head === 0
        ? `the sentence has its root in ${name(root)}, and may have only one`
        : `that word hangs below ${name(position)}, so the arc would close a cycle`;
    if (voters === 0) {
      return `${attaches}, which nobody proposed, for the tree’s sake. The votes favour ${name(rival.head)}, but ${fault}.`;
    }
    const standing = size(rival) === size(winner) ? "weighs as much" : "weighs more";
    return `${attaches} for the tree’s sake. The arc from ${name(rival.head)} ${standing}, ${size(rival)} against ${size(winner)}, but ${fault}.`;
  }
  const fallen = penalised(word);
  if (fallen) {
    return `${attaches} through a penalty. The arc from ${name(fallen.head)} fell from ${weightText(fallen.raw_weight)} to ${size(fallen)}, below ${size(winner)}, because ${penaltyCauses(fallen)}.`;
  }
  if (plain && voters === rival.votes.length) {
    return `${attaches}: it ties with ${name(rival.head)} at ${size(winner)}, and a tie goes to the members that are listed earlier.`;
  }
  const outnumbered =
    voters < rival.votes.length
      ? `, though it has ${count(voters, "vote")} to ${rival.votes.length}`
      : "";
  return `${attaches}: that arc ${plain ? "has" : "weighs"} ${size(winner)} against ${size(rival)} for ${name(rival.head)}${outnumbered}.`;
}

function compareWithGold(
  { forms, goldHeads }: SentenceVotes,
  position: number,
  word: VotedWord,
): string {
  const gold = goldHeads?.[position - 1];
  if (gold === undefined) return "";
  if (gold === word.head) return "The gold tree has the same head.";
  const proposed = word.candidates.some(({ head }) => head === gold);
  return `The gold tree has ${nameOfHead(forms, gold)}${proposed ? "" : ", which nobody proposed"}.`;
}
