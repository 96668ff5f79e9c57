import type { TraceOf } from "treefold";
import { type Question, Quiz, type Sum } from "../../../lib/step-through/quiz.tsx";
import { Table } from "../../../lib/tables.tsx";
import { nameOf } from "../../../lib/text/word-names.ts";
import { type Column, tagName } from "./frames.ts";
import { Lattice } from "./lattice.tsx";

type Trace = TraceOf<"viterbi">;
type Cell = Trace["cells"][number];

/** Three factors of three digits each, and an answer of three, are within this share of the truth. */
const TOLERANCE = 0.02;

const digits = (value: number) =>
  value < 1e-3 ? value.toExponential(2) : String(Number(value.toPrecision(3)));

/** For each word, the student works out the score of one state. */
export function CellExercise(props: { words: string[]; trace: Trace; columns: Column[] }) {
  const { words, trace, columns } = props;
  const name = (tag: number | undefined) => tagName(trace, tag);
  const questions = trace.cells.map((cell, word): Question => {
    const [previous, own] = [name(cell.tags[0]), name(cell.tags[1])];
    const form = nameOf(words, word + 1);
    const frame = { text: "", focus: word, reached: word, settled: Infinity };
    return {
      prompt: `What is the score of ${own} after ${previous} for ${form}, before its column is rescaled? Give three digits.`,
      picture: (
        <>
          <Lattice {...{ columns, frame, name }} />
          <Table
            caption="The states that lead to it, and their factors."
            columns={["State before", "Its score", `P(${own} | state)`, `P(word | ${own})`]}
            rows={cell.ways.map(({ tag, score, transition }) => [
              `${name(tag)} ${previous}`,
              ...[score, transition, cell.emission].map(digits),
            ])}
          />
        </>
      ),
      answer: sumOf(cell, (tag) => `${name(tag)} ${previous}`),
    };
  });
  return <Quiz key={JSON.stringify(trace.cells)} questions={questions} none="" />;
}

/** A wrong answer is held against the usual mistakes. */
function sumOf({ ways, best, emission }: Cell, state: (tag: number) => string): Sum {
  const { tag = 0, score = 0, transition = 0, product = 0 } = ways[best] ?? {};
  const factors = [score, transition, emission].map(digits).join(" × ");
  const solution = `The best way is from ${state(tag)}, where the back-pointer goes: ${factors} = ${digits(product)}.`;
  const mistakes: [value: number, reason: string][] = [
    [
      ways.reduce((sum, way) => sum + way.product, 0),
      "That is the sum over the ways in, as in the forward algorithm. Viterbi keeps only the best.",
    ],
    ...ways.map((way): [number, string] => [
      way.product,
      `That is the way from ${state(way.tag)}. Another way has a greater product.`,
    ]),
    [score * transition, "That leaves out the probability of the word given its tag."],
    [score * emission, "That leaves out the probability of the tag after the two before it."],
    [transition * emission, "That leaves out the score of the state before."],
    [score + transition + emission, "That adds the factors. Probabilities along a path multiply."],
  ];
  function judge(answer: number) {
    const isNear = (value: number) => Math.abs(answer - value) <= TOLERANCE * value;
    if (isNear(product)) return { isRight: true, reason: solution };
    const shifted = isNear(product * 10 ** Math.round(Math.log10(answer / product)));
    const otherwise =
      answer > 0 && shifted
        ? "The digits are right, but the power of ten is not."
        : `That is too ${answer > product ? "high" : "low"}. Multiply along each row, and keep the greatest product.`;
    return { isRight: false, reason: mistakes.find(([value]) => isNear(value))?.[1] ?? otherwise };
  }
  return { judge, solution };
}
