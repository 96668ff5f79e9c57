import assert from "node:assert/strict";
import { after, test } from "node:test";
import { type PipelineSettings, Treefold } from "treefold";
import { sampleSentences, textInput } from "../support/data.ts";

const treefold = new Treefold({ workers: 2 });
after(() => treefold.close());

const train = textInput("train.conllu", sampleSentences(0, 40));
const dev = textInput("dev.conllu", sampleSentences(40, 55));
const gold = textInput("test.conllu", sampleSentences(55, 70));
const files = [train, dev, gold].map((file, at) => ({
  ...file,
  role: (["train", "dev", "test"] as const)[at],
}));
const settings: PipelineSettings = {
  members: ["first-order", "greedy"],
  folds: 2,
  tagger: "tnt",
  tags: "folds:2",
};
const crossParsed = treefold.run({ kind: "cross-parsing", files, settings });

test("ballots give the trees, confidences and scores of the model that was trained", async () => {
  const { model, ballots } = await crossParsed;
  assert.deepEqual((await treefold.run({ kind: "training", files, settings })).model, model);
  const parsed = await treefold.parse(model, gold, { confidence: true });
  assert.match(parsed, /Confidence=0\.\d{3}/);
  assert.equal(await treefold.combine(ballots, {}, { confidence: true }), parsed);

  const { report, tables } = await treefold.reportBallots(ballots);
  const { upos, uas, las, sent_u, sent_l } = await treefold.evaluate(
    gold,
    textInput("parsed", parsed),
  );
  const scores = { upos, uas, las, sent_u, sent_l };
  assert.deepEqual(report.test?.weightings.at(-1)?.scores, scores);
  assert.match(tables.find(({ name }) => name === "results")?.csv ?? "", /^System,UAS/);
  assert.deepEqual((await treefold.explain(ballots)).scores, scores);
});

test("any members vote with any weights", async () => {
  const { model, ballots } = await crossParsed;
  const { members } = await treefold.parseByMember(model, gold);
  const alone = await treefold.explain(ballots, { weighting: "vote", members: [1] });
  assert.equal(alone.sentences.map(({ conllu }) => conllu).join(""), members[1]?.conllu);
  const votes = alone.sentences[0]?.words[0]?.candidates.flatMap(({ votes }) => votes);
  assert.deepEqual(
    votes?.map(({ member }) => member),
    [1],
  );
  await assert.rejects(treefold.explain(ballots, { exponent: 10 }), /from 1 to 9, not 10/);
  await assert.rejects(treefold.explain(ballots.slice(0, 99)), { name: "InputError" });
});

test("outside parsers vote beside a model's members", async () => {
  const { model } = await crossParsed;
  const parsers = [{ name: "oracle", fit: dev, apply: gold }];
  const ballots = await treefold.collectBallots({ gold: dev, parsers, test: gold, model });
  const { report } = await treefold.reportBallots(ballots);
  assert.equal(report.members[0]?.name, "oracle");
  assert.ok(report.members.length > 2);
  assert.equal(report.test?.standings.ceiling.las, 100);
  await assert.rejects(treefold.collectBallots({ gold: train, parsers }), /dev\.conllu/);
});

test("an audit lists the training files' suspects, with a table", async () => {
  const { audit, table } = await treefold.run({ kind: "audit", files, settings });
  assert.equal(audit.words, (await treefold.check(train)).words);
  assert.ok(audit.suspects.length > 0);
  assert.ok(audit.suspects.every(({ place }) => place.includes("train.conllu")));
  assert.equal(table.csv.trimEnd().split("\n").length, audit.suspects.length + 1);
});
