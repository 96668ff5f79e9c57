// Languages made up from the sample: the same sentences, respelled and perhaps read backwards.
import { conllu, sampleSentences } from "./data.ts";

interface Language {
  /** How far each letter moves along the alphabet. */
  shift: number;
  backwards?: boolean;
}

function sentencesOf({ shift, backwards }: Language, start: number, end: number) {
  const respell = (form: string) =>
    form.replace(/[a-z]/g, (letter) =>
      String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + shift) % 26)),
    );
  const blocks = sampleSentences(start, end).trim().split("\n\n");
  return blocks.map((block) => {
    const rows = block.split("\n").filter((line) => /^\d+\t/.test(line));
    const words = rows.map((row): [string, string, number, string] => {
      const [, form = "", , upos = "", , , head = "", label = ""] = row.split("\t");
      const mirrored = (rows.length + 1 - Number(head)) % (rows.length + 1);
      return [respell(form), upos, backwards ? mirrored : Number(head), label];
    });
    return backwards ? words.reverse() : words;
  });
}

export const treebankIn = (language: Language, start: number, end: number) =>
  sentencesOf(language, start, end)
    .map((words) => conllu(...words))
    .join("");

/** One sentence a line. */
export const plainTextIn = (language: Language, start: number, end: number) =>
  sentencesOf(language, start, end)
    .map((words) => `${words.map(([form]) => form).join(" ")}\n`)
    .join("");
