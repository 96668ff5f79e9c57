import type { CurveSummary, SweepSummary, TransferSummary } from "../../pkg/src/types.ts";
import { announce } from "../lib/shell.ts";
import type { NetworkSweep } from "./networks.ts";
import { type Grid, HANDFUL, type Plan, tagsOf } from "./plan.ts";
import type { Program } from "./program.ts";
import { findParallel, findTreebanks, type Treebank } from "./treebanks.ts";

export interface Results {
  sweep: SweepSummary;
  /** The checking parser's sweep of the paper's treebanks. */
  check: SweepSummary;
  /** The curve and its p̂, by `curveKey`. */
  curves: Map<string, CurveSummary>;
  transfers: Transfer[];
  networks: NetworkSweep[];
}

export interface Transfer {
  /** The languages and the parser, in words. */
  title: string;
  summary: TransferSummary;
}

export const curveKey = (treebank: string, testTags: string) => `${treebank} ${testTags}`;

/** A treebank with the file that its PROJ tagger learns from, if it can have one. */
type Subject = Treebank & { proj: string | undefined };

export async function runExperiments(
  program: Program,
  folder: string,
  plan: Plan,
): Promise<Results> {
  const parallel = findParallel(folder);
  const subjects: Subject[] = [];
  for (const treebank of await findTreebanks(folder, program)) {
    subjects.push({ ...treebank, proj: await project(program, treebank, parallel) });
  }

  const curves: Results["curves"] = new Map();
  const [sweeps, checks]: [string[], string[]] = [[], []];
  for (const subject of subjects) {
    const sweep = (parser: string, grid: Grid, more: string[]) => {
      announce(`Sweeping ${subject.name} with ${parser}`);
      const tags = ["gold", subject.proj ? "proj" : "simulated", ...tagsOf(grid), ...more];
      const options = ["--parser", parser, "--tags", tags.join(), "--runs", String(grid.runs)];
      return program.sweep([...dataOptions(subject), ...options]);
    };
    const additions = ["mixed", ...(await recommend(program, subject, curves))];
    sweeps.push(
      await sweep(plan.parser, subject.small ? plan.fullGrid : plan.reducedGrid, additions),
    );
    if (subject.inPaper) checks.push(await sweep(plan.checkParser, plan.checkGrid, []));
  }

  const transfer = async (languages: string, parser: string, args: string[]) => {
    const title = `${languages}, with \`${parser}\``;
    announce(`Transfer among ${title}`);
    return {
      title,
      summary: await program.json<TransferSummary>(["transfer", ...args, "--parser", parser]),
    };
  };
  const languages = subjects.flatMap(({ name, train, test, proj }) =>
    proj ? ["--language", name, train, test, proj] : [],
  );
  return {
    sweep: await program.json(["merge", ...sweeps]),
    check: await program.json(["merge", ...checks]),
    curves,
    networks: await sweepNetworks(program, subjects, plan),
    transfers: [
      await transfer("the treebanks with PROJ taggers", plan.parser, languages),
      await transfer("the treebanks with PROJ taggers", plan.checkParser, languages),
      await transfer("the PUD treebanks", plan.parser, parallel.slice(0, plan.parallelLanguages)),
    ],
  };
}

/** On the paper's treebanks. */
export async function sweepNetworks(
  program: Program,
  treebanks: Treebank[],
  { networks }: Plan,
): Promise<NetworkSweep[]> {
  const sweeps: NetworkSweep[] = [];
  for (const parser of networks.parsers) {
    const options = [
      "--parser",
      parser,
      "--tags",
      "gold,folds:10",
      "--runs",
      String(networks.runs),
    ];
    const files = [];
    for (const { name, train, dev, test } of treebanks.filter(({ inPaper }) => inPaper)) {
      announce(`Sweeping ${name} with ${parser}`);
      files.push(
        await program.sweep([train, "--dev", dev, "--test", test, "--name", name, ...options]),
      );
    }
    sweeps.push({ parser, summary: await program.json(["merge", ...files]) });
  }
  return sweeps;
}

async function project(program: Program, { name, parallel: target }: Treebank, parallel: string[]) {
  if (!target) return undefined;
  announce(`Projecting tags for ${name}`);
  return program.output(["project", target, ...parallel.filter((file) => file !== target)]);
}

function dataOptions({ name, train, dev, test, proj }: Subject): string[] {
  const poorTags = proj ? ["--proj", proj] : ["--simulated", String(HANDFUL)];
  return [train, "--dev", dev, "--test", test, "--name", name, ...poorTags];
}

/** Finds p̂ for each tagger from its accuracy on the dev data, and returns those training tags. */
async function recommend(program: Program, subject: Subject, curves: Results["curves"]) {
  announce(`Finding p for ${subject.name}`);
  // The cheapest sweep there is, for the accuracies of the very taggers that the real one will use.
  const probe = ["sweep", ...dataOptions(subject), "--parser", "greedy", "--tags", "gold"];
  const { treebanks } = await program.json<SweepSummary>(probe);
  const tags: string[] = [];
  for (const { test_tags, dev_tagging_accuracy } of treebanks.flatMap((row) => row.selections)) {
    if (dev_tagging_accuracy === undefined) continue;
    const args = ["find-p", subject.train, "--accuracy", String(dev_tagging_accuracy)];
    const curve = await program.json<CurveSummary>(args);
    curves.set(curveKey(subject.name, test_tags), curve);
    if (curve.recommendation) tags.push(curve.recommendation.train_tags);
  }
  return tags;
}
