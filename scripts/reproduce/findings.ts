import type { SweepSummary } from "../../pkg/src/types.ts";
import type { Results, Transfer } from "./experiments.ts";
import { signed } from "../lib/markdown.ts";
import {
  bestOnDev,
  picked,
  poorlyTrained,
  required,
  type Row,
  rowsOf,
  upperBound,
} from "./rows.ts";
import {
  allOf,
  describe,
  isAhead,
  isClearlyAhead,
  meanGain,
  over,
  overGold,
  overTenFold,
  type Verdict,
} from "./verdicts.ts";

export interface Finding {
  claim: string;
  /** The paper's evidence. */
  paper: string;
  ours: string[];
  verdict: Verdict;
}

/** Means that are closer than this many points of UAS count as level. */
const LEVEL = 0.3;

/** A rho that is closer to 0 than this counts as no correlation. */
const LEAST_RHO = 0.2;

const jackknifingOverGold = (row: Row) => overGold(bestOnDev(row));
const linearOverFolds = (row: Row) =>
  over(picked(row, "linear-on-dev"), picked(row, "folds-upper-bound"));
const poorOverJackknifing = (row: Row) => over(poorlyTrained(row), upperBound(row));

/** The paper's findings, each with what we measured. */
export function findings({ sweep, check, transfers }: Results, checkParser: string): Finding[] {
  const [pred, proj, simulated] = [
    rowsOf(sweep, "pred"),
    rowsOf(sweep, "proj"),
    rowsOf(sweep, "simulated"),
  ];
  const methodGap = meanGain(
    pred.map((row) => over(picked(row, "linear-upper-bound"), picked(row, "folds-upper-bound"))),
  );
  const devOverTenFold = pred.map((row) => overTenFold(bestOnDev(row)));
  const goldOverJackknifing = rowsOf(sweep, "gold").map((row) =>
    over(picked(row, "gold"), upperBound(row)),
  );
  return [
    {
      claim: "On PRED tags, jackknifing beats training on gold tags",
      paper: "+1.1 UAS at the upper bound",
      ours: [
        `Chosen on dev: ${describe(pred.map(jackknifingOverGold))}`,
        `At the upper bound: ${describe(pred.map((row) => overGold(upperBound(row))))}`,
      ],
      verdict: isAhead(pred.map(jackknifingOverGold)),
    },
    {
      claim: "On PRED tags, linear and n-fold jackknifing are level",
      paper: "the same mean UAS",
      ours: [
        `Linear less n-fold, at their upper bounds: ${signed(methodGap, 2)} UAS. Under ${LEVEL} counts as level`,
      ],
      verdict: allOf(Math.abs(methodGap) < LEVEL),
    },
    {
      claim: "On PRED tags, a tuned setting beats ten-fold",
      paper: "+0.2 UAS at the upper bound",
      ours: [
        `Chosen on dev: ${describe(devOverTenFold)}`,
        `At the upper bound: ${describe(pred.map((row) => overTenFold(upperBound(row))))}`,
      ],
      verdict: isAhead(devOverTenFold),
    },
    {
      claim: "On PROJ tags, a small p beats every n-fold",
      paper: "+3.9 UAS, at p = 5 in 25 of 26 languages",
      ours: [
        `The p chosen on dev, over the best n on test: ${describe(proj.map(linearOverFolds))}`,
        `On simulated tags, which do not count towards the verdict: ${describe(simulated.map(linearOverFolds))}`,
      ],
      verdict: isAhead(proj.map(linearOverFolds)),
    },
    {
      claim: "On PROJ tags, training on PROJ tags beats both kinds of jackknifing",
      paper: "+6.8 UAS over linear",
      ours: [
        `Over the best jackknifing on test: ${describe(proj.map(poorOverJackknifing))}`,
        `With simulated tags on both sides, which do not count: ${describe(simulated.map(poorOverJackknifing))}`,
      ],
      verdict: isAhead(proj.map(poorOverJackknifing)),
    },
    {
      claim: "On gold test tags, training on gold tags beats jackknifing",
      paper: "+0.7 UAS",
      ours: [`Over the best jackknifing on test: ${describe(goldOverJackknifing)}`],
      verdict: isAhead(goldOverJackknifing),
    },
    correlation(sweep),
    otherParser(check, checkParser),
    transfer(transfers),
  ];
}

function correlation({ correlations }: SweepSummary): Finding {
  const pooled = required(
    correlations.find(({ test_tags }) => !test_tags),
    "a pooled correlation",
  );
  const rho = (value?: number) => (value === undefined ? "undefined" : signed(value, 2));
  return {
    claim: "p_max rises with tagging accuracy, and falls with treebank size",
    paper: "Spearman's rho +0.76 and −0.42",
    ours: [
      `Over ${pooled.pairs} pairs of treebank and test tags: ${rho(pooled.tagging_accuracy)} and ${rho(pooled.size)}. Within ${LEAST_RHO} of 0 counts as none`,
    ],
    verdict: allOf((pooled.tagging_accuracy ?? 0) >= LEAST_RHO, (pooled.size ?? 0) <= -LEAST_RHO),
  };
}

function otherParser(check: SweepSummary, parser: string): Finding {
  const poor = rowsOf(check, "proj", "simulated");
  const claims = Object.entries({
    "Jackknifing over gold, on PRED tags": rowsOf(check, "pred").map(jackknifingOverGold),
    "Linear over n-fold, on PROJ or simulated tags": poor.map(linearOverFolds),
    "Training on those tags, over jackknifing": poor.map(poorOverJackknifing),
  });
  return {
    claim: `A transition-based parser, here \`${parser}\`, gives the same outcome`,
    paper: "it does, with Yara",
    ours: claims.map(([claim, gains]) => `${claim}: ${describe(gains)}`),
    verdict: allOf(...claims.map(([, gains]) => isAhead(gains) !== "Did not hold")),
  };
}

function transfer(transfers: Transfer[]): Finding {
  const contests = transfers.flatMap(({ title, summary: { gold, proj, languages } }) =>
    (["multi", "single"] as const).map((column) => {
      const gain = (name: string, target: number) => ({
        uas: required(proj[column].uas[target], name) - required(gold[column].uas[target], name),
      });
      return { title: `${column.toUpperCase()} among ${title}`, gains: languages.map(gain) };
    }),
  );
  const clear = ({ gains }: (typeof contests)[number]) => isClearlyAhead(gains);
  return {
    claim: "Tagging the training data does not clearly help transfer",
    paper: "PROJ→PROJ less GOLD→PROJ is −1.1 UAS for MULTI and −0.1 for SINGLE",
    ours: [
      ...contests.map(({ title, gains }) => `${title}: ${describe(gains)}`),
      `By a sign test at 5%, ${contests.filter(clear).length} of these ${contests.length} are a clear help`,
    ],
    verdict: allOf(...contests.map((contest) => !clear(contest))),
  };
}
