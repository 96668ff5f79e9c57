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
