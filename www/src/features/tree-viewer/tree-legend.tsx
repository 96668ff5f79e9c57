import type { TreeFeature, TreeSentence, WordMark } from "treefold/dep-tree";
import { showsEnhanced } from "./state.ts";

interface Props {
  trees: TreeSentence | undefined;
  features: readonly TreeFeature[];
  marks?: readonly WordMark[];
}

const MARK_NAMES: [kind: WordMark["kind"], example: string, name: string][] = [
  ["set", "obj", "Yours"],
  ["guessed", "obj", "The model’s guess"],
  ["doubtful", "obj ?", "Doubtful"],
  ["slip", "! obj", "Likely slip"],
];

const FEATURE_NAMES: Record<TreeFeature, string> = {
  "non-projective": "Non-projective arc",
  multiword: "Multiword token",
  empty: "Empty node",
  enhanced: "Enhanced arc",
};

/** Names only the marks that this sentence can have. */
export function TreeLegend({ trees, features, marks = [] }: Props) {
  const { tree, gold, rival } = trees ?? {};
  const drawn = features.filter((feature) => feature !== "enhanced" || showsEnhanced.value);
  const marked = MARK_NAMES.filter(([kind]) => marks.some((mark) => mark.kind === kind));
  if (!gold && !rival && drawn.length + marked.length === 0) return null;
  return (
    <ul class="legend">
      {tree?.name && (rival ?? gold) && (
        <li>
          <span>
            Above: <bdi>{tree.name}</bdi>. Below: <bdi>{(rival ?? gold)?.name ?? "gold"}</bdi>.
          </span>
        </li>
      )}
      {(gold ?? rival) && (
        <li>
          <span class="swatch wrong-arc" />
          <span class="wrong" aria-hidden="true">
            {gold ? "×" : "Δ"}
          </span>
          {gold ? "Wrong head" : "Heads differ"}
        </li>
      )}
      {(gold ?? rival) && (
        <li>
          <span class="wrong boxed">{gold ? <s>obj</s> : "obj"}</span>
          {gold ? "Wrong label" : "Labels differ"}
        </li>
      )}
      {gold && (
        <li>
          <s class="wrong">NOUN</s> Wrong tag
        </li>
      )}
      {gold && !rival && (
        <li>
          <span class="swatch line" />{" "}
          {gold.name ? `As in ${gold.name}` : "What it should have been"}
        </li>
      )}
      {marked.map(([kind, example, name]) => (
        <li key={kind}>
          <span class={`mark-${kind}`} aria-hidden="true">
            {example}
          </span>{" "}
          {name}
        </li>
      ))}
      {drawn.map((feature) => (
        <li key={feature}>
          <span class={`swatch ${feature}`} /> {FEATURE_NAMES[feature]}
        </li>
      ))}
    </ul>
  );
}
