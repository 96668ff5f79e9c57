//! Delexicalized transfer (Agić and Schluter 2017, table 2): parsing one language with the trees
//! of others.

mod cross_projection;
mod divergence;
mod language;
mod multi;
mod summary;
mod tables;

pub use cross_projection::{CrossProjection, CrossProjectionSummary};
pub use language::TransferLanguage;
use language::{PreparedLanguage, Tagging};
use serde::Deserialize;
pub use summary::{TransferColumn, TransferResults, TransferSummary};
pub use tables::TransferTable;

use super::{Outcome, Sealed, Study};
use crate::learn::OnEpoch;
use crate::parser::{Algorithm, GoldTrees, ParserName};
use crate::pipeline::Parsers;
use crate::support::error::{Error, Result};
use crate::support::random::{DEFAULT_SEED, Seed};
use crate::treebank::Treebank;
use crate::word::Layer;

/// How a [`Transfer`] trains. As in the paper, its parsers are unlabelled and see UPOS only.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TransferSettings {
    /// The parser.
    pub parser: ParserName,
    /// The most sentences that a MULTI parser trains on, drawn evenly from its sources.
    pub multi_sentences: usize,
    /// Decides every random choice.
    pub seed: u64,
}

impl Default for TransferSettings {
    fn default() -> Self {
        Self { parser: ParserName::SecondOrder, multi_sentences: 1_200, seed: DEFAULT_SEED }
    }
}

/// Trains four parsers for each language: on its trees (SINGLE) and on those of all the others
/// (MULTI), with gold and with PROJ tags. Test data always has PROJ tags.
///
/// The first jobs give each language's training data its PROJ tags.
#[derive(Debug)]
pub struct Transfer {
    languages: Vec<PreparedLanguage>,
    parser: ParserName,
    /// The jobs after those that tag. SINGLE comes first, to fill the matrix early.
    trainings: Vec<Job>,
    multi_sentences: usize,
    seed: Seed,
    notes: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
struct Job {
    /// Whether `language` is the one target of all the others, and not their one source.
    is_multi: bool,
    language: usize,
    tagging: Tagging,
}

impl Transfer {
    /// Plans the study. Fails without two languages, or if one lacks tags or trees.
    pub fn new(languages: &[TransferLanguage], settings: &TransferSettings) -> Result<Self> {
        language::check_names(languages.iter().map(|language| language.name.as_str()))?;
        if settings.multi_sentences == 0 {
            return Err(Error::Setting("MULTI needs at least one sentence to train on".into()));
        }
        let mut languages = languages.to_vec();
        let files = languages.iter_mut().flat_map(|it| [&mut it.train, &mut it.test, &mut it.proj]);
        let mut notes = Vec::from_iter(Treebank::reconcile_conjunctions(files));
        notes.extend(languages.iter().filter_map(TransferLanguage::leak));
        let mut trainings = Vec::new();
        for is_multi in [false, true] {
            for language in 0..languages.len() {
                trainings.extend(Tagging::ALL.map(|tagging| Job { is_multi, language, tagging }));
            }
        }
        let seed = Seed::new(settings.seed);
        let languages = languages.into_iter().map(|language| PreparedLanguage::new(language, seed));
        let languages = languages.collect::<Result<Vec<_>>>()?;
        notes.extend(languages.iter().flat_map(|language| language.notes.clone()));
        Ok(Self {
            languages,
            parser: settings.parser,
            trainings,
            multi_sentences: settings.multi_sentences,
            seed,
            notes,
        })
    }

    fn others(&self, language: usize) -> impl Iterator<Item = usize> {
        (0..self.languages.len()).filter(move |&other| other != language)
    }

    /// The languages that a job's parser is scored on.
    fn targets(&self, job: Job) -> Vec<usize> {
        if job.is_multi { vec![job.language] } else { self.others(job.language).collect() }
    }

