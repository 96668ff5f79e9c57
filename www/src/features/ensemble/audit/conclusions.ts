import type { AuditSummary } from "treefold";
import { count, integer, score } from "../../../lib/format.ts";
import { nameOfHead } from "../analysis.ts";

export type Suspect = AuditSummary["suspects"][number];

export const doubtsHead = ({ head, gold_head }: Suspect) => head !== gold_head;

const rough = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** `doubt` is their logarithm. */
export const odds = ({ doubt }: Suspect) => `${rough.format(Math.exp(doubt))} to 1`;

export function describeAudit({ words, uas, suspects }: AuditSummary): string {
  const agreement = `The ensemble agrees with ${score(uas)}% of the heads of ${count(words, "word")}`;
  if (suspects.length === 0) return `${agreement}, and doubts no arc.`;
  const heads = suspects.filter(doubtsHead).length;
  return `${agreement}. Of the ${count(suspects.length, "arc")} that it doubts most, it would give ${integer(heads)} another head, and ${integer(suspects.length - heads)} only another label.`;
}

export function describeSuspect(suspect: Suspect, forms: readonly string[]): string {
  const { word, head, label, gold_head, gold_label, confidence } = suspect;
  const name = (position: number) => nameOfHead(forms, position);
  const given = `The treebank attaches ${name(word)} to ${name(gold_head)}${gold_label === "_" ? "" : ` as ${gold_label}`}.`;
  return doubtsHead(suspect)
    ? `${given} The ensemble attaches it to ${name(head)} as ${label}, with ${score(confidence * 100)}% confidence.`
    : `${given} The ensemble has the same head, but calls the arc ${label}.`;
}
