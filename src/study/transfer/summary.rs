//! What a transfer study reports.

use serde::{Deserialize, Serialize};

use super::divergence::Trigrams;
use super::language::{Estimate, PreparedLanguage, Tagging};

/// What a [`Transfer`](crate::study::Transfer) has found so far. Every list of figures is in the order
/// of `languages`, and a figure is missing until the parsers behind it are scored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TransferSummary {
    /// The languages' names.
    pub languages: Vec<String>,
    /// Each PROJ tagger's UPOS accuracy on its language's test data, in percent.
    pub tagging_accuracy: Vec<f64>,
    /// GOLD→PROJ: parsers trained on gold tags.
    pub gold: TransferResults,
    /// PROJ→PROJ: parsers trained on the tags of each source's own PROJ tagger.
    pub proj: TransferResults,
    /// What the user should know of the data.
    pub notes: Vec<String>,
    /// The number of jobs that are done.
    #[serde(default)]
    pub done: usize,
    /// The number of jobs.
    #[serde(default)]
    pub total: usize,
}

/// The results with one kind of training tags.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TransferResults {
    /// The UAS of single-source parsers in percent, as `[source][target]`. The diagonal is missing.
    pub matrix: Vec<Vec<Option<f64>>>,
    /// The 95% interval of each figure in `matrix`, allowing for errors that cluster in sentences.
    #[serde(default)]
    pub intervals: Vec<Vec<Option<[f64; 2]>>>,
    /// The KL divergence of the target's projected tag trigrams from those that the source trains
    /// on, in nats, as `[source][target]`. It is NaN until the source is tagged.
    pub divergence: Vec<Vec<f64>>,
    /// MULTI: a parser trained on all the other languages.
    pub multi: TransferColumn,
    /// SINGLE as in the paper: the source that does best on the test data, so an upper bound.
    pub single: TransferColumn,
    /// SINGLE without the target's trees: the source with the least divergence.
    pub single_kl: TransferColumn,
}

/// One column of the paper's table 2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TransferColumn {
    /// The UAS on each target, in percent.
    pub uas: Vec<Option<f64>>,
    /// The 95% interval of each figure in `uas`, allowing for errors that cluster in sentences.
    #[serde(default)]
    pub intervals: Vec<Option<[f64; 2]>>,
    /// The name of each target's source. MULTI has none.
    pub sources: Vec<Option<String>>,
    /// The mean, once every target is scored.
    pub mean: Option<f64>,
    /// The number of targets on which these training tags do at least as well as the other kind.
    pub best_for: usize,
}

/// The UAS of the parsers with one kind of training tags.
pub(super) struct Scores {
    /// By source, then target.
    pub(super) single: Vec<Vec<Option<Estimate>>>,
    /// By target.
    pub(super) multi: Vec<Option<Estimate>>,
}

impl Scores {
    pub(super) fn new(languages: usize) -> Self {
        Self { single: vec![vec![None; languages]; languages], multi: vec![None; languages] }
    }
}

impl TransferSummary {
    /// `is_done` is by job, and so begins with whether each language is tagged.
    pub(super) fn new(
        languages: &[PreparedLanguage],
        [gold, proj]: [Scores; 2],
        notes: Vec<String>,
        is_done: &[bool],
    ) -> Self {
        let mut gold = TransferResults::new(languages, Tagging::Gold, gold, |_| true);
        let mut proj =
            TransferResults::new(languages, Tagging::Proj, proj, |source| is_done[source]);
        for (gold, proj) in [
            (&mut gold.multi, &mut proj.multi),
            (&mut gold.single, &mut proj.single),
            (&mut gold.single_kl, &mut proj.single_kl),
        ] {
            (gold.best_for, proj.best_for) = (gold.wins(proj).count(), proj.wins(gold).count());
        }
        Self {
            languages: languages.iter().map(|language| language.name.clone()).collect(),
            tagging_accuracy: languages.iter().map(|language| language.tagging_accuracy).collect(),
            gold,
            proj,
            notes,
            done: is_done.iter().filter(|&&is_done| is_done).count(),
            total: is_done.len(),
        }
    }
}

impl TransferResults {
    fn new(
        languages: &[PreparedLanguage],
        tagging: Tagging,
        Scores { single, multi }: Scores,
        is_tagged: impl Fn(usize) -> bool,
    ) -> Self {
        let (matrix, intervals) = single.iter().map(|row| apart(row)).unzip();
        let from = |source: usize| {
            let trigrams = is_tagged(source)
                .then(|| Trigrams::count(&languages[source].training_words(tagging)));
            let to = |target: &PreparedLanguage| {
                trigrams.as_ref().map_or(f64::NAN, |it| target.trigrams.divergence_from(it))
            };
            languages.iter().map(to).collect()
        };
        let divergence: Vec<Vec<f64>> = (0..languages.len()).map(from).collect();
        // Each target gets its cheapest source, once all costs are known. The first wins a tie.
        let column = |cost: &dyn Fn(usize, usize) -> Option<f64>| {
            let choose = |target: usize| {
                let sources = (0..languages.len()).filter(|&source| source != target);
                let costs = sources.map(|source| Some((source, cost(source, target)?)));
                let costs = costs.collect::<Option<Vec<_>>>()?;
                let (source, _) =
                    costs.into_iter().min_by(|one, other| one.1.total_cmp(&other.1))?;
                Some((single[source][target], Some(languages[source].name.clone())))
            };
            (0..languages.len()).map(|target| choose(target).unwrap_or_default()).unzip()
        };
        Self {
            multi: TransferColumn::new((multi, vec![None; languages.len()])),
            single: TransferColumn::new(column(&|source, target| Some(-single[source][target]?.0))),
            single_kl: TransferColumn::new(column(&|source, target| {
                Some(divergence[source][target]).filter(|divergence| !divergence.is_nan())
            })),
            matrix,
            intervals,
            divergence,
        }
    }
}

fn apart(estimates: &[Option<Estimate>]) -> (Vec<Option<f64>>, Vec<Option<[f64; 2]>>) {
    estimates.iter().map(|estimate| estimate.unzip()).unzip()
}

impl TransferColumn {
    fn new((estimates, sources): (Vec<Option<Estimate>>, Vec<Option<String>>)) -> Self {
        let (uas, intervals) = apart(&estimates);
        let mean = uas.iter().copied().sum::<Option<f64>>().map(|sum| sum / uas.len() as f64);
        Self { uas, intervals, sources, mean, best_for: 0 }
    }

    pub(super) fn uas_on(&self, target: usize) -> Option<f64> {
        *self.uas.get(target)?
    }

    /// The targets on which this column does at least as well as its rival.
    pub(super) fn wins(&self, rival: &Self) -> impl Iterator<Item = usize> {
        (0..self.uas.len()).filter(|&target| {
            self.uas_on(target).zip(rival.uas_on(target)).is_some_and(|(own, rival)| own >= rival)
        })
    }
}
