//! Accuracy against gold trees.

pub(crate) mod alignment;
#[cfg(any(test, feature = "wasm"))]
pub(crate) mod breakdown;
mod tagging;
mod tally;

use serde::{Deserialize, Serialize};
pub(crate) use tagging::tagging_accuracy;
pub(crate) use tally::{Answer, Tally, relation};

use crate::treebank::Treebank;
use crate::{Error, Result};

/// Accuracies, in percent.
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
        let first = self.sentences().first()?;
        self.all_words().all(|word| word.deprel() == "_").then(|| {
            let place = first.place_of(&first.words()[0]);
            format!("{place}: DEPREL is blank throughout the file, so the labelled scores are void")
        })
    }
}

/// Scores a parser's output. Both treebanks must have the same words in the same sentences.
pub fn evaluate(gold: &Treebank, system: &Treebank, options: ScoreOptions) -> Result<Scores> {
    alignment::check(gold, system)?;
    let mut tally = Tally::default();
    for (gold, system) in gold.sentences().iter().zip(system.sentences()) {
        gold.heads("scoring")?;
        let heads = system.proposed_heads("scoring")?;
        let answers = system.words().iter().zip(&heads[1..]);
        let answers =
            answers.map(|(word, &head)| Answer { upos: word.upos(), head, label: word.deprel() });
        tally += Tally::of_sentence(gold, answers, options);
    }
    if tally.words == 0 {
        return Err(Error::Data("there are no words to score".into()));
    }
    Ok(tally.scores())
}
