//! Version 1 of the result file: JSON Lines, each a [`Header`] or a [`Trial`].
//!
//! Every later release must read these. They hold counts, never conclusions, and name the parser
//! and the layer as plain text. A change in a field's meaning needs a new [`VERSION`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::jackknife::TrainTags;
use crate::parser::GoldTrees;
use crate::study::sweep::plan::runs_of;
use crate::study::sweep::settings::MOST_RUNS;
use crate::study::sweep::{SweepData, SweepSettings, TestTags};
use crate::support::hash::hash_text;
use crate::support::statistics::total;
use crate::treebank::{Column, Sentence, Splits, Word};

pub(super) const FORMAT: &str = "treefold-sweep";
pub(super) const VERSION: u64 = 1;
const IRREGULAR: &str = "copies and sentences without trees";

/// All that a summary needs to know of one treebank and its settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Header {
    format: String,
    version: u64,
    /// Equal for sweeps whose trials are interchangeable.
    pub(crate) fingerprint: String,
    pub(crate) name: String,
    /// Another release may train a different parser under the same name.
    release: String,
    data: String,
    pub(crate) parser: String,
    layer: String,
    pub(crate) labelled: bool,
    simulated: Option<usize>,
    pub(crate) seed: u64,
    pub(crate) runs: usize,
    pub(crate) train_tags: Vec<TrainTags>,
    pub(crate) train_sentences: u32,
    pub(crate) train_words: u32,
    /// How many training sentences are copies of earlier ones, and share their folds.
    #[serde(default, skip_serializing_if = "is_zero")]
    train_copies: u32,
    /// How many training sentences have no tree that a parser can learn.
    #[serde(default, skip_serializing_if = "is_zero")]
    train_without_trees: u32,
    /// Those that have a gold head.
    pub(crate) dev_words: u32,
    /// The same, by sentence.
    pub(crate) test_words: Vec<u32>,
    /// How many of those have no gold label, in a labelled sweep.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) test_without_labels: u32,
    /// PRED comes first.
    pub(crate) taggers: Vec<TaggerScores>,
    pub(crate) notes: Vec<String>,
}

/// A tagger's accuracy in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TaggerScores {
    pub(crate) test_tags: TestTags,
    pub(crate) dev: Option<f64>,
    pub(crate) test: f64,
}

/// One trained parser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trial {
    /// Its header's fingerprint.
    pub(crate) sweep: String,
    pub(crate) train_tags: TrainTags,
    pub(crate) run: usize,
    /// How many of the tags that it trained on were right.
    pub(crate) right_tags: u32,
    /// In the order of the header's taggers.
    pub(crate) marks: Vec<RightAnswers>,
}

/// A parser's right answers on one tagging.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RightAnswers {
    pub(crate) test_tags: TestTags,
    /// By test sentence, for the bootstrap.
    pub(crate) heads: Vec<u32>,
    pub(crate) labelled_heads: Option<u32>,
    pub(crate) dev_heads: Option<u32>,
}

impl Header {
    pub(crate) fn new(
        data: &SweepData,
        trees: &GoldTrees,
        settings: &SweepSettings,
        train_tags: Vec<TrainTags>,
        taggers: Vec<TaggerScores>,
        notes: Vec<String>,
    ) -> Self {
        let Splits { train, dev, test, .. } = &data.splits;
        let heads =
            |sentence: &Sentence| sentence.words().iter().filter_map(Word::head).count() as u32;
        let lacks_label =
            |word: &&Word| settings.labelled && word.has(Column::Head) && !word.has(Column::Deprel);
        let mut header = Self {
            format: FORMAT.into(),
            version: VERSION,
            fingerprint: String::new(),
            name: data.name.clone(),
            release: env!("CARGO_PKG_VERSION").into(),
            data: format!("{:016x}", data.hash()),
            parser: settings.parser.to_string(),
            layer: settings.layer.to_string(),
            labelled: settings.labelled,
            simulated: settings.simulated,
            seed: settings.seed,
            runs: settings.runs(),
            train_tags,
            train_sentences: train.sentences().len() as u32,
            train_words: train.word_count() as u32,
            train_copies: (train.sentences().len() - train.copy_groups().len()) as u32,
            train_without_trees: (train.sentences().len() - trees.len()) as u32,
            dev_words: dev.sentences().iter().map(heads).sum(),
            test_words: test.sentences().iter().map(heads).collect(),
            test_without_labels: test.all_words().filter(lacks_label).count() as u32,
            taggers,
            notes,
        };
        let traits = header.shared_traits().into_iter().chain(header.own_traits());
        // Files from before these counts existed still resume wherever they make no difference.
        let values = traits.map(|(_, value)| value).filter(|value| !value.is_empty());
        header.fingerprint = fingerprint(values);
        header
    }

