//! The parser's learning curve: whether more annotation still pays.

use serde::{Deserialize, Serialize};

use super::learning_curve::check_runs;
use super::{Outcome, Sealed, Study, Training};
use crate::learn::OnEpoch;
use crate::parser::ParserName;
use crate::pipeline::{Effort, Model, PipelineSettings};
use crate::score::{ScoreOptions, evaluate};
use crate::support::error::{Error, Result};
use crate::support::random::{DEFAULT_SEED, Seed, permutation};
use crate::support::statistics::{mean, mean_interval};
use crate::support::table::Table;
use crate::treebank::{Column, CopyGroups, Sentence, Treebank};

/// One sentence in this many is held out, up to [`MOST_SCORED`].
const HELD_OUT_SHARE: usize = 5;
const MOST_SCORED: usize = 200;
const FEWEST_SENTENCES: usize = 5;
const MOST_POINTS: usize = 6;

/// How a [`ParserCurve`] is measured.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ParserCurveSettings {
    /// That of each model, if the parser is the ensemble. The default is `quick`.
    pub effort: Effort,
    /// The parser. The default is the ensemble.
    pub parser: ParserName,
    /// How many models are trained for each size. The default is 5.
    pub runs: usize,
    /// Decides every random choice.
    pub seed: u64,
}

impl Default for ParserCurveSettings {
    fn default() -> Self {
        Self { effort: Effort::Quick, parser: ParserName::Ensemble, runs: 5, seed: DEFAULT_SEED }
    }
}

/// Measures the accuracy of parsing from forms alone, by the number of sentences learnt from.
///
/// Each run holds some sentences out, and learns from the rest, from half of those, and so on. Each
/// job is one size of one run.
#[derive(Debug)]
pub struct ParserCurve {
    /// The finished sentences.
    trees: Treebank,
    copies: CopyGroups,
    /// Numbers of different sentences, each about twice the one before. The rest is held out.
    sizes: Vec<usize>,
    pipeline: PipelineSettings,
    runs: usize,
    notes: Vec<String>,
}

/// What a [`ParserCurve`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ParserCurveSummary {
    /// The smallest first.
    pub points: Vec<ParserCurvePoint>,
    /// The LAS that the last doubling of the data gained, if the treebank has labels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain: Option<f64>,
    /// The gain's 95% confidence interval, from two runs on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain_interval: Option<[f64; 2]>,
    /// What the user should know of how the data was used.
    pub notes: Vec<String>,
    /// The number of jobs that are done.
    pub done: usize,
    /// The number of jobs.
    pub total: usize,
}

/// The accuracy of models trained on one number of sentences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ParserCurvePoint {
    /// The number of different sentences.
    pub sentences: usize,
    /// The mean number of words in them.
    pub words: usize,
    /// The mean UAS on the held-out sentences, in percent.
    pub uas: f64,
    /// The mean LAS.
    pub las: f64,
    /// The 95% confidence interval of the mean LAS, from two runs on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<[f64; 2]>,
    /// The number of runs.
    pub runs: usize,
}

/// What one job found.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Trial {
    words: usize,
    uas: f64,
    las: f64,
}

impl ParserCurve {
    /// Plans the curve. It needs five different sentences that have all their tags and heads.
    pub fn new(treebank: &Treebank, settings: &ParserCurveSettings) -> Result<Self> {
        let ParserCurveSettings { effort, parser, runs, seed } = *settings;
        check_runs(runs)?;
        let pipeline = PipelineSettings {
            effort: Some(effort),
            parser,
            tokenizer: false,
            lemmatizer: false,
            seed,
            ..PipelineSettings::default()
        };
        // If all the sentences can be learnt from, so can any of the finished ones.
        Training::new(treebank, &pipeline)?;
        let tagged = treebank.select(&pipeline.layer.tagged_sentences(treebank)?);
        let is_finished = |it: &&Sentence| it.has_all(Column::Head) && it.has_any(Column::Form);
        let trees: Treebank = tagged.sentences().iter().filter(is_finished).cloned().collect();
        let copies = trees.copy_groups();
        if copies.len() < FEWEST_SENTENCES {
            return Err(Error::Data(format!(
                "the parser's learning curve needs {FEWEST_SENTENCES} different sentences with all \
                 their tags and heads, but there are {}",
                copies.len()
            )));
        }

        let largest = copies.len() - (copies.len() / HELD_OUT_SHARE).min(MOST_SCORED);
        let sizes = (0..MOST_POINTS).rev().map(|halvings| largest >> halvings);
        let (used, all) = (trees.sentences().len(), treebank.sentences().len());
        let left_out = (used < all).then(|| {
            format!("The curve uses the {used} of the {all} sentences that have all their tags and heads.")
        });
        let notes = left_out.into_iter().chain(trees.gaps_note("finished", trees.tag_column()));
        let (sizes, notes) = (sizes.filter(|&size| size > 1).collect(), notes.collect());
        Ok(Self { trees, copies, sizes, pipeline, runs, notes })
    }
}