    /// The training of this job, unless it is one that tags.
    fn training(&self, job: usize) -> Option<Job> {
        self.trainings.get(job.checked_sub(self.languages.len())?).copied()
    }

    /// The languages that a job's parser learns from.
    fn sources(&self, job: Job) -> Vec<usize> {
        let mut sources =
            if job.is_multi { self.others(job.language).collect() } else { vec![job.language] };
        // By name, so that the order of the arguments changes no score.
        sources.sort_by_key(|&source| &self.languages[source].name);
        sources
    }

    /// Both taggings get the same sentences, so that only the tags tell them apart.
    fn train(&self, job: Job, on_epoch: OnEpoch) -> Parsers {
        let sources: Vec<_> = self.sources(job).into_iter().map(|at| &self.languages[at]).collect();
        let words: Vec<_> =
            sources.iter().map(|source| source.training_words(job.tagging)).collect();
        let sizes: Vec<_> = words.iter().map(Vec::len).collect();
        let drawn = if job.is_multi {
            multi::draw(&sizes, self.multi_sentences, self.seed.named("multi"))
        } else {
            (0..sizes[0]).map(|at| (0, at)).collect()
        };
        let gold: Treebank =
            drawn.iter().map(|&(source, at)| sources[source].train.sentences[at].clone()).collect();
        let trees =
            GoldTrees::new(&gold, true, Layer::Upos).expect("the plan has checked every tree");
        let words = drawn.iter().map(|&(source, at)| words[source][at].clone());
        Parsers::train(self.parser, &trees, words.collect(), self.seed, on_epoch)
    }
}

impl Sealed for Transfer {}

impl Study for Transfer {
    type Summary = TransferSummary;

    fn jobs(&self) -> usize {
        self.languages.len() + self.trainings.len()
    }

    fn needs(&self, number: usize) -> Vec<usize> {
        let on_proj_tags = self.training(number).filter(|job| matches!(job.tagging, Tagging::Proj));
        on_proj_tags.map_or_else(Vec::new, |job| self.sources(job))
    }

    fn receive(&self, outcome: &Outcome) -> Result<()> {
        match self.languages.get(outcome.job) {
            Some(language) if !language.give_train_tags(outcome.result()?) => {
                Err(Outcome::foreign(outcome.job))
            }
            _ => Ok(()),
        }
    }

    fn has_epochs(&self, number: usize) -> bool {
        self.parser.algorithm().is_some_and(Algorithm::has_epochs)
            && self.training(number).is_some()
    }

    fn run_with_progress(&self, number: usize, on_epoch: OnEpoch) -> Outcome {
        let Some(job) = self.training(number) else {
            return Outcome::pack(number, &self.languages[number].train_tags());
        };
        let parsers = self.train(job, on_epoch);
        let uas = |target: usize| {
            let target = &self.languages[target];
            target.uas(&parsers.parse(&target.test))
        };
        Outcome::pack(number, &self.targets(job).into_iter().map(uas).collect::<Vec<_>>())
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<TransferSummary> {
        let mut scores = Tagging::ALL.map(|_| summary::Scores::new(self.languages.len()));
        let by_job = Outcome::by_job(outcomes, self.jobs())?;
        for outcome in by_job.iter().flatten() {
            let Some(job) = self.training(outcome.job) else {
                self.receive(outcome)?;
                continue;
            };
            let found: Vec<language::Estimate> = outcome.result()?;
            let targets = self.targets(job);
            if found.len() != targets.len() {
                return Err(Outcome::foreign(outcome.job));
            }
            let scores = &mut scores[job.tagging as usize];
            let row =
                if job.is_multi { &mut scores.multi } else { &mut scores.single[job.language] };
            targets.into_iter().zip(found).for_each(|(target, uas)| row[target] = Some(uas));
        }
        let is_done: Vec<_> = by_job.iter().map(Option::is_some).collect();
        Ok(TransferSummary::new(&self.languages, scores, self.notes.clone(), &is_done))
    }
}
