// Scoring and comparing outputs whose words are not the gold ones.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { after, test } from "node:test";
import { execa } from "execa";
import { Treefold } from "treefold";
import { conllu, sampleSentences, textInput } from "../support/data.ts";
import { debugProgram, scratchFolder } from "../support/program.ts";

const treefold = new Treefold({ workers: 1 });
after(() => treefold.close());

const FIRST = conllu(
  ["go", "VERB", 0, "root"],
  ["home", "ADV", 1, "advmod"],
  [".", "PUNCT", 1, "punct"],
);
const gold = textInput("gold", FIRST + conllu(["now", "ADV", 0, "root"]));
const joined = textInput(
  "joined",
  conllu(["go", "VERB", 0, "root"], ["home.", "ADV", 1, "advmod"], ["now", "ADV", 1, "advmod"]),
);

test("evaluate aligns another tokenization, and refuses another text at its line", async () => {
  const { words, sentences, uas, clas } = await treefold.evaluate(gold, joined);
  assert.deepEqual([words, sentences, uas, clas], [400 / 7, 0, 200 / 7, 200 / 6]);
  const other = textInput("other", FIRST + conllu(["then", "ADV", 0, "root"]));
  await assert.rejects(treefold.evaluate(gold, other), {
    name: "InputError",
    file: "other",
    line: 5,
  });
});

test("an output's trees are put on the gold words, where they can be analysed", async () => {
  const aligned = await treefold.alignSentences(gold, joined);
  assert.deepEqual(
    aligned.map(({ system }) => system),
    [
      { upos: ["VERB", "_", "_"], heads: [0, 2, 3], labels: ["root", "_", "_"] },
      { upos: ["ADV"], heads: [1], labels: ["advmod"] },
    ],
  );
  const { overall } = await treefold.analyseErrors(
    aligned.map(({ gold }) => gold),
    aligned.map(({ system }) => system),
  );
  assert.deepEqual(overall.wrong, [1, 2, 3]);
});

test("only a lenient comparison takes a file that lacks sentences", async () => {
  const files = [gold, textInput("short", FIRST)];
  await assert.rejects(treefold.compare(gold, files), { name: "InputError", file: "short" });
  const { systems } = await treefold.compare(gold, files, { lenient: true, metrics: ["las"] });
  assert.equal(systems[1]?.difference?.las?.value, -25);
  assert.match(systems[1].warnings.join(), /short lacks 1 of the 2 gold sentences/);
  await assert.rejects(treefold.compare(gold, []), /needs a system/);
  await assert.rejects(treefold.compare(gold, files, { metrics: ["bleu" as never] }), /bleu/);
});

test("compare gives the command line's figures and tables", async (context) => {
  const text = sampleSentences(0, 40);
  const right = textInput("gold", text);
  const outputs = ["det", "amod"].map((label) =>
    textInput(label, text.replaceAll(`\t${label}\t`, "\tdep\t")),
  );
  const cwd = await scratchFolder(context);
  for (const { name, bytes } of [right, ...outputs]) await writeFile(path.join(cwd, name), bytes);
  const program = await debugProgram();
  const print = async (format: string) =>
    (
      await execa({
        cwd,
        stripFinalNewline: false,
      })`${program} compare gold det amod --seed 7 ${format}`
    ).stdout;

  const { tables, ...figures } = await treefold.compare(right, outputs, { seed: 7 });
  assert.deepEqual(figures, JSON.parse(await print("--json")));
  assert.equal(tables.find(({ name }) => name === "summary")?.csv, await print("--csv"));
});
