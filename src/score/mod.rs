//! Accuracy against gold trees.

pub(crate) mod alignment;
#[cfg(any(test, feature = "wasm"))]
pub(crate) mod breakdown;
mod tagging;
mod tally;

use serde::{Deserialize, Serialize};
pub(crate) use tagging::tagging_accuracy;
pub(crate) use tally::{Answer, Share, Tally, relation};

use crate::support::error::{Error, Result};
use crate::treebank::{Column, Treebank};

/// Accuracies, in percent. Each counts the words that have gold for it, and is 0 if none has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Scores {
    /// Words with the right UPOS.
    pub upos: f64,
    /// Words with the right head.
    pub uas: f64,
    /// Words with the right head and label.
    pub las: f64,
    /// Sentences in which every head is right.
    pub sent_u: f64,
    /// Sentences in which every head and label is right.
    pub sent_l: f64,
}

/// What counts. The default is the official evaluation's: every word, and no label subtypes.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ScoreOptions {
    /// Leave out the words whose gold UPOS is `PUNCT`.
    pub exclude_punctuation: bool,
    /// Tell `nmod:poss` from `nmod`.
    pub keep_subtypes: bool,
}

impl Treebank {
    /// A warning, if these gold trees have no labels to score against.
    pub fn missing_labels(&self) -> Option<String> {
        self.void_scores(Column::Deprel, "the labelled scores are")
    }

    /// What the user should know of the scores of a parser's output against these gold trees.
    pub fn scoring_warnings(&self, system: &Self) -> Vec<String> {
        let void_tags = self.void_scores(Column::Upos, "its score is");
        let warnings = [
            void_tags,
            self.missing_labels(),
            self.gaps_note("gold"),
            system.rewritten_forms(self),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn void_scores(&self, column: Column, which: &str) -> Option<String> {
        let first = self.sentences().first()?;
        let (place, name) = (first.place_of(&first.words()[0]), column.name());
        (!self.has_any(column))
            .then(|| format!("{place}: {name} is blank throughout the file, so {which} void"))
    }

    /// Fails if there are words, and they cannot serve as gold for a parser.
    pub(crate) fn require_gold_heads(&self) -> Result<()> {
        self.require(Column::Head, "there are no trees to score against")?;
        self.sentences().iter().try_for_each(|sentence| sentence.gold_heads("scoring").map(drop))
    }
}

/// Scores a parser's output. Both treebanks must have the same words in the same sentences.
pub fn evaluate(gold: &Treebank, system: &Treebank, options: ScoreOptions) -> Result<Scores> {
    alignment::check(gold, system)?;
    gold.require_gold_heads()?;
    let mut tally = Tally::default();
    for (gold, system) in gold.sentences().iter().zip(system.sentences()) {
        let mut pairs = gold.words().iter().zip(system.words());
        if let Some((_, word)) =
            pairs.find(|(gold, word)| gold.head().is_some() && word.head().is_none())
        {
            return Err(system.error_at(word, "HEAD is blank, but scoring needs trees".into()));
        }
        let answers = system.words().iter().map(|word| Answer {
            upos: word.upos(),
            head: word.head().unwrap_or(0) as u32,
            label: word.deprel(),
        });
        tally += Tally::of_sentence(gold, answers, options);
    }
    if tally.heads.all == 0 {
        return Err(Error::Data("there are no words to score".into()));
    }
    Ok(tally.scores())
}
