import type { Node, Scene } from "./scene.ts";
import type { Annotation, Sentence } from "./sentence.ts";
import { hasWrongTag, judgeArc } from "./verdict.ts";

/** Each node's analysis and its errors in prose, for the tooltip and for screen readers. */
export function describeNodes(sentence: Sentence, { nodes, tokens, upper }: Scene): string[] {
  const crossing = new Set(upper.filter((edge) => edge.nonProjective).map((e) => e.dependent));
  return nodes.map((node, index) => {
    const parts = describe(sentence, node);
    if (crossing.has(index)) parts.push("Its arc is non-projective.");
    const token = tokens.find(({ first, last }) => first <= index && index <= last);
    if (token && node.word !== undefined) parts.push(`Part of the token “${token.form}”.`);
    return parts.join(" ");
  });
}

function describe({ forms, tree, gold, rival }: Sentence, { form, word }: Node): string[] {
  if (word === undefined) return [`“${form}”: an empty node.`];
  const attachment = ({ heads, labels }: Annotation) => {
    if (!heads[word]) return heads[word] === 0 ? "root" : "no head";
    const label = labels?.[word] ?? "";
    return `${label || "dependent"} of “${forms[heads[word] - 1] ?? ""}”`;
  };
  const analysis = (own: Annotation, who: string) => {
    const tag = own.upos?.[word];
    const parts = [`${who}${tag ? `, ${tag}` : ""}: ${attachment(own)}.`];
    const verdict = judgeArc({ tree: own, gold }, word);
    if (gold && verdict !== "right") {
      const what = verdict === "wrong-head" ? "head" : "label";
      parts.push(`Wrong ${what}; ${gold.name ?? "gold"}: ${attachment(gold)}.`);
    }
    if (gold && hasWrongTag({ tree: own, gold }, word)) {
      parts.push(`Wrong tag; ${gold.name ?? "gold"}: ${gold.upos?.[word] ?? ""}.`);
    }
    return parts;
  };
  const below = rival ? analysis(rival, `By ${rival.name ?? "the lower tree"}`) : [];
  return [...analysis(tree, `“${form}”`), ...below];
}

/** Which tree is which, if there are two and the upper has a name. */
export function describeSides({ tree, gold, rival }: Sentence): string {
  const below = rival ? (rival.name ?? "another tree") : gold && (gold.name ?? "gold");
  return tree.name && below ? `Above: ${tree.name}. Below: ${below}.` : "";
}
