import { best } from "../../lib/collections.ts";
import { integer, score, signedGain } from "../../lib/format.ts";
import { comparison, isEnsemble, taggedWords } from "../../state/comparison.ts";
import { usingSample } from "../../state/treebanks/files.ts";
import { division } from "../../state/treebanks/readiness.ts";
import { type Gain, gainsOf, sweep } from "../jackknifing/index.ts";

interface Stage {
  route: string;
  title: string;
  /** Missing until the run has got this far. */
  figure: string | undefined;
  meaning: string;
}

/** An accuracy is NaN until the taggers are trained. */
const percent = (value = NaN) => (Number.isNaN(value) ? undefined : `${score(value)}%`);

const pointsOf = ({ point, difference }: Gain) => signedGain(point.uas, difference.uas);

const describeGain = ({ tagger, difference }: Gain) =>
  `with ${tagger}${difference.within_noise ? " (within noise)" : ""}`;

function whyNoGain(): string {
  if (!sweep.complete) return "points from practising on a tagger’s mistakes";
  return division.value?.dev.sentences === 0
    ? "needs a development file, to choose n or p without peeking"
    : "has no single figure here: open it for the results";
}

/** Only the library's notes say how many sentences the parsers cannot learn from. */
function describeTraining(sentences: number, notes: readonly string[]): string {
  const leftOut = notes
    .map((note) => Number(/^The parser leaves out (\d+) /.exec(note)?.[1] ?? 0))
    .reduce((sum, count) => sum + count, 0);
  const used =
    leftOut > 0 ? `, of which the parsers learn from ${integer(sentences - leftOut)}` : "";
  return `${usingSample.value ? "model-labelled English " : ""}training sentences${used}`;
}

function stages(): Stage[] {
  const summary = comparison.summary.value;
  const { tagging_accuracy, systems = [], notes = [] } = summary ?? {};
  const noGoldTags = summary && summary.sentences.length > 0 && taggedWords(summary) === 0;
  const leader = systems.find(isEnsemble) ?? best(systems, ({ scores }) => scores.uas);
  const gains = sweep.complete && sweep.summary.value ? gainsOf(sweep.summary.value) : [];
  const [gain, usual] = [gains.at(-1), gains.length > 1 ? gains[0] : undefined];
  const soFar = comparison.complete ? "" : ", the best so far";
  return [
    {
      route: "data",
      title: "Treebank",
      figure: division.value && integer(division.value.train.sentences),
      meaning: describeTraining(division.value?.train.sentences ?? 0, division.value ? notes : []),
    },
    {
      route: "tagger",
      title: "Tagger",
      figure: noGoldTags ? undefined : percent(tagging_accuracy),
      meaning: noGoldTags
        ? "has no score: the test words have no gold tags of its kind"
        : "of test words get the right tag from the parsers’ tagger",
    },
    {
      route: "parsers",
      title: "Parsers",
      figure: percent(leader?.scores.uas),
      meaning: `of test words get the right head${leader ? ` (${leader.name}${soFar})` : ""}`,
    },
    {
      route: "jackknifing",
      title: "Jackknifing",
      figure: gain && pointsOf(gain),
      meaning: gain
        ? `points ${describeGain(gain)}${usual ? `; ${pointsOf(usual)} ${describeGain(usual)}` : ""}`
        : whyNoGain(),
    },
  ];
}

/** The whole run at a glance. It fills in from left to right, and each stage leads to its step. */
export function ResultsSoFar() {
  return (
    <ol class="pipeline" aria-label="Results so far">
      {stages().map(({ route, title, figure, meaning }) => (
        <li key={route} class={figure ? "reached" : undefined}>
          <a href={`#${route}`}>
            <span>{title}</span> <strong>{figure ?? "?"}</strong>{" "}
            <span class="note">{meaning}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}
