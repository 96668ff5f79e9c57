//! Parsing accuracy over jackknifing settings (Agić and Schluter 2017, table 1 and figure 3).

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::Statistics;

use super::held_out::HeldOut;
use super::trainer::Trainer;
use super::{Outcome, PipelineSettings, Study};
use crate::parser::Member;
use crate::random::Seed;
use crate::score::Tally;
use crate::{DEFAULT_SEED, Error, ParserName, Result, Splits, TrainTags, ensemble};

/// What a [`Sweep`] tries. As in the paper, its parsers are unlabelled and see FORM and UPOS only.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SweepSettings {
    /// The parser.
    pub parser: ParserName,
    /// The sources of training tags. The default is the paper's grid.
    #[cfg_attr(feature = "wasm", tsify(type = "TrainTags[]"))]
    pub train_tags: Vec<TrainTags>,
    /// How often each jackknifing setting is run. Gold tags are run once.
    pub runs: usize,
    /// Decides every random choice.
    pub seed: u64,
}

impl Default for SweepSettings {
    fn default() -> Self {
        let folds = (2..=20).map(TrainTags::Folds);
        let linear = (5..=95).step_by(5).map(TrainTags::Linear);
        let train_tags = std::iter::once(TrainTags::Gold).chain(folds).chain(linear).collect();
        Self { parser: ParserName::FirstOrder, train_tags, runs: 5, seed: DEFAULT_SEED }
    }
}

/// Where the tags of the test data come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TestTags {
    /// TnT, trained on all the training data.
    Pred,
    /// The test file.
    Gold,
}

/// What a [`Sweep`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SweepSummary {
    /// The tagger's UPOS accuracy on the test data, in percent.
    pub tagging_accuracy: f64,
    /// One for each pair of training and test tags that has been run.
    pub points: Vec<SweepPoint>,
}

/// The accuracy of parsers trained on one source of tags and tested on another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SweepPoint {
    /// The source of the training tags.
    #[cfg_attr(feature = "wasm", tsify(type = "TrainTags"))]
    pub train_tags: TrainTags,
    /// The source of the test tags.
    pub test_tags: TestTags,
    /// The mean UAS over the runs, in percent.
    pub uas: f64,
    /// The mean's 95% confidence interval, from two runs on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<[f64; 2]>,
    /// The number of runs.
    pub runs: usize,
}

/// Trains one parser for each source of tags and each run, and scores it on every test tagging.
#[derive(Debug)]
pub struct Sweep {
    trainer: Trainer,
    tests: Vec<(TestTags, HeldOut)>,
    members: Vec<Member>,
    /// The source of tags and the run of each job. First runs come first, for an early rough curve.
    plan: Vec<(TrainTags, usize)>,
    seed: Seed,
}

impl Sweep {
    /// Plans the sweep. Fails if the data lacks tags or trees, or is too small for a setting.
    pub fn new(splits: &Splits, settings: &SweepSettings) -> Result<Self> {
        if settings.runs == 0 || settings.train_tags.is_empty() {
            return Err(Error::Setting("a sweep needs at least one setting and one run".into()));
        }
        let pipeline = PipelineSettings {
            tags: TrainTags::Gold,
            paper: true,
            unlabelled: true,
            ..Default::default()
        };
        let trainer = Trainer::new(&splits.train, &pipeline)?;
        settings.train_tags.iter().try_for_each(|tags| tags.check(trainer.corpus.len()))?;
        let tests = vec![
            (
                TestTags::Pred,
                HeldOut::predicted(&splits.test, &trainer, &trainer.corpus.train_on_all())?,
            ),
            (TestTags::Gold, HeldOut::gold_tagged(&splits.test, &trainer)?),
        ];
        let plan = (0..settings.runs)
            .flat_map(|run| settings.train_tags.iter().map(move |&tags| (tags, run)))
            .filter(|&(tags, run)| tags != TrainTags::Gold || run == 0)
            .collect();
        Ok(Self {
            trainer,
            tests,
            members: ensemble::members(settings.parser),
            plan,
            seed: Seed::new(settings.seed),
        })
    }
}

impl Study for Sweep {
    type Summary = SweepSummary;

    fn jobs(&self) -> usize {
        self.plan.len()
    }

    fn run(&self, job: usize) -> Outcome {
        let (tags, run) = self.plan[job];
        let seed = self.seed.numbered(run);
        let data = self.trainer.training_set(tags, seed);
        let parsers: Vec<_> = self.members.iter().map(|member| member.train(&data, seed)).collect();
        let uas = |(_, test): &(TestTags, HeldOut)| {
            let ballots: Vec<_> = parsers.iter().map(|parser| parser.parse(&test.tokens)).collect();
            let parses = ensemble::vote(
                &ballots.iter().map(Vec::as_slice).collect::<Vec<_>>(),
                self.trainer.trees.roots,
            );
            test.tallies(&parses, &self.trainer.trees.label_set).sum::<Tally>().scores().uas
        };
        Outcome::pack(job, &self.tests.iter().map(uas).collect::<Vec<_>>())
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<SweepSummary> {
        let mut by_tags = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (job, scores) in Outcome::unpack::<Vec<f64>>(outcomes, self.jobs())? {
            by_tags.entry(self.plan[job].0).or_default().push(scores);
        }
        let mut points = Vec::new();
        for (train_tags, runs) in by_tags {
            for (index, &(test_tags, _)) in self.tests.iter().enumerate() {
                let scores: Vec<f64> = runs.iter().map(|scores| scores[index]).collect();
                let (uas, runs) = (scores.iter().mean(), scores.len());
                let interval = StudentsT::new(0.0, 1.0, runs as f64 - 1.0).ok().map(|student| {
                    let reach =
                        student.inverse_cdf(0.975) * scores.iter().std_dev() / (runs as f64).sqrt();
                    [uas - reach, uas + reach]
                });
                points.push(SweepPoint { train_tags, test_tags, uas, interval, runs });
            }
        }
        Ok(SweepSummary { tagging_accuracy: self.tests[0].1.tagging_accuracy(), points })
    }
}
