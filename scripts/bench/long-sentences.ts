const ID = 0;
const HEAD = 6;
const DEPREL = 7;

const conllu = (words: (string | number)[][]) =>
  `${words.map((columns) => columns.join("\t")).join("\n")}\n\n`;

/**
 * A treebank's first words as one sentence. The first root word also heads the other root words,
 * and those whose heads are cut off.
 */
export function longSentence(treebank: string, length: number): string {
  const lines = treebank.split("\n").filter((line) => /^\d+\t/.test(line));
  const words = lines.slice(0, length).map((line) => line.split("\t"));
  const root = words.findIndex((columns) => columns[HEAD] === "0") + 1;
  return conllu(
    words.map((columns, index) => {
      const id = index + 1;
      const head = id - Number(columns[ID]) + Number(columns[HEAD]);
      const isLoose = columns[HEAD] === "0" || head > words.length;
      const arc =
        id === root ? [0, "root"] : isLoose ? [root, "parataxis"] : [head, columns[DEPREL] ?? "_"];
      return [id, ...columns.slice(ID + 1, HEAD), ...arc, "_", "_"];
    }),
  );
}

/** A sentence in which many heads tie, which is hard on a parser that prunes them. */
export function repeatedWord(length: number): string {
  const blanks = Array<string>(8).fill("_");
  return conllu(Array.from({ length }, (_, index) => [index + 1, "a", ...blanks]));
}
