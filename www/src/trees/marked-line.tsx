import { Fragment } from "preact";
import { isRightToLeft } from "../../../pkg/src/dep-tree/direction.ts";

/** More than a line can show. */
const MOST_WORDS = 40;
/** The words before the first mark get a character for every so many pixels of the window. */
const PIXELS_A_CHARACTER = 32;

/** As the tree has it, where `auto` would go by the first letter. */
export const directionOf = (forms: readonly string[]) => (isRightToLeft(forms) ? "rtl" : "ltr");

interface Props {
  forms: readonly string[];
  /** Counting from 1, in rising order. */
  marked: readonly number[];
}

/** A sentence in a list. It starts just before its first marked word, so that this is in view. */
export function MarkedLine({ forms, marked }: Props) {
  let start = (marked[0] ?? 1) - 1;
  let room = innerWidth / PIXELS_A_CHARACTER;
  while ((room -= (forms[start - 1]?.length ?? Infinity) + 1) >= 0) start--;
  return (
    <span class="marked-line" dir={directionOf(forms)}>
      {start > 0 && "… "}
      {forms.slice(start, start + MOST_WORDS).map((form, step) => (
        <Fragment key={step}>
          {marked.includes(start + step + 1) ? <mark>{form}</mark> : form}{" "}
        </Fragment>
      ))}
      {start + MOST_WORDS < forms.length && "…"}
    </span>
  );
}
