import { additions } from "./additions.ts";
import type { Results } from "./experiments.ts";
import { type Finding, findings } from "./findings.ts";
import { table } from "../lib/markdown.ts";
import { networks } from "./networks.ts";
import { type Grid, HANDFUL, type Plan } from "./plan.ts";
import { curveTable, maximaTable, transferTable } from "./tables.ts";
import { VERDICT_RULE } from "./verdicts.ts";

/** The whole of docs/reproduction.md. Its prose says nothing that depends on the figures. */
export function report(results: Results, plan: Plan): string {
  const { sweep, transfers } = results;
  return `# Reproducing Agić and Schluter (2017)

Treefold's figures beside those of [the paper](ideas.md#jackknifing). [Jackknifing](jackknifing.md) and
[Projection and transfer](transfer.md) describe the methods. One command writes this page, verdicts
included. It gives the same figures on any machine, and resumes if it is stopped.

\`\`\`sh
npm run reproduce -- TREEBANKS_DIR
\`\`\`

## Findings

${VERDICT_RULE}
Gains are means over treebanks, and a tie is not ahead. The paper picks its settings on the test
data, which gives an upper bound. Where both are shown, the verdict rests on the choice on dev data.

${findings(results, plan.checkParser).map(describeFinding).join("\n")}

## Data and grids

TREEBANKS_DIR holds Universal Dependencies in three folders: \`ud-1.2\` (hu, id and ta, as in the paper),
\`ud-2.16\` (the others) and \`pud\`. sv_talbanken trains on its test file, and its dev file is halved
into dev and test data. Each PROJ tagger learns from its language's PUD text, tagged by projection from
all the others.

There is no parallel text here for hu and ta. Their poor tags are **simulated**, by a tagger trained
on ${HANDFUL} training sentences, and are not comparable with the paper's PROJ tags.

To keep the run short, only hu and ta get the paper's whole grid. A smaller grid has a lower upper
bound. The first two grids also have each treebank's p̂, which can be its p_max.

${table(
  ["Parser", "Treebanks", "n", "p", "Runs"],
  [
    describeGrid(plan.parser, "hu, ta", plan.fullGrid),
    describeGrid(plan.parser, "the others", plan.reducedGrid),
    describeGrid(plan.checkParser, "hu, id, ta", plan.checkGrid),
  ],
  4,
)}

## The paper's table 1

UAS by training tags. The best n and p on the test data stand in brackets. The paper's parser is MATE,
and ours is \`${plan.parser}\`. On PRED tags:

${maximaTable(sweep, "pred")}

On PROJ tags, or simulated ones for our hu and ta, which the means leave out:

${maximaTable(sweep, "proj")}

## Choosing without the test data

Gains over ten-fold, where \\* is beyond noise. p̂ is what \`treefold find-p\` recommends for the tagger's
accuracy on the dev data. \`mixed\` needs no knowledge of the input.

${additions(results)}

## Do networks need jackknifing?

\`neural\` takes its tags on trust, as the paper's parsers do. \`joint\` reads the same tags, but also learns
to predict the gold ones. UAS on PRED tags, by training tags, as the mean of ${plan.networks.runs} runs:

${networks(results.networks)}

## Learning curves

TnT's accuracy by the percentage of the treebank that it learns from:

${curveTable(results)}

## The paper's table 2

Mean UAS on PROJ tags of delexicalized parsers trained on GOLD tags, and in brackets on PROJ tags.
SINGLE is the best source on the test data, and KL the one chosen without target trees. The three ParTUT
treebanks translate each other, which favours transfer among them.

${transferTable(transfers)}
`;
}

function describeFinding({ claim, paper, ours, verdict }: Finding): string {
  const evidence = ours.map((line) => `  ${line}.`);
  return [`- **${claim}: ${verdict.toLowerCase()}.** In the paper: ${paper}.`, ...evidence].join(
    "\n",
  );
}

function describeGrid(parser: string, treebanks: string, { folds, percentages, runs }: Grid) {
  const list = (values: number[]) =>
    (values.length > 6 ? [...values.slice(0, 4), "…", values.at(-1)] : values).join(", ");
  return [`\`${parser}\``, treebanks, list(folds), list(percentages), String(runs)];
}
