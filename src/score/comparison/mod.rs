//! Several systems' outputs against one gold treebank, and each against the first.

mod tables;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use tables::CompareTable;

use super::completion::completed;
use super::evaluation::Evaluation;
use super::marks::ScoreOptions;
use super::metric::{Counts, Metric};
use super::tally::Scores;
use crate::support::error::{Error, Result};
use crate::support::random::{DEFAULT_SEED, Seed};
use crate::support::statistics::{PairedDifference, Ratio, clustered_interval, paired_differences};
use crate::treebank::Treebank;

/// With fewer scored sentences than this, a bootstrap has too little to draw from.
const FEW_SENTENCES: usize = 20;

/// How systems are compared.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CompareSettings {
    /// Those that get intervals and differences: by default `upos`, `uas` and `las`.
    pub metrics: Vec<Metric>,
    /// Leave out the words whose gold UPOS is `PUNCT`.
    pub exclude_punctuation: bool,
    /// Tell `nmod:poss` from `nmod`.
    pub keep_subtypes: bool,
    /// Refuse no output for its text: score the gold sentences that it lacks as left blank.
    pub lenient: bool,
    /// Decides the draws of the bootstrap and of the test.
    pub seed: u64,
}

impl Default for CompareSettings {
    fn default() -> Self {
        Self {
            metrics: vec![Metric::Upos, Metric::Uas, Metric::Las],
            exclude_punctuation: false,
            keep_subtypes: false,
            lenient: false,
            seed: DEFAULT_SEED,
        }
    }
}

/// What [`compare`] finds. Scores are in percent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ComparedSystems {
    /// In the order given.
    pub systems: Vec<ComparedSystem>,
    /// Those of the metrics asked for that have something to count.
    pub metrics: Vec<Metric>,
    /// What the user should know of the gold data.
    pub warnings: Vec<String>,
}

/// One system's results.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ComparedSystem {
    /// The name that it was given.
    pub name: String,
    /// As [`evaluate`](super::evaluate) gives them.
    #[serde(flatten)]
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Scores>"))]
    pub scores: Scores,
    /// The 95% interval of each metric asked for, allowing for errors that cluster in sentences.
    #[cfg_attr(feature = "wasm", tsify(type = "Partial<Record<Metric, [number, number]>>"))]
    pub intervals: BTreeMap<Metric, [f64; 2]>,
    /// The same metrics, less those of the first system. That one has none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(
        feature = "wasm",
        tsify(optional, type = "Partial<Record<Metric, PairedDifference>>")
    )]
    pub difference: BTreeMap<Metric, PairedDifference>,
    /// Each gold label, from that on which it differs most from the first system. The first
    /// system's begin with that which it gets wrong most often.
    pub labels: Vec<LabelResult>,
    /// The number of its words that are wrong for want of a head.
    pub blank_heads: usize,
    /// What the user should know of its output.
    pub warnings: Vec<String>,
}

/// A system's results on one label.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LabelResult {
    /// The label, as it is scored.
    pub label: String,
    /// The number of gold words that have it.
    pub words: usize,
    /// Those of them that got the right head and label.
    pub right: usize,
    /// The F1 of the arcs with this label, which also falls if the system uses it too often.
    pub f1: f64,
    /// How many more are right than for the first system, which has 0 here.
    pub difference: i32,
}

