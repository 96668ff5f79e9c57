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
use language::{Prepared, Tagging};
use serde::Deserialize;
pub use summary::{TransferColumn, TransferResults, TransferSummary};
pub use tables::TransferTable;

use super::{Outcome, Study};
use crate::order;
use crate::parser::{GoldTrees, Member};
use crate::random::Seed;
use crate::{DEFAULT_SEED, Error, ParserName, Result, Treebank, ensemble};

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
#[derive(Debug)]
pub struct Transfer {
    languages: Vec<Prepared>,
    members: Vec<Member>,
    /// SINGLE comes first, to fill the matrix early.
    plan: Vec<Job>,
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
        let mut plan = Vec::new();
        for is_multi in [false, true] {
            for language in 0..languages.len() {
                plan.extend(Tagging::ALL.map(|tagging| Job { is_multi, language, tagging }));
            }
        }
        let seed = Seed::new(settings.seed);
        let languages = languages.into_iter().map(|language| Prepared::new(language, seed));
        let languages = languages.collect::<Result<Vec<_>>>()?;
        notes.extend(languages.iter().flat_map(|language| language.notes.clone()));
        Ok(Self {
            languages,
            members: ensemble::members(settings.parser),
            plan,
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

    /// The sentences that a job's parser trains on, each with its language. Both taggings get the
    /// same ones, so that only the tags tell them apart.
    fn sentences(&self, job: Job) -> Vec<(&Prepared, usize)> {
        if !job.is_multi {
            let source = &self.languages[job.language];
            return (0..source.train.sentences().len()).map(|at| (source, at)).collect();
        }
        let mut sources: Vec<_> = self.others(job.language).map(|at| &self.languages[at]).collect();
        // By name, so that the order of the arguments changes no score.
        order::sort_by_key(&mut sources, |&source| &source.name);
        let sizes: Vec<_> = sources.iter().map(|source| source.train.sentences().len()).collect();
        let drawn = multi::draw(&sizes, self.multi_sentences, self.seed.named("multi"));
        drawn.into_iter().map(|(source, at)| (sources[source], at)).collect()
    }
}

impl Study for Transfer {
    type Summary = TransferSummary;

    fn jobs(&self) -> usize {
        self.plan.len()
    }

    fn run(&self, number: usize) -> Outcome {
        let job = self.plan[number];
        let (sentences, tokens): (Vec<_>, _) = (self.sentences(job).into_iter())
            .map(|(source, at)| {
                (source.train.sentences[at].clone(), source.tokens(job.tagging)[at].clone())
            })
            .unzip();
        let trees = GoldTrees::new(&Treebank::from_iter(sentences), true);
        let trees = trees.expect("the plan has checked every tree");
        let data = trees.with_tokens(tokens);
        let train = |member: &Member| member.train(&data, self.seed);
        let parsers: Vec<_> = self.members.iter().map(train).collect();
        let uas = |target: usize| {
            let target = &self.languages[target];
            target.uas(&ensemble::parse(&parsers, &target.test, trees.roots))
        };
        Outcome::pack(number, &self.targets(job).into_iter().map(uas).collect::<Vec<_>>())
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<TransferSummary> {
        let mut scores = Tagging::ALL.map(|_| summary::Scores::new(self.languages.len()));
        let findings = Outcome::unpack::<Vec<summary::Estimate>>(outcomes, self.jobs())?;
        let jobs = (findings.len(), self.jobs());
        for (number, found) in findings {
            let job = self.plan[number];
            let targets = self.targets(job);
            if found.len() != targets.len() {
                return Err(Outcome::foreign(number));
            }
            let scores = &mut scores[job.tagging as usize];
            let row =
                if job.is_multi { &mut scores.multi } else { &mut scores.single[job.language] };
            targets.into_iter().zip(found).for_each(|(target, uas)| row[target] = Some(uas));
        }
        Ok(TransferSummary::new(&self.languages, scores, self.notes.clone(), jobs))
    }
}
