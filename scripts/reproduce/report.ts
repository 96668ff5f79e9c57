import { additions } from "./additions.ts";
import type { Results } from "./experiments.ts";
import { type Finding, findings } from "./findings.ts";
import { paragraphs, table } from "../lib/markdown.ts";
import { type Grid, HANDFUL, type Plan } from "./plan.ts";
import {
  besidePaper,
  checkTable,
  curveTable,
  maximaTable,
  selectionTable,
  transferTable,
} from "./tables.ts";
import { VERDICT_RULE } from "./verdicts.ts";

/** The whole of docs/reproduction.md. Its prose says nothing that depends on the figures. */
export function report(results: Results, plan: Plan): string {
  const { sweep, check, transfers } = results;
  return `# Reproducing Agić and Schluter (2017)

Treefold's figures beside those of _How (not) to train a dependency parser: The curious case of
jackknifing part-of-speech taggers_. [Jackknifing](jackknifing.md) and
[Projection and transfer](transfer.md) describe the methods. One command writes this page, verdicts
included. It gives the same figures on any machine, and resumes if it is stopped.

\`\`\`sh
npm run reproduce -- TREEBANKS_DIR
\`\`\`

## Findings

${VERDICT_RULE}
Gains are means over treebanks, and a tie is not ahead. The paper picks its settings on the test
data, which gives an upper bound. Where both are shown, the verdict rests on the choice on dev data.

${paragraphs(...findings(results, plan.checkParser).map(describeFinding))}

## Data and grids

TREEBANKS_DIR holds the \`.conllu\` files of Universal Dependencies in three folders.

| Folder | Treebanks | Use |
| --- | --- | --- |
| \`ud-1.2\` | hu, id, ta | As in the paper |
| \`ud-2.16\` | cs_cltt, en_partut, fr_partut, it_partut, sv_talbanken | More languages with PROJ taggers. sv_talbanken trains on its test file, and its dev file is halved into dev and test data |
| \`pud\` | The Parallel UD treebanks | Each PROJ tagger learns from its language's text, tagged by projection from all the others |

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

## Beside the paper's table 1

UAS by training tags: gold, the best n and p on the test data, which are upper bounds, and the poor
tags named. The paper's parser is MATE, and ours is \`${plan.parser}\`.

${besidePaper(sweep, "pred")}

${besidePaper(sweep, "proj", "simulated")}

## Every treebank

On PRED tags:

${maximaTable(sweep, "pred")}

On PROJ tags:

${maximaTable(sweep, "proj")}

## Chosen on dev data

The best jackknifing of either kind. A gain marked \\* is beyond noise.

${selectionTable(sweep)}

## The check with \`${plan.checkParser}\`

${checkTable(check)}

## Learning curves

TnT's accuracy by the percentage of the treebank that it learns from. n-fold jackknifing reaches only
p = 50 to 95.

${curveTable(results)}

## p̂ and mixed noise

p̂ is what \`treefold find-p\` recommends for the tagger's accuracy on the dev data. \`mixed\` needs no
knowledge of the input. The swept optimum is the best n or p on the test data, p̂ among them, so p̂
cannot be ahead of it. A gain marked \\* is beyond noise.

${additions(results)}

## Transfer

The paper's table 2: UAS on PROJ tags of delexicalized parsers trained on GOLD or on PROJ tags, with
the source in brackets. SINGLE is the best source on the test data, and KL the one chosen without
target trees. The paper's languages are others. The three ParTUT treebanks translate each other,
which favours transfer among them.

${paragraphs(...transfers.flatMap(({ title, summary }) => [`Among ${title}:`, transferTable(summary)]))}
`;
}

function describeFinding({ claim, paper, ours, verdict }: Finding): string {
  const evidence = ours.map((line) => `- ${line}.`).join("\n");
  return paragraphs(`### ${claim}`, `**${verdict}.** In the paper: ${paper}.`, evidence);
}

function describeGrid(parser: string, treebanks: string, { folds, percentages, runs }: Grid) {
  const list = (values: number[]) =>
    (values.length > 6 ? [...values.slice(0, 4), "…", values.at(-1)] : values).join(", ");
  return [`\`${parser}\``, treebanks, list(folds), list(percentages), String(runs)];
}
