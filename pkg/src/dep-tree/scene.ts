// What is to be drawn, before anything has a size: the same for the screen and for TikZ.
import {
  cell,
  DEPREL,
  DEPS,
  FORM,
  HEAD,
  ID,
  isToken,
  isWord,
  rowsOf,
  UPOS,
  valueOf,
  XPOS,
} from "./conllu.ts";
import type { Annotation, ConlluRow, Sentence } from "./sentence.ts";
import type { Link } from "./stack-arcs.ts";
import { type TreePosition, treePositionsOf } from "./tree-positions.ts";
import { type ArcVerdict, hasWrongTag, isBlank, judgeArc } from "./verdict.ts";

export interface Tag {
  text: string;
  mark?: "wrong-tag" | "gold-tag" | "first-tag" | "second-tag";
  /** The editor's class names. */
  classes?: string;
}

/** A word or an empty node. */
export interface Node {
  row: ConlluRow;
  form: string;
  /** Counts from 0. An empty node has none. */
  word?: number;
  tags: Tag[];
  /** The editor's class names for the form. */
  classes?: string;
}

/** An arc between nodes. `first` and `second` are two trees that differ, with no gold to judge. */
export interface Edge extends Link, TreePosition {
  label: string;
  role: "predicted" | "gold" | "first" | "second" | "enhanced";
  verdict: ArcVerdict;
  /** The editor's class names. */
  classes?: { line: string; label: string };
}

export interface Scene {
  nodes: Node[];
  /** Multiword tokens, with their first and last nodes. */
  tokens: { form: string; first: number; last: number }[];
  upper: Edge[];
  lower: Edge[];
  /** The enhanced arcs that the file's basic tree does not have. */
  enhanced: Edge[];
}

const WRONG_HEAD_SIGNS = { predicted: "×", first: "Δ", second: "Δ", gold: "", enhanced: "" };

export function sceneOf(sentence: Sentence, withEnhanced: boolean): Scene {
  const { forms, tree, gold, rival } = sentence;
  const rows = rowsOf(sentence);
  const nodes = rows
    .filter((row) => !isToken(row))
    .map((row): Node => {
      if (!isWord(row)) return { row, form: cell(row, FORM), tags: [{ text: valueOf(row, UPOS) }] };
      const word = Number(row[ID]) - 1;
      return { row, word, form: forms[word] ?? "", tags: tagsOf(sentence, word) };
    })
    .map((node) => {
      const tags = node.tags.filter(({ text }) => text);
      const xpos = valueOf(node.row, XPOS);
      return { ...node, tags: tags.length === 0 && xpos ? [{ text: xpos }] : tags };
    });
  const byId = new Map(nodes.map(({ row }, node) => [cell(row, ID), node]));

  function edges(own: Annotation, role: Edge["role"], other: Annotation | undefined): Edge[] {
    return treePositionsOf(own.heads).flatMap((place, word) => {
      if (own.heads[word] === undefined) return [];
      const [dependent = 0, head] = [word + 1, own.heads[word]].map((id) => byId.get(`${id}`));
      const verdict = judgeArc({ tree: own, gold: other }, word);
      const sign = verdict === "wrong-head" ? WRONG_HEAD_SIGNS[role] : "";
      const relation = own.labels?.[word] ?? "";
      const label = `${sign} ${isBlank(relation) ? "" : relation}`.trim();
      return { ...place, dependent, head, label, role, verdict };
    });
  }
  const [upper, lower = []] =
    rival && !gold
      ? [edges(tree, "first", rival), edges(rival, "second", tree)]
      : [
          edges(tree, "predicted", gold),
          rival ? edges(rival, "predicted", gold) : gold && edges(gold, "gold", tree),
        ];

  const tokens = rows.filter(isToken).flatMap((row) => {
    const [first = Infinity, last = -1] = cell(row, ID)
      .split("-")
      .map((id) => byId.get(id));
    return first <= last ? { form: cell(row, FORM), first, last } : [];
  });
  const enhanced = withEnhanced ? enhancedEdges(nodes, byId, lower) : [];
  return { nodes, tokens, upper, lower, enhanced };
}

/** The upper tree's tag, then each other tree's that is new. */
function tagsOf({ tree, gold, rival }: Sentence, word: number): Tag[] {
  const tag = (own: Annotation, other: Annotation | undefined, mark: Tag["mark"]): Tag => ({
    text: own.upos?.[word] ?? "",
    mark: hasWrongTag({ tree: own, gold: other }, word) ? mark : undefined,
  });
  const tags = [gold ? tag(tree, gold, "wrong-tag") : tag(tree, rival, "first-tag")];
  if (rival) tags.push(gold ? tag(rival, gold, "wrong-tag") : tag(rival, tree, "second-tag"));
  if (gold && tags.some(({ mark }) => mark)) {
    tags.push({ text: gold.upos?.[word] ?? "", mark: "gold-tag" });
  }
  return tags.filter(({ text }, row) => tags.findIndex((tag) => tag.text === text) === row);
}

function enhancedEdges(nodes: Node[], byId: Map<string, number>, lower: Edge[]): Edge[] {
  // A node has room under it for one root's stem.
  const stems = new Set(lower.filter((edge) => edge.head === undefined).map((e) => e.dependent));
  return nodes.flatMap(({ row }, dependent) =>
    extraDependencies(row).flatMap(([id = "", ...relation]): Edge | [] => {
      const head = byId.get(id);
      if (id === "0" ? stems.has(dependent) : head === undefined || head === dependent) return [];
      if (id === "0") stems.add(dependent);
      const place = { depth: 0, nonProjective: false };
      return {
        ...place,
        dependent,
        head,
        label: relation.join(":"),
        role: "enhanced",
        verdict: "right",
      };
    }),
  );
}

/** Those of DEPS that HEAD and DEPREL do not repeat, each split at its colons. */
export function extraDependencies(row: ConlluRow): string[][] {
  const basic = `${cell(row, HEAD)}:${cell(row, DEPREL)}`;
  const dependencies = valueOf(row, DEPS).split("|");
  return dependencies.filter((text) => text && text !== basic).map((text) => text.split(":"));
}

/** What a sentence has that a legend or a control may want to name. */
export type TreeFeature = "multiword" | "empty" | "enhanced" | "non-projective";

export function featuresOf(sentence: Sentence): TreeFeature[] {
  const { nodes, tokens, upper, lower } = sceneOf(sentence, false);
  const found: [TreeFeature, boolean][] = [
    ["multiword", tokens.length > 0],
    ["empty", nodes.some(({ word }) => word === undefined)],
    ["enhanced", nodes.some(({ row }) => extraDependencies(row).length > 0)],
    ["non-projective", [...upper, ...lower].some(({ nonProjective }) => nonProjective)],
  ];
  return found.filter(([, isThere]) => isThere).map(([feature]) => feature);
}
