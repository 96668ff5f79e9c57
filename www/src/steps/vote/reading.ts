import { count, list } from "../../ui/format.ts";
import { nameOf } from "../words.ts";
import { candidates, type Election, heaviestFirst, weighs } from "./frames.ts";

export function reading({ words, trace }: Election, gold?: readonly number[]): string {
  const contests = trace.heads.flatMap((head, index) => {
    const all = heaviestFirst(candidates(trace, index + 1));
    const winner = all.find((candidate) => candidate.head === head);
    const rival = all.find((candidate) => candidate !== winner);
    return winner && rival ? [{ word: index + 1, winner, rival }] : [];
  });
  const lead = ({ winner, rival }: (typeof contests)[number]) => winner.weight - rival.weight;
  const [closest] = contests.toSorted((a, b) => Math.abs(lead(a)) - Math.abs(lead(b)));
  if (!closest) return "Every word has only one head on offer, so the weights decide nothing.";

  const { word, winner, rival } = closest;
  const roots = trace.heads.filter((head) => head === 0).length;
  const right = trace.heads.filter((head, index) => head === gold?.[index]).length;
  const upset = lead(closest) < 0 ? ", for the sake of the tree" : "";
  const reason = lead(closest) === 0 ? ", a tie" : upset;
  const facts = [
    ...(roots > 1 ? [count(roots, "root")] : []),
    ...(gold ? [`${right} of ${words.length} heads right`] : []),
  ];
  const tree = facts.length > 0 ? `; the tree has ${list(facts)}` : "";
  return `The closest of ${count(contests.length, "contest")} is for ${nameOf(words, word)}, which goes to ${nameOf(words, winner.head)} with ${weighs(winner.weight)} against ${weighs(rival.weight)} for ${nameOf(words, rival.head)}${reason}${tree}.`;
}