    /// What the rows of one table have in common.
    pub(super) fn shared_traits(&self) -> [(&'static str, String); 3] {
        [
            ("parser", self.parser.clone()),
            ("layer", self.layer.clone()),
            ("labelled", self.labelled.to_string()),
        ]
    }

    /// What may differ from row to row: a large treebank can take a coarser grid.
    pub(super) fn own_traits(&self) -> [(&'static str, String); 7] {
        let irregular = [self.train_copies, self.train_without_trees];
        let grid: Vec<_> = self.train_tags.iter().map(TrainTags::to_string).collect();
        [
            ("release", self.release.clone()),
            ("data", self.data.clone()),
            ("seed", self.seed.to_string()),
            ("runs", self.runs.to_string()),
            ("simulated", self.simulated.map_or("none".into(), |count| count.to_string())),
            ("training tags", grid.join(",")),
            (IRREGULAR, if irregular == [0, 0] { String::new() } else { format!("{irregular:?}") }),
        ]
    }

    pub(crate) fn trials(&self) -> usize {
        self.train_tags.iter().map(|&tags| runs_of(tags, self.runs)).sum()
    }

    /// Whether a header read from a file could have come from a sweep.
    pub(super) fn is_valid(&self) -> bool {
        (1..=MOST_RUNS).contains(&self.runs)
            && self.train_words > 0
            && !self.test_words.contains(&0)
            && u64::from(self.test_without_labels) <= total(&self.test_words)
            && (1..u64::from(u32::MAX) / self.runs as u64).contains(&total(&self.test_words))
            && self.taggers.first().is_some_and(|first| first.test_tags == TestTags::Pred)
            && self.taggers.iter().all(|tagger| tagger.dev.is_none() || self.dev_words > 0)
    }

    /// Whether a trial could have come from this sweep.
    pub(crate) fn admits(&self, trial: &Trial) -> bool {
        let fits = |(marks, tagger): (&RightAnswers, &TaggerScores)| {
            marks.test_tags == tagger.test_tags
                && marks.heads.len() == self.test_words.len()
                && marks.heads.iter().zip(&self.test_words).all(|(heads, words)| heads <= words)
                && marks.labelled_heads.is_some() == self.labelled
                && marks.dev_heads.is_some() == tagger.dev.is_some()
                && marks.dev_heads.unwrap_or(0) <= self.dev_words
        };
        trial.sweep == self.fingerprint
            && self.train_tags.contains(&trial.train_tags)
            && trial.run < runs_of(trial.train_tags, self.runs)
            && trial.right_tags <= self.train_words
            && trial.marks.len() == self.taggers.len()
            && trial.marks.iter().zip(&self.taggers).all(fits)
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// Sixteen hexadecimal digits that stand for some texts.
pub(crate) fn fingerprint(parts: impl Iterator<Item = String>) -> String {
    format!("{:016x}", hash_text(&parts.collect::<Vec<_>>().join("\n")))
}

/// One treebank's trials so far.
pub(crate) struct TreebankResults {
    pub(crate) header: Header,
    /// By training tags and run.
    pub(crate) trials: BTreeMap<(TrainTags, usize), Trial>,
}

impl TreebankResults {
    pub(crate) fn new(header: Header) -> Self {
        Self { header, trials: BTreeMap::new() }
    }
}

/// The first thing that keeps two sweeps from sharing a table, or a row of it.
pub(crate) fn conflict(found: &Header, expected: &Header, same_row: bool) -> Option<String> {
    let traits = |header: &Header| {
        header
            .shared_traits()
            .into_iter()
            .chain(header.own_traits().into_iter().filter(|_| same_row))
    };
    let ((name, found), (_, expected)) =
        traits(found).zip(traits(expected)).find(|(a, b)| a != b)?;
    Some(match name {
        "data" => "the training, dev, test or PROJ data differs".into(),
        IRREGULAR => "an earlier release made them, which cut this treebank's folds in \
                              another way: `merge` still reads them, but the sweep must start again"
            .into(),
        _ => format!("'{name}' is {found}, not {expected}"),
    })
}
