import { directionOfLetters } from "./direction.ts";

/** What pdfLaTeX typesets with T1 fonts: Latin-1, most of Latin Extended-A, and some punctuation. */
const IN_T1 = /[ -~¡-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț‐-—‘’‚“”„†‡•…‰‹›€№™]/u;
const MOST_NAMED = 8;

/** Comments that say what a document needs to typeset `tex`. */
export function adviceFor(tex: string): string[] {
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
