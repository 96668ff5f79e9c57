import { type Analysis, hasWrongTag, judgeArc, type TreeSentence } from "./sentence.ts";

/** A word's analysis and its errors in prose, for tooltips and screen readers. */
export function describeWord(sentence: TreeSentence, word: number): string {
  const { forms, tree, gold } = sentence;
  const attachment = ({ heads, labels }: Analysis) => {
    const head = forms[(heads[word] ?? 0) - 1];
    return head === undefined ? "root" : `${labels?.[word] ?? "dependent"} of “${head}”`;
  };

  const tag = tree.upos?.[word];
  const parts = [`“${forms[word] ?? ""}”${tag ? `, ${tag}` : ""}: ${attachment(tree)}.`];
  const verdict = judgeArc(sentence, word);
  if (gold && verdict !== "right") {
    parts.push(`Wrong ${verdict === "wrong-head" ? "head" : "label"}; gold: ${attachment(gold)}.`);
  }
  if (hasWrongTag(sentence, word)) parts.push(`Wrong tag; gold: ${gold?.upos?.[word] ?? ""}.`);
  return parts.join(" ");
}