impl Sealed for ParserCurve {}

impl Study for ParserCurve {
    type Summary = ParserCurveSummary;

    fn jobs(&self) -> usize {
        self.runs * self.sizes.len()
    }

    /// One shuffle serves all sizes of a run, so that luck moves the whole curve and spares its slope.
    fn run_with_progress(&self, job: usize, _: OnEpoch) -> Outcome {
        let (run, size) = (job / self.sizes.len(), self.sizes[job % self.sizes.len()]);
        let mut random =
            Seed::new(self.pipeline.seed).named("parser curve").numbered(run).generator();
        let order = permutation(self.copies.len(), &mut random);
        let [train, test] = [&order[..size], &order[self.sizes[self.sizes.len() - 1]..]]
            .map(|groups| self.trees.select(&self.copies.positions(groups)));
        let scores = Model::train(&train, &self.pipeline)
            .and_then(|model| evaluate(&test, &model.parse(&test), ScoreOptions::default()))
            .expect("the plan has checked every sentence");
        Outcome::pack(job, &Trial { words: train.word_count(), uas: scores.uas, las: scores.las })
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<ParserCurveSummary> {
        let mut trials = vec![None; self.jobs()];
        for (job, trial) in Outcome::unpack::<Trial>(outcomes, self.jobs())? {
            trials[job] = Some(trial);
        }
        let runs = || trials.chunks(self.sizes.len());
        let point = |(index, &sentences): (usize, &usize)| {
            ParserCurvePoint::of(sentences, &Vec::from_iter(runs().filter_map(|run| run[index])))
        };
        let is_labelled = self.trees.has_any(Column::Deprel);
        let gains = Vec::from_iter(runs().filter_map(|run| match run {
            [.., Some(half), Some(all)] if is_labelled => Some(all.las - half.las),
            _ => None,
        }));
        Ok(ParserCurveSummary {
            points: self.sizes.iter().enumerate().filter_map(point).collect(),
            gain: (!gains.is_empty()).then(|| mean(&gains)),
            gain_interval: mean_interval(&gains),
            notes: self.notes.clone(),
            done: trials.iter().flatten().count(),
            total: self.jobs(),
        })
    }
}

impl ParserCurvePoint {
    /// From the trials at one size, if there has been one.
    fn of(sentences: usize, trials: &[Trial]) -> Option<Self> {
        let (uas, las): (Vec<_>, Vec<_>) = trials.iter().map(|it| (it.uas, it.las)).unzip();
        let words =
            trials.iter().map(|trial| trial.words).sum::<usize>().checked_div(trials.len())?;
        let (interval, runs) = (mean_interval(&las), trials.len());
        Some(Self { sentences, words, uas: mean(&uas), las: mean(&las), interval, runs })
    }
}

impl ParserCurveSummary {
    /// The curve, with the interval of its LAS.
    pub fn table(&self) -> Table {
        let mut table = Table::new(["Sentences", "Words", "UAS", "LAS", "Low", "High"]);
        for &ParserCurvePoint { sentences, words, uas, las, interval, .. } in &self.points {
            let [low, high] = [0, 1].map(|end| interval.map(|interval| interval[end]).into());
            table.push([sentences.into(), words.into(), uas.into(), las.into(), low, high]);
        }
        table.without_empty_columns().marked_if_unfinished(self.done, self.total)
    }
}
