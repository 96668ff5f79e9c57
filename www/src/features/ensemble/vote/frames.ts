import type { TraceOf } from "treefold";
import { capitalised, count, list } from "../../../lib/format.ts";
import type { RowArc } from "../../../lib/step-through/arc-row.tsx";
import type { Bar } from "../../../lib/step-through/bars.tsx";
import {
  narrate as narrateSearch,
  type SpanningFrame,
} from "../../../lib/step-through/spanning-frames.ts";
import { amount, nameOf } from "../../../lib/text/word-names.ts";

/** A trace, with what its steps are called and where its weights came from. */
export interface TracedVote {
  words: readonly string[];
  names: readonly string[];
  trace: TraceOf<"vote">;
  /** Missing where a model weighs the votes in its own way. */
  formula?: { rates: number[][]; exponent: number };
}

export interface VoteFrame extends SpanningFrame {
  tally?: { title: string; bars: Bar[] };
}

const DECIMALS = 3;

export const weighs = (weight: number) => amount(weight, DECIMALS);

/** The heads that were proposed for a word, which counts from 1. */
export function candidates({ arcs, weights, ballots }: TracedVote["trace"], word: number) {
  return arcs.flatMap(([head, dependent], arc) => {
    const voters = [...ballots.keys()].filter((member) => ballots[member]?.[word - 1] === head);
    const stands = dependent === word && voters.length > 0;
    return stands ? [{ head, voters, weight: weights[arc] ?? 0 }] : [];
  });
}

export type Candidate = ReturnType<typeof candidates>[number];

export const heaviestFirst = (all: Candidate[]) => all.toSorted((a, b) => b.weight - a.weight);

function ballotFrames({ words, names, trace: { ballots } }: TracedVote): VoteFrame[] {
  return ballots.map((heads, member) => {
    const differing = [...heads.keys()].filter((word) => heads[word] !== ballots[0]?.[word]);
    const which = list(differing.map((word) => nameOf(words, word + 1)));
    let text = `${names[member]} differs from ${names[0]} on ${differing.length > 4 ? count(differing.length, "word") : which}.`;
    if (differing.length === 0) text = `${names[member]} proposes the same tree as ${names[0]}.`;
    if (member === 0) {
      text = `Each parser proposes a tree, and each of its arcs is a vote. This is the tree of ${names[0]}.`;
    }
    const arcs = heads.map((from, word): RowArc => ({
      from,
      to: word + 1,
      look: differing.includes(word) ? "fresh" : "held",
    }));
    return { text, arcs, rings: [], active: differing.map((word) => word + 1) };
  });
}

/** How an arc's weight comes about. */
export function sum(
  { trace, formula }: TracedVote,
  word: number,
  { voters, weight }: Candidate,
): string {
  if (formula) {
    const power = formula.exponent > 1 ? "²³⁴⁵⁶⁷⁸⁹".charAt(formula.exponent - 2) : "";
    const terms = voters.map((member) => weighs(formula.rates[member]?.[word - 1] ?? 0) + power);
    return `${terms.join(" + ")} = ${weighs(weight)}`;
  }
  const votes = voters.flatMap((member) => trace.votes[member]?.[word - 1] ?? []);
  if (votes.length === 0) return `the model weighs that at ${weighs(weight)}`;
  const total = votes.reduce((a, b) => a + b);
  const penalised = total - weight > 0.001 ? `, or ${weighs(weight)} after a penalty` : "";
  if (votes.length === 1) return weighs(total) + penalised;
  return `${votes.map(weighs).join(" + ")} = ${weighs(total)}${penalised}`;
}

/** Which of two candidates or more is ahead. */
function standing(words: readonly string[], counted: Candidate[]): string {
  const [best, second] = heaviestFirst(counted);
  if (!best || !second) return "";
  const [leader, rival] = [nameOf(words, best.head), nameOf(words, second.head)];
  if (best.weight === second.weight) return ` So ${leader} ties with ${rival}.`;
  const narrowly = weighs(best.weight) === weighs(second.weight) ? ", by less than 0.001" : "";
  if (best === counted.at(-1)) return ` So ${leader} leads${narrowly}.`;
  return ` So ${leader} still leads with ${weighs(best.weight)}${narrowly}.`;
}

function countingFrames(vote: TracedVote): VoteFrame[] {
  const { words, names, trace } = vote;
  const leaders: RowArc[] = [];
  return words.flatMap((_, index) => {
    const word = index + 1;
    const all = candidates(trace, word);
    const [best, second] = heaviestFirst(all);
    const frames = all.map((candidate, counted): VoteFrame => {
      const who = list(candidate.voters.map((member) => names[member] ?? ""));
      const verb = candidate.voters.length === 1 ? "attaches" : "attach";
      const sofar = all.slice(0, counted + 1);
      const heaviest = Math.max(...sofar.map(({ weight }) => weight));
      const arcs = sofar.map(({ head, weight }): RowArc => ({
        from: head,
        to: word,
        look: weight === heaviest ? "fresh" : "offered",
        label: weighs(weight),
      }));
      const bars = all.map(({ head, weight }, place) => ({
        name: nameOf(words, head),
        to: place <= counted ? weight / (best?.weight ?? 0) || 0 : 0,
        text: place <= counted ? weighs(weight) : "",
        chosen: place <= counted && weight === heaviest,
      }));
      return {
        text: `${second || names.length === 1 ? who : "All"} ${verb} ${nameOf(words, word)} to ${nameOf(words, candidate.head)}: ${sum(vote, word, candidate)}.${counted > 0 ? standing(words, sofar) : ""}`,
        arcs: [...leaders, ...arcs],
        rings: [],
        active: [word],
        tally: { title: `Heads for ${nameOf(words, word)}`, bars },
      };
    });
    if (best) leaders.push({ from: best.head, to: word, look: "held" });
    return frames;
  });
}

/** The search is told in full only where the heaviest arcs are not a tree already. */
function searchFrames({ words, trace }: TracedVote): VoteFrame[] {
  const weights = words.map((): (number | undefined)[] => []);
  for (const [arc, [head, word]] of trace.arcs.entries()) {
    const row = weights[word - 1] ?? [];
    row[head] = trace.weights[arc];
  }
  const frames = narrateSearch(words, weights, trace, DECIMALS);
  const isPlain = trace.events.every(({ kind }) => kind === "choose" || kind === "keep");
  return isPlain ? frames.filter((_, at) => at === 0 || at === frames.length - 1) : frames;
}

export function narrate(vote: TracedVote): VoteFrame[] {
  // A step may begin with a member's name.
  return [ballotFrames, countingFrames, searchFrames]
    .flatMap((frames) => frames(vote))
    .map((frame) => ({ ...frame, text: capitalised(frame.text) }));
}
