// Which words of a line to set apart, so that a word in the other direction moves no neighbour.
import {
  type Direction,
  directionOfLetters,
  directionOfWord,
} from "../../../../pkg/src/dep-tree/direction.ts";

/** A word of a line, with whatever stands between it and the word before. */
export interface Piece {
  before: string;
  form: string;
  marked?: boolean;
}

/** Finds the forms in the text. One that is not there leaves its text to the next piece. */
export function piecesOf(text: string, forms: readonly string[]): Piece[] {
  let end = 0;
  const pieces = forms.flatMap((form) => {
    const start = text.indexOf(form, end);
    if (start < 0) return [];
    const before = text.slice(end, start);
    end = start + form.length;
    return { before, form };
  });
  return [...pieces, { before: text.slice(end), form: "" }];
}

/** Each word alone, but a phrase in the other direction, such as “New York” in Hebrew, as one. */
export function runsOf(pieces: readonly Piece[], line: Direction): [Piece, ...Piece[]][] {
  const isOpposite = (piece: Piece | undefined) =>
    (directionOfLetters(piece?.form ?? "") ?? line) !== line;
  const runs: [Piece, ...Piece[]][] = [];
  for (const [at, piece] of pieces.entries()) {
    if (isOpposite(piece) && isOpposite(pieces[at - 1])) runs.at(-1)?.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

/**
 * The direction in which to set a word apart, if any of it runs against the line. Other words stay
 * in the running text, where an Arabic clitic joins the letters of its host.
 */
export function isolationOf(form: string, line: Direction): Direction | undefined {
  const opposes = (character: string) => (directionOfWord(character) ?? line) !== line;
  return Array.from(form).some(opposes) ? directionOfWord(form) : undefined;
}
