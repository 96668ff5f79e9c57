//! One language of a transfer study, as given and as the parsers see it.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use serde::Serialize;

use super::divergence::Trigrams;
use crate::jackknife::tag_as_unseen;
use crate::parser::{GoldTrees, Parse};
use crate::score::{Share, tagging_accuracy};
use crate::support::error::{Error, Result};
use crate::support::random::Seed;
use crate::tagger::TaggedCorpus;
use crate::treebank::{Column, Treebank, Word};
use crate::word::{Form, Layer, Tag, TagId, TaggedWord};

/// A language of a [`Transfer`](crate::study::Transfer). Its treebanks are serialized as CoNLL-U.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TransferLanguage {
    /// Its name in the tables.
    pub name: String,
    /// The tags and trees that parsers for the other languages learn from.
    #[serde(serialize_with = "Treebank::serialize_as_conllu")]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub train: Treebank,
    /// The tags and trees that its own results are scored on.
    #[serde(serialize_with = "Treebank::serialize_as_conllu")]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub test: Treebank,
    /// Text with projected tags, which its PROJ tagger learns from.
    #[serde(serialize_with = "Treebank::serialize_as_conllu")]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub proj: Treebank,
}

impl TransferLanguage {
    /// A language from its name, training trees, test trees and PROJ-tagged text.
    pub fn new(name: &str, train: Treebank, test: Treebank, proj: Treebank) -> Self {
        Self { name: name.to_owned(), train, test, proj }
    }

    /// A warning, if the PROJ tagger learns from more test sentences than chance would share.
    pub(super) fn leak(&self) -> Option<String> {
        let (seen, all) = (self.test.count_shared(&self.proj), self.test.sentences().len());
        (seen * 10 > all).then(|| {
            let name = &self.name;
            format!(
                "The PROJ file of {name} holds {seen} of its {all} test sentences, so its scores \
                 are too high."
            )
        })
    }
}

/// Fails unless there are two names or more, all different.
pub(super) fn check_names<'a>(names: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut seen = BTreeSet::new();
    for name in names {
        if !seen.insert(name) {
            return Err(Error::Setting(format!("two languages are called '{name}'")));
        }
    }
    if seen.len() < 2 {
        return Err(Error::Setting("transfer needs at least two languages".into()));
    }
    Ok(())
}

/// Fails unless a treebank has sentences, tags and heads.
pub(super) fn check_annotation(treebank: &Treebank, name: &str, role: &str) -> Result<()> {
    if treebank.sentences().is_empty() {
        return Err(Error::Data(format!("{name} has no {role} sentences")));
    }
    Layer::Upos.require(treebank, "it cannot take part in transfer")?;
    treebank.require(Column::Head, "it cannot take part in transfer")?;
    treebank.require_gold_heads()
}

/// A UAS, and its 95% interval.
pub(super) type Estimate = (f64, [f64; 2]);

/// Where a parser's training tags come from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tagging {
    Gold,
    Proj,
}

impl Tagging {
    pub(super) const ALL: [Self; 2] = [Self::Gold, Self::Proj];
}

#[derive(Debug)]
pub(super) struct PreparedLanguage {
    pub(super) name: String,
    pub(super) train: Treebank,
    /// The test data with PROJ tags.
    pub(super) test: Vec<Vec<TaggedWord>>,
    /// The accuracy of those tags.
    pub(super) tagging_accuracy: f64,
    /// Those of the projected text, which needs no treebank.
    pub(super) trigrams: Trigrams,
    /// Which sentences were left out, in words for the user.
    pub(super) notes: Vec<String>,
    test_heads: Vec<Vec<Option<usize>>>,
    proj: TaggedCorpus,
    seed: Seed,
    /// The PROJ tags of the training data, once they are worked out or given.
    train_tags: OnceLock<Vec<Vec<TagId>>>,
}

impl PreparedLanguage {
    pub(super) fn new(language: TransferLanguage, seed: Seed) -> Result<Self> {
        let TransferLanguage { name, train, test, proj } = language;
        check_annotation(&train, &name, "training")?;
        check_annotation(&test, &name, "test")?;
        if proj.sentences().is_empty() {
            return Err(Error::Data(format!("{name} has no PROJ-tagged sentences")));
        }
        for other in [&train, &proj] {
            other.require_language_of(&test)?;
        }
        let mut notes = Layer::Upos.training_notes(&train)?;
        let train = train.select(&Layer::Upos.tagged_sentences(&train)?);
        let trees = GoldTrees::new(&train, true, Layer::Upos)?;
        let train = train.select(&Vec::from_iter(
            (0..train.sentences().len()).filter(|&at| trees.has_labelled_arcs(at)),
        ));
        notes.extend(trees.notes.into_iter().chain(test.gaps_note("test", Column::Upos)));
        let notes = notes.iter().map(|note| format!("{name}: {note}")).collect();
        let trigrams = Trigrams::count(&delexicalize(&proj));
        let proj = TaggedCorpus::new(&proj, Layer::Upos)?;
        let tagged = proj.tag_anew(&test);
        Ok(Self {
            name,
            train,
            test: delexicalize(&tagged),
            tagging_accuracy: tagging_accuracy(&test, &tagged),
            trigrams,
            notes,
            test_heads: test.map_words(Word::head),
            proj,
            seed,
            train_tags: OnceLock::new(),
        })
    }

    /// What the PROJ tagger says of the training data.
    pub(super) fn train_tags(&self) -> &[Vec<TagId>] {
        self.train_tags.get_or_init(|| {
            tag_as_unseen(
                &self.proj,
                &self.proj.train_on_all(),
                &Form::of_treebank(&self.train),
                self.seed,
            )
        })
    }

    /// Takes what [`Self::train_tags`] gave elsewhere. Returns whether it fits this language.
    pub(super) fn give_train_tags(&self, tags: Vec<Vec<TagId>>) -> bool {
        let lengths = self.train.sentences().iter().map(|sentence| sentence.words().len());
        let fits = self.proj.tag_set.fits(&tags, lengths);
        if fits {
            self.train_tags.get_or_init(|| tags);
        }
        fits
    }

    /// The training sentences, as a parser sees them.
    pub(super) fn training_words(&self, tagging: Tagging) -> Vec<Vec<TaggedWord>> {
        match tagging {
            Tagging::Gold => delexicalize(&self.train),
            Tagging::Proj => TaggedWord::sentences(
                &Form::of_treebank(&self.train),
                &self.proj.resolve(self.train_tags()),
                true,
            ),
        }
    }

    /// The percentage of test words that these parses give the right head.
    pub(super) fn uas(&self, parses: &[Parse]) -> Estimate {
        Share::with_interval(self.test_heads.iter().zip(parses).map(|(gold, parse)| {
            let pairs = gold.iter().zip(&parse.heads[1..]);
            pairs.map(|(gold, &head)| gold.map(|gold| gold == head as usize)).collect()
        }))
    }
}

fn delexicalize(treebank: &Treebank) -> Vec<Vec<TaggedWord>> {
    TaggedWord::sentences(
        &Form::of_treebank(treebank),
        &Tag::of_treebank(treebank, Layer::Upos),
        true,
    )
}
