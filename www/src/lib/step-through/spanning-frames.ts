import type { TraceOf } from "treefold";
import { capitalised, list } from "../format.ts";
import { amount, nameOf } from "../text/word-names.ts";
import type { Ring, RowArc } from "./arc-row.tsx";

type Trace = Pick<TraceOf<"spanning-tree">, "arcs" | "events">;

export interface SpanningFrame {
  text: string;
  arcs: RowArc[];
  rings: Ring[];
  /** The words in question. */
  active: readonly number[];
  /** The cycle that this step contracts, and whether the root is by now the last resort. */
  contraction?: { cycle: string; shunsRoot: boolean };
}

/** With more arcs than this, their weights would hide each other. */
const MOST_LABELLED = 25;

/** Follows a trace's events, and keeps count of what they have chosen and contracted so far. */
class Narrator {
  readonly frames: SpanningFrame[] = [];
  /** Each node's arc. */
  readonly #chosen = new Map<number, number>();
  readonly #members = new Map<number, number[]>();
  /** The cycles that are contracted now. */
  readonly #closed = new Set<number>();

  #hasRestarted = false;

  constructor(
    private readonly words: readonly string[],
    private readonly weights: Weights,
    private readonly trace: Trace,
    private readonly decimals: number,
  ) {}

  open(): void {
    const labelled = this.trace.arcs.length <= MOST_LABELLED;
    const all = this.trace.arcs.map((_, arc) => ({
      ...this.#draw(arc, "offered"),
      ...(!labelled && { label: "" }),
    }));
    const text =
      "Each arrow is a possible arc from a head to a word, and has a weight. The search wants the tree whose arcs weigh the most.";
    this.#add(text, [], all);
  }

  choose(node: number, offers: [number, number][], arc: number): void {
    const weight = offers.find(([offer]) => offer === arc)?.[1] ?? 0;
    const { from, to } = this.#draw(arc, "fresh");
    const [head, word, full] = [this.#name(from), this.#name(to), this.#weight(arc)];
    const shunned = offers.some(([, other]) => other > weight) ? ", the root aside" : "";
    const text = this.#members.has(node)
      ? `The best way into ${this.#name(node)}${shunned && `${shunned},`} is from ${head} to ${word}: it weighs ${this.#amount(full)}, less ${this.#amount(full - weight)} for what it would replace, which makes ${this.#amount(weight)}.`
      : `${word} takes its heaviest arc${shunned}: ${this.#amount(weight)}, from ${head}.`;
    const drawn = offers.map(([offer, net]) =>
      this.#draw(offer, offer === arc ? "fresh" : "offered", net),
    );
    this.#add(text, this.#wordsOf(node), drawn);
    this.#chosen.set(node, arc);
  }

  contract(node: number, members: number[]): void {
    this.#members.set(node, members);
    this.#closed.add(node);
    const names = list(members.map((member) => this.#name(member)));
    this.#add(
      `The arcs of ${names} go round in a circle, which no tree allows. They contract into one node, ${this.#name(node)}, which needs a way in.`,
      [],
    );
    const frame = this.frames.at(-1);
    if (frame) frame.contraction = { cycle: this.#name(node), shunsRoot: this.#hasRestarted };
  }

  /** A cycle keeps its arc, so the nodes that it enters give up theirs. */
  expand(node: number, yielding: number[]): void {
    const arc = this.#chosen.get(node) ?? 0;
    const drawn = [this.#draw(arc, "fresh")];
    const opened = [node, ...yielding.filter((inner) => this.#members.has(inner))];
    for (const inner of yielding) {
      drawn.push(this.#draw(this.#chosen.get(inner) ?? 0, "dropped"));
      this.#chosen.delete(inner);
    }
    for (const cycle of opened) this.#closed.delete(cycle);
    const [{ from, to } = { from: 0, to: 0 }, ...dropped] = drawn;
    const lost =
      dropped.length === 1
        ? `its arc from ${this.#name(dropped[0]?.from ?? 0)} goes`
        : `${dropped.length} arcs go`;
    const cycles = list(opened.map((cycle) => this.#name(cycle)));
    this.#add(
      `Now ${cycles} ${opened.length === 1 ? "expands" : "expand"}. The way in from ${this.#name(from)} gives ${this.#name(to)} its head, so ${lost}, and that breaks the circle.`,
      [to],
      drawn,
    );
  }

  restart(): void {
    this.#add(
      "This tree has more than one root. The search starts again, and takes an arc from the root only as a last resort.",
      [0],
    );
    this.#chosen.clear();
    this.#members.clear();
    this.#hasRestarted = true;
  }

  close(): void {
    const total = [...this.#chosen.values()].reduce((sum, arc) => sum + this.#weight(arc), 0);
    // After a restart a heavier tree has been on show.
    this.#add(
      `Every word has one head and no circle is left. This is the best tree${this.#hasRestarted ? " with one root" : ""}, and it weighs ${this.#amount(total)}.`,
      [],
    );
  }

  #add(text: string, active: readonly number[], special: RowArc[] = []): void {
    const inner = new Set([...this.#closed].flatMap((cycle) => this.#members.get(cycle) ?? []));
    const held = [...this.#chosen]
      .map(([node, arc]) => this.#draw(arc, inner.has(node) ? "cycle" : "held"))
      .filter(({ from, to }) => !special.some((arc) => arc.from === from && arc.to === to));
    const rings = [...this.#closed]
      .filter((cycle) => !inner.has(cycle))
      .map((cycle) => ({ name: this.#letter(cycle), places: this.#wordsOf(cycle) }));
    this.frames.push({ text: capitalised(text), arcs: [...held, ...special], rings, active });
  }

  #draw(arc: number, look: RowArc["look"], weight = this.#weight(arc)): RowArc {
    const [from = 0, to = 0] = this.trace.arcs[arc] ?? [];
    return { from, to, look, label: this.#amount(weight) };
  }

  #amount(weight: number): string {
    return amount(weight, this.decimals);
  }

  #weight(arc: number): number {
    const [head = 0, dependent = 0] = this.trace.arcs[arc] ?? [];
    return this.weights[dependent - 1]?.[head] ?? 0;
  }

  #wordsOf(node: number): number[] {
    return this.#members.get(node)?.flatMap((member) => this.#wordsOf(member)) ?? [node];
  }

  #letter(cycle: number): string {
    const rank = cycle - this.words.length;
    return rank <= 26 ? String.fromCharCode(64 + rank) : String(rank);
  }

  #name(node: number): string {
    return node > this.words.length ? `cycle ${this.#letter(node)}` : nameOf(this.words, node);
  }
}

export function narrate(
  words: readonly string[],
  weights: Weights,
  trace: Trace,
  decimals = 2,
): SpanningFrame[] {
  const narrator = new Narrator(words, weights, trace, decimals);
  narrator.open();
  for (const [index, event] of trace.events.entries()) {
    if (event.kind === "choose") narrator.choose(event.node, event.offers, event.arc);
    if (event.kind === "contract") narrator.contract(event.node, event.members);
    if (event.kind === "restart") narrator.restart();
    if (event.kind === "keep" && event.node > words.length) {
      const yielding = [];
      for (const next of trace.events.slice(index + 1)) {
        if (next.kind !== "yield") break;
        yielding.push(next.node);
      }
      narrator.expand(event.node, yielding);
    }
  }
  narrator.close();
  return narrator.frames;
}

/** A row for each word, and in it a weight for each head, the root first. */
export type Weights = TraceOf<"arc-weights">["weights"];
