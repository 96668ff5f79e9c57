import type { TrainTags } from "treefold";
import { isRightToLeft } from "../../../../../pkg/src/dep-tree/direction.ts";
import { integer, margin, score } from "../../../lib/format.ts";
import { Bars } from "../../../lib/step-through/bars.tsx";
import { Player } from "../../../lib/step-through/player.tsx";
import { Conclusion } from "../../../lib/step.tsx";
import { FoldedTable } from "../../../lib/tables.tsx";
import { nameOfTags } from "../../../lib/train-tags.ts";
import { AllRounds } from "./all-rounds.tsx";
import { type FoldsFrame, tilesOf, type Trace } from "./frames.ts";
import { RoundDiagram } from "./round-diagram.tsx";

const KEY = [
  ["learnt", "trains the tagger"],
  ["aside", "set aside, to be tagged"],
  ["", "not used"],
  ["retagged", "all tags right"],
  ["retagged flawed", "has a wrong tag"],
] as const;

interface Props {
  trace: Trace;
  tags: TrainTags;
  frames: FoldsFrame[];
}

export function Rounds({ trace, tags, frames }: Props) {
  const { parts, stride } = tilesOf(trace);
  const { rounds, accuracy, seen_accuracy, test_accuracy } = trace;
  const bar = (name: string, value: number) => ({
    name,
    to: value / 100,
    text: `${score(value)}%`,
  });
  const bars = [
    bar("On text that it learnt from", seen_accuracy),
    bar("On new text", test_accuracy),
    { ...bar(`Jackknifed, ${nameOfTags(tags)}`, accuracy), chosen: true },
  ];
  return (
    <>
      <Player frames={frames}>
        {(frame) => (
          <>
            <div class="fold-pictures">
              <RoundDiagram {...{ trace, parts, frame }} />
              <AllRounds {...{ trace, parts, frame }} name={nameOfTags(tags)} />
            </div>
            <ul class="legend">
              <li>
                {stride === 1 ? "A tile is a sentence:" : `One sentence in ${stride} has a tile:`}
              </li>
              {KEY.map(([look, meaning]) => (
                <li key={look}>
                  <i class={`tile ${look}`} /> {meaning}
                </li>
              ))}
            </ul>
            <div class="evidence">
              <Bars title="How many tags the tagger gets right" bars={bars} />
              {frame.tagged > 0 && <Example trace={trace} part={frame.tagged - 1} />}
            </div>
          </>
        )}
      </Player>
      <Conclusion>
        With {nameOfTags(tags)} jackknifing, {score(accuracy)}% of the parser’s training tags are
        right, {margin(accuracy, test_accuracy)} the tags that it will meet in new text.
      </Conclusion>
      <FoldedTable
        caption="Each round’s sentences, and the share of its tags that are right"
        columns={["Round", "Learns from", "Tags", "Right (%)"]}
        rows={rounds.map((round, index) => [
          index + 1,
          integer(round.train.length),
          integer(round.tag.length),
          score(round.accuracy),
        ])}
      />
    </>
  );
}

function Example({ trace, part }: { trace: Trace; part: number }) {
  const { words = [], gold = [], predicted = [] } = trace.rounds[part] ?? {};
  return (
    <div>
      <h3>A sentence of part {part + 1}, with its new tags</h3>
      <ol class="fold-example" dir={isRightToLeft(words) ? "rtl" : "ltr"}>
        {words.map((word, at) => (
          <li key={at} class={predicted[at] === gold[at] ? undefined : "wrong"}>
            <bdi>{word}</bdi>
            <strong>{predicted[at]}</strong>
            {predicted[at] !== gold[at] && <small>not {gold[at]}</small>}
          </li>
        ))}
      </ol>
    </div>
  );
}
