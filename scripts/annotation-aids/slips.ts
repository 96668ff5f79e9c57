// How often `check` warns of a released treebank, and how many planted typos it finds.
import type { FileReport } from "treefold";
import { show, table } from "../lib/markdown.ts";
import { shuffled } from "../lib/shuffled.ts";
import type { Program } from "../reproduce/program.ts";
import { DEPREL, kept, readSentences, UPOS, wordsOf } from "./sentences.ts";

const COLUMNS = { UPOS, XPOS: 4, FEATS: 5, DEPREL };
/** In each column of each file. */
const PLANTED = 10;

/** The value with one of its letters lost, doubled, changed, or swapped with the next. */
function mistyped(value: string): string[] {
  const typos = [...value.matchAll(/[a-z]/gi)].flatMap(({ 0: letter, index }) => {
    const [before, after] = [value.slice(0, index), value.slice(index + 1)];
    const changed = String.fromCharCode(letter.charCodeAt(0) + (/z/i.test(letter) ? -1 : 1));
    const swapped = after.slice(0, 1) + letter + after.slice(1);
    return [after, letter + letter + after, changed + after, swapped].map((rest) => before + rest);
  });
  return typos.filter((typo) => typo !== value && typo !== "");
}

export async function checkSlips(program: Program, files: string[]): Promise<string> {
  const warnings = async (file: string) =>
    (await program.json<FileReport>(["check", file])).diagnostics;
  const tallies = Object.entries(COLUMNS).map(([name, column]) => {
    return { name, column, planted: 0, found: 0, unplanted: 0 };
  });
  let [words, subjects] = [0, 0];
  for (const file of files) {
    const [sentences, released] = [await readSentences(file), await warnings(file)];
    const all = sentences.flatMap((sentence) => wordsOf(sentence));
    const order = shuffled([...all.entries()], ([at]) => String(at)).map(([, word]) => word);
    words += all.length;
    subjects += released.filter(({ message }) => message.includes("second subject")).length;

    const planted = tallies.flatMap((tally) => {
      const { name, column } = tally;
      tally.unplanted += released.filter(({ message }) => message.startsWith(name)).length;
      const chosen = order.filter((word) => mistyped(word[column] ?? "").length > 0);
      return chosen.slice(0, PLANTED).map((word) => {
        const [typo = ""] = shuffled(mistyped(word[column] ?? ""), (it) => it + word.join());
        word[column] = typo;
        return { tally, word };
      });
    });
    const lines = sentences.flatMap((sentence) => [...sentence, []]);
    const found = await warnings(await kept(program, sentences));
    for (const { tally, word } of planted) {
      const number = lines.indexOf(word) + 1;
      tally.planted += 1;
      tally.found += Number(
        found.some((it) => it.line === number && it.message.startsWith(tally.name)),
      );
    }
  }

  const rows = tallies.map(({ name, planted, found, unplanted }) => [
    name,
    `${show((100 * found) / planted)}% of ${planted}`,
    String(unplanted),
  ]);
  return (
    table(["Column", "Planted typos found", "Warnings as released"], rows) +
    `\n\nThe ${files.length} files have ${show(words)} words, and ${subjects} second subjects as released.`
  );
}
