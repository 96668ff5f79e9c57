import { Fragment } from "preact";
import {
  type Direction,
  directionOfWord,
  isRightToLeft,
} from "../../../../pkg/src/dep-tree/direction.ts";
import { isolationOf, type Piece, piecesOf, runsOf } from "./direction-runs.ts";

/** More than a line can show. */
const MOST_WORDS = 40;
/** The words before the first mark get a character for every so many pixels of the window. */
const PIXELS_A_CHARACTER = 32;

/** As the tree has it, where `auto` would go by the first letter. */
export const directionOf = (forms: readonly string[]) => (isRightToLeft(forms) ? "rtl" : "ltr");

/** A word among others, in its own direction. Punctuation follows the sentence. */
export const Word = ({ form }: { form: string }) => <span dir={directionOfWord(form)}>{form}</span>;

interface Props {
  forms: readonly string[];
  /** Counting from 1, in rising order. */
  marked: readonly number[];
}

const spaced = ({ forms, marked }: Props) =>
  forms.map((form, at) => ({ before: at > 0 ? " " : "", form, marked: marked.includes(at + 1) }));

/** A sentence in a list. It starts just before its first marked word, so that this is in view. */
export function MarkedLine({ forms, marked }: Props) {
  let start = (marked[0] ?? 1) - 1;
  let room = innerWidth / PIXELS_A_CHARACTER;
  while ((room -= (forms[start - 1]?.length ?? Infinity) + 1) >= 0) start--;
  const direction = directionOf(forms);
  return (
    <span class="marked-line" dir={direction}>
      {start > 0 && "…"}
      <Runs pieces={spaced({ forms, marked }).slice(start, start + MOST_WORDS)} line={direction} />
      {start + MOST_WORDS < forms.length && " …"}
    </span>
  );
}

/** A whole sentence: its forms, or the `text` in which they are written. */
export function SentenceLine(props: Props | { forms: readonly string[]; text: string }) {
  const direction = directionOf(props.forms);
  const pieces = "text" in props ? piecesOf(props.text, props.forms) : spaced(props);
  return (
    <p class="sentence" dir={direction}>
      <Runs pieces={pieces} line={direction} />
    </p>
  );
}

function Runs({ pieces, line }: { pieces: readonly Piece[]; line: Direction }) {
  const word = ({ form, marked }: Piece) => (marked ? <mark>{form}</mark> : form);
  return (
    <>
      {runsOf(pieces, line).map(([first, ...rest], at) => (
        <Fragment key={at}>
          {first.before}
          <span dir={isolationOf(first.form, line)}>
            {word(first)}
            {rest.map((piece) => [piece.before, word(piece)])}
          </span>
        </Fragment>
      ))}
    </>
  );
}
