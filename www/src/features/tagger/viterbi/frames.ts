import type { TraceOf } from "treefold";
import { count, integer } from "../../../lib/format.ts";
import type { Bar } from "../../../lib/step-through/bars.tsx";
import { nameOf, quote } from "../../../lib/text/word-names.ts";

type Trace = TraceOf<"viterbi">;
type Event<Kind> = Extract<Trace["events"][number], { kind: Kind }>;
export type State = Event<"word">["states"][number];

export interface Column {
  word: string;
  known: boolean;
  /** Best first. */
  states: State[];
  /** The state on the best path. */
  winner: State | undefined;
}

export interface ViterbiFrame {
  text: string;
  /** The word in question, from 0. */
  focus: number;
  /** How many words have their states. */
  reached: number;
  /** The best path is known from this word on. */
  settled: number;
  evidence?: { title: string; bars: Bar[] };
}

const MOST_BARS = 5;

export const tagName = ({ tag_names }: Trace, tag: number | undefined) =>
  tag_names[tag ?? -1] ?? "start";

export const pointsTo = (state: State, earlier: State) =>
  state.tags[0] === earlier.tags[1] && state.tags[1] === earlier.tags[2];

/** Puts a trace into words and columns. */
export function narrate(words: readonly string[], trace: Trace) {
  const columns: Column[] = [];
  const name = (tag: number | undefined) => tagName(trace, tag);
  const opening =
    "The tagger reads one word at a time. For each pair of last two tags it keeps only the best way to get there: a state.";
  const frames: ViterbiFrame[] = [{ text: opening, focus: 0, reached: 0, settled: Infinity }];
  let [lookup, evidence]: [string, ViterbiFrame["evidence"]] = ["", undefined];

  for (const [index, event] of trace.events.entries()) {
    const focus = columns.length;
    const word = words[focus] ?? "";
    const add = (text: string) =>
      frames.push({ text, focus, reached: columns.length, settled: Infinity, evidence });
    if (event.kind === "known") {
      const seen = event.counts.reduce((sum, [, times]) => sum + times, 0);
      const only = event.counts.length === 1 && name(event.counts[0]?.[0]);
      lookup = `Training saw ${quote(word)} ${seen === 1 ? "once" : `${integer(seen)} times`}, ${only ? `only as ${only}` : `with ${event.counts.length} different tags`}. `;
      const bars = barsOf(trace, event.counts, seen, integer);
      evidence = { title: `The tags of ${quote(word)} in training`, bars };
    } else if (event.kind === "ending") {
      const next = trace.events[index + 1];
      // A longer ending that the same words share says the same.
      if (event.ending && next?.kind === "ending" && next.words === event.words) continue;
      const bars = barsOf(trace, [...event.shares.entries()], 1, percent);
      const basis = event.ending ? `the ending ${quote(event.ending)}` : "all rare words";
      [lookup, evidence] = ["", { title: `The guess for ${quote(word)}, from ${basis}`, bars }];
      add(guessText(word, event, bars[0], next?.kind !== "ending"));
    } else if (event.kind === "word") {
      const states = event.states.toSorted((a, b) => b.score - a.score);
      const path = [trace.tags[focus - 1] ?? trace.tag_names.length, trace.tags[focus]];
      const winner = states.find(({ tags }) => tags[1] === path[0] && tags[2] === path[1]);
      columns.push({ word, known: lookup !== "", states, winner });
      add(
        (lookup || `The guess for ${quote(word)} now meets the tags before it. `) +
          statesText(trace, states),
      );
    }
  }

  for (const [focus, { states, winner }] of [...columns.entries()].reverse()) {
    const how =
      focus === columns.length - 1
        ? "The sentence is over. The state that ends it best makes"
        : "The back-pointer makes";
    const upset =
      winner === states[0] ? "" : " That state was not in the lead: what follows decided.";
    const done = focus === 0 ? " Every word has its tag." : "";
    const text = `${how} ${nameOf(words, focus + 1)} ${name(trace.tags[focus])}.${upset}${done}`;
    frames.push({ text, focus, reached: columns.length, settled: focus });
  }
  return { columns, frames };
}

const percent = (share: number) => `${Math.round(100 * share)}%`;

function barsOf(trace: Trace, amounts: [number, number][], all: number, write: typeof percent) {
  const largest = amounts.toSorted((a, b) => b[1] - a[1]).slice(0, MOST_BARS);
  return largest.map(([tag, amount], rank): Bar => {
    return { name: tagName(trace, tag), to: amount / all, text: write(amount), chosen: rank === 0 };
  });
}

function guessText(word: string, event: Event<"ending">, top: Bar | undefined, last: boolean) {
  const lead = `${top?.name ?? ""} leads with ${top?.text ?? ""}.`;
  const end = last ? " The tagger knows no longer ending." : "";
  if (event.ending) {
    return `The ending ${quote(event.ending)} occurs on ${count(event.words, "rare word")}, and now ${lead}${end}`;
  }
  const kind = /^\p{Uppercase}/u.test(word) ? "with a capital" : "without a capital";
  const basis = event.words > 0 ? `rare words ${kind}` : "all words";
  return `Training never saw ${quote(word)}, so the tagger guesses. Among ${basis}, ${lead}${end}`;
}

function statesText(trace: Trace, states: readonly State[]): string {
  const [, before, tag] = states[0]?.tags ?? [];
  const where =
    before === trace.tag_names.length ? "at the start" : `after ${tagName(trace, before)}`;
  const best = `${tagName(trace, tag)} ${where}`;
  if (states.length === 1) return `There is one state: ${best}.`;
  const pruned = states.filter((state) => state.pruned).length;
  const cut =
    pruned > 0 ? `, and ${pruned} ${pruned === 1 ? "is" : "are"} too unlikely to keep` : "";
  return `Of its ${states.length} states, the best is ${best}${cut}.`;
}
