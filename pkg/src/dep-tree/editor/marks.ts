// Who gave each value and what may be wrong with it, as the scene shows that. It needs no browser.
import type { Edge, Node, Scene, Tag } from "../scene.ts";
import { type EditableColumn, FIELDS, type WordEdit, type WordValues } from "./edits.ts";

/** What the host knows of one value. A value may have several marks. */
export interface WordMark {
  /** Counts from 1. */
  readonly word: number;
  readonly column: EditableColumn;
  /** A person `set` it, or a model `guessed` it. It may also be `doubtful`, or a likely `slip`. */
  readonly kind: "set" | "guessed" | "doubtful" | "slip";
  readonly message?: string;
}

/** Why no filling of the blanks can make the arcs one tree. */
export interface TreeFault {
  readonly kind: "cycle" | "roots";
  /** Those of the cycle, or all the roots. They count from 1. */
  readonly words: readonly number[];
}

export function faultsOf(heads: readonly (number | undefined)[]): TreeFault[] {
  const faults: TreeFault[] = [];
  // Each walk up the tree ends at a word that it has passed, or that an earlier walk has.
  const walkOf = new Map<number, number>();
  for (let start = 1; start <= heads.length; start++) {
    const path: number[] = [];
    let word = start;
    for (; word > 0 && !walkOf.has(word); word = heads[word - 1] ?? 0) {
      walkOf.set(word, start);
      path.push(word);
    }
    if (walkOf.get(word) !== start) continue;
    faults.push({ kind: "cycle", words: path.slice(path.indexOf(word)).sort((a, b) => a - b) });
  }
  const roots = heads.flatMap((head, word) => (head === 0 ? [word + 1] : []));
  return roots.length > 1 ? [...faults, { kind: "roots", words: roots }] : faults;
}

export function describeFault({ kind, words }: TreeFault, forms: readonly string[]): string {
  const names = new Intl.ListFormat("en-GB").format(words.map((it) => `“${forms[it - 1] ?? ""}”`));
  return kind === "cycle"
    ? `${names} form a cycle. Give one of them another head.`
    : `${names} are ${words.length === 2 ? "both" : "all"} roots. A tree has only one.`;
}

export const isWarning = ({ kind }: WordMark) => kind === "doubtful" || kind === "slip";

/** A warning without a message still says what it is about. */
export function messageOf(mark: WordMark): string {
  const warning = mark.kind === "slip" ? "a likely slip" : "doubtful";
  return mark.message ?? (isWarning(mark) ? `${FIELDS[mark.column].name}: ${warning}.` : "");
}

/** What was said of the old values no longer holds. */
export function marksAfter(marks: readonly WordMark[], { word, changes }: WordEdit): WordMark[] {
  const given = Object.entries(changes).filter(([, value]) => value !== null && value !== "");
  return [
    ...marks.filter((mark) => mark.word !== word || !(mark.column in changes)),
    ...given.map(([column]): WordMark => ({ word, column: column as EditableColumn, kind: "set" })),
  ];
}

/** A warning has a sign as well as a colour. */
function signed(text: string, kinds: readonly string[]): string {
  if (kinds.includes("fault") || kinds.includes("slip")) return `! ${text}`;
  return kinds.includes("doubtful") ? `${text} ?` : text;
}

/** The scene with `rows` under each word, `_` for each blank, and the marks as class names. */
export function markedScene(
  scene: Scene,
  words: readonly WordValues[],
  rows: readonly EditableColumn[],
  marks: readonly WordMark[],
  faults: readonly TreeFault[],
): Scene {
  const kindsOf = (word: number, column: EditableColumn): string[] =>
    marks.filter((it) => it.word === word + 1 && it.column === column).map(({ kind }) => kind);

  function markedNode(node: Node): Node {
    const { word = -1, tags } = node;
    const values = words[word];
    if (!values) return node;
    const columns = rows.map((it) => (it === "upos" && !values.upos && values.xpos ? "xpos" : it));
    const shown: string[] = ["head", "deprel", ...columns];
    // A warning about a column that has no row goes on the first row.
    const unseen = marks
      .filter((it) => it.word === word + 1 && isWarning(it) && !shown.includes(it.column))
      .map(({ kind }) => kind);
    const own = columns.flatMap((column, row) => {
      const kinds = [...kindsOf(word, column), ...(row === 0 ? unseen : [])];
      const mark = column === "upos" && values.upos ? tags[0]?.mark : undefined;
      const classes = [`of-${column}`, ...kinds].join(" ");
      const texts = column === "feats" ? values.feats.split("|") : [values[column]];
      return texts.map((text): Tag => ({ text: signed(text || "_", kinds), mark, classes }));
    });
    return { ...node, classes: kindsOf(word, "form").join(" "), tags: [...own, ...tags.slice(1)] };
  }

  function markedEdge(edge: Edge): Edge {
    const word = scene.nodes[edge.dependent]?.word ?? -1;
    const fault = faults.some(({ words }) => words.includes(word + 1)) ? ["fault"] : [];
    const [line, label] = [[...kindsOf(word, "head"), ...fault], kindsOf(word, "deprel")];
    return {
      ...edge,
      label: signed(edge.label || "_", [...line, ...label]),
      classes: { line: line.join(" "), label: ["of-deprel", ...label, ...fault].join(" ") },
    };
  }
  return { ...scene, nodes: scene.nodes.map(markedNode), upper: scene.upper.map(markedEdge) };
}
