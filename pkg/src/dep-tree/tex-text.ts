import { directionOfLetters } from "./direction.ts";

const ESCAPES: Record<string, string> = {
  // `\&` is how the package separates columns.
  "&": "\\symbol{38}",
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "\\texttt{\\symbol{34}}",
  "×": "$\\times$",
  Δ: "$\\Delta$",
};

/** Braces keep `[` and `*` from being read as arguments, and `--` or `''` from joining. */
export const escapeTex = (text: string) =>
  text
    // pdfLaTeX has accented letters, but no combining accents.
    .normalize("NFC")
    .replace(
      /[&\\~^<>|"×Δ%$#_{}]|([[\]*]|[-`',](?=[-`',])|[!?](?=`))/g,
      (letter, braced?: string) => (braced ? `{${letter}}{}` : (ESCAPES[letter] ?? `\\${letter}`)),
    )
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");

/** What pdfLaTeX typesets with T1 fonts: Latin-1, most of Latin Extended-A, and some punctuation. */
const IN_T1 = /[ -~¡-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț‐-—‘’‚“”„†‡•…‰‹›€№™]/u;
const MOST_NAMED = 8;

/** Comments that say what a document needs to typeset `tex`. */
export function preambleComments(tex: string): string[] {
  const characters = [...new Set(tex.match(/[^\n -~\u200f]/gu))];
  const beyond = characters.filter((character) => !IN_T1.test(character));
  const advice = ["Needs \\usepackage{tikz-dependency}."];
  if (beyond.length > 0) {
    const named =
      beyond.slice(0, MOST_NAMED).join(" ") + (beyond.length > MOST_NAMED ? " ..." : "");
    advice.push(
      "Use XeLaTeX or LuaLaTeX, with \\usepackage{fontspec} and \\setmainfont{...} naming a font",
      `that has these characters: ${named}`,
    );
    if (beyond.some((character) => directionOfLetters(character) === "rtl")) {
      advice.push("For right-to-left words, LuaLaTeX also needs \\usepackage[bidi=basic]{babel}.");
    }
  } else if (characters.length > 0) {
    advice.push("With pdfLaTeX, add \\usepackage[T1]{fontenc}. XeLaTeX and LuaLaTeX do without.");
  }
  return advice.map((line) => `% ${line}`);
}