/// Scores each named output as [`evaluate`](super::evaluate) does, and tests its difference from the
/// first. The outputs may differ in their tokenization.
///
/// ```
/// use treefold::{CompareSettings, Metric, Treebank, compare};
///
/// let read = |label: &str| {
///     Treebank::read(label, format!("1\tSing\t_\tVERB\t_\t_\t0\t{label}\t_\t_\n").as_bytes())
/// };
/// let (gold, other) = (read("root")?, read("dep")?);
/// let found = compare(&gold, &[("old", &other), ("new", &gold)], &CompareSettings::default())?;
/// assert_eq!(found.systems[1].difference[&Metric::Las].value, 100.0);
/// # Ok::<(), treefold::Error>(())
/// ```
pub fn compare(
    gold: &Treebank,
    outputs: &[(&str, &Treebank)],
    settings: &CompareSettings,
) -> Result<ComparedSystems> {
    if outputs.is_empty() || settings.metrics.is_empty() {
        return Err(Error::Setting("a comparison needs a system and a metric".into()));
    }
    let &CompareSettings { exclude_punctuation, keep_subtypes, .. } = settings;
    let options = ScoreOptions { exclude_punctuation, keep_subtypes };
    let (mut evaluations, mut systems) = (Vec::new(), Vec::new());
    for &(name, output) in outputs {
        let completion = settings.lenient.then(|| completed(gold, output)).flatten();
        evaluations.push(match &completion {
            Some(completion) => completion.evaluation(options)?,
            None => Evaluation::new(gold, output, options)?,
        });
        let evaluation = &evaluations[systems.len()];
        let interval = |&metric: &Metric| (metric, interval(evaluation, metric));
        systems.push(ComparedSystem {
            name: name.into(),
            scores: evaluation.scores(),
            intervals: settings.metrics.iter().map(interval).collect(),
            difference: BTreeMap::new(),
            labels: label_results(evaluation, &evaluations[0]),
            blank_heads: evaluation.blank_heads,
            warnings: match completion {
                Some(completion) => vec![completion.warning(name)],
                None => output.warnings_as_output(gold),
            },
        });
    }

    let mut metrics = Vec::new();
    for &metric in &settings.metrics {
        let found = differences(&evaluations, metric, Seed::new(settings.seed));
        for (system, difference) in systems[1..].iter_mut().zip(found) {
            system.difference.insert(metric, difference);
        }
        if evaluations.iter().any(|it| it.score(metric).is_some()) && !metrics.contains(&metric) {
            metrics.push(metric);
        }
    }
    let mut warnings = gold.warnings_as_gold();
    warnings.extend(few_sentences_warning(&evaluations[0], &metrics));
    Ok(ComparedSystems { systems, metrics, warnings })
}

fn interval(evaluation: &Evaluation, metric: Metric) -> [f64; 2] {
    // F1 is the share of right items among the mean of the two files' numbers of them.
    let share = |Counts { right, gold, system }| [f64::from(right), f64::from(gold + system) / 2.0];
    clustered_interval(&Vec::from_iter(evaluation.sentences.iter().map(|it| share(it[metric]))))
}

/// Of each system but the first, over the sentences that have something to count.
fn differences(evaluations: &[Evaluation], metric: Metric, seed: Seed) -> Vec<PairedDifference> {
    let is_scored =
        |&at: &usize| evaluations.iter().any(|it| it.sentences[at][metric] != Counts::default());
    let scored = Vec::from_iter((0..evaluations[0].sentences.len()).filter(is_scored));
    let ratio = |it: &Evaluation| -> Ratio {
        scored.iter().map(|&at| it.sentences[at][metric].f1_fraction()).collect()
    };
    let ratios = Vec::from_iter(evaluations.iter().map(ratio));
    paired_differences(&ratios[0], &ratios[1..], seed)
}

fn label_results(evaluation: &Evaluation, first: &Evaluation) -> Vec<LabelResult> {
    let in_gold = evaluation.labels.iter().filter(|(_, counts)| counts.gold > 0);
    let mut results = Vec::from_iter(in_gold.map(|(label, counts)| LabelResult {
        label: label.clone(),
        words: counts.gold as usize,
        right: counts.right as usize,
        f1: counts.f1(),
        difference: counts.right as i32 - first.labels[label].right as i32,
    }));
    results.sort_by_key(|it| Reverse((it.difference.abs(), it.words - it.right)));
    results
}

fn few_sentences_warning(evaluation: &Evaluation, metrics: &[Metric]) -> Option<String> {
    let scored = |&metric| evaluation.sentences.iter().filter(|it| it[metric].gold > 0).count();
    let count = metrics.iter().map(scored).min().filter(|&count| count < FEW_SENTENCES)?;
    let subject = if count == 1 { "sentence is" } else { "sentences are" };
    Some(format!("Only {count} {subject} scored, so the intervals may be too narrow."))
}
