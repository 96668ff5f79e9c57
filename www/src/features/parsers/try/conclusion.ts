import { count, list } from "../../../lib/format.ts";
import { nameOf, quote } from "../../../lib/text/word-names.ts";
import { differences, type Parsed, type Parses } from "./parsing.ts";
import type { Outcome } from "./use-parses.ts";

const MOST_NAMED = 3;

export const percent = (share: number) => `${Math.round(100 * share)}%`;

/** The parser of this name, or else the model as a whole. */
export const pick = ({ model, members }: Parses, name: string) =>
  members.find((member) => member.name === name) ?? model;

function named(forms: readonly string[], words: readonly number[]): string {
  const names = words.map((word) => quote(forms[word]));
  if (names.length <= MOST_NAMED + 1) return list(names);
  return list([...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]);
}

export function describeParses({ words, now, before }: Outcome, shown: Parsed): string {
  const forms = words.map(({ form }) => form);
  if (before) {
    const changed = differences(shown, pick(before, shown.name));
    const moved = now.members.filter((it) => differences(it, pick(before, it.name)).length > 0);
    const own =
      changed.length === 0
        ? "Your tags leave this tree as it was"
        : `Your tags change the head or the label of ${named(forms, changed)}`;
    const link = changed.length === 0 && moved.length > 0 ? "though" : "and";
    const others = `, ${link} ${moved.length} of the ${now.members.length} parsers changed their trees`;
    return `${own}${now.members.length > 0 ? others : ""}.`;
  }
  if (now.members.length === 0) {
    const root = nameOf(forms, shown.heads.indexOf(0) + 1);
    return `The ${shown.name} parser hangs these ${count(forms.length, "word")} from ${root}.`;
  }
  const disputed = new Set(now.members.flatMap((member) => differences(member, now.model)));
  const dispute = named(
    forms,
    [...disputed].sort((a, b) => a - b),
  );
  const confidences = now.model.confidences.flatMap((confidence) => confidence ?? []);
  const least = Math.min(...confidences);
  const doubt = `; the ensemble is least sure of ${quote(forms[confidences.indexOf(least)])}, at ${percent(least)}`;
  const agreement = dispute
    ? `${forms.length - disputed.size} of ${count(forms.length, "word")}, and differ on ${dispute}`
    : `the whole tree of ${count(forms.length, "word")}`;
  return `The ${now.members.length} parsers agree on ${agreement}${confidences.length > 0 ? doubt : ""}.`;
}
