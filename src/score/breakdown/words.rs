//! Each word beside its gold annotation.

use serde::{Deserialize, Serialize};

use crate::score::marks::{ArcMarks, GoldArc, ScoreOptions};
use crate::support::error::{Error, Result};

/// A sentence's tags and tree. Every list has an entry for each word.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Annotation {
    pub(super) upos: Vec<String>,
    /// From 1, or 0 for the root. A word with its own number has no head: a gold one is not
    /// scored, and a system's is wrong.
    pub(super) heads: Vec<u32>,
    pub(super) labels: Vec<String>,
}

pub(super) struct ScoredWord<'a> {
    /// The word's place among those of all the sentences, from 0.
    pub(super) index: u32,
    pub(super) sentence: usize,
    pub(super) sentence_length: usize,
    /// That of the gold arc, or 0 for a root.
    pub(super) arc_length: usize,
    pub(super) gold_tag: &'a str,
    pub(super) tag: &'a str,
    pub(super) gold_label: &'a str,
    pub(super) label: &'a str,
    pub(super) marks: ArcMarks,
    /// Whether the gold head has a wrong tag.
    pub(super) head_mistagged: bool,
}

impl ScoredWord<'_> {
    pub(super) fn has_right_head(&self) -> bool {
        self.marks.unlabelled == Some(true)
    }
}

pub(super) fn is_mistagged(gold: &str, tag: &str) -> bool {
    gold != "_" && gold != tag
}

/// Returns one word or more.
pub(super) fn score<'a>(
    golds: &'a [Annotation],
    systems: &'a [Annotation],
) -> Result<Vec<ScoredWord<'a>>> {
    if golds.len() != systems.len() {
        let (gold, system) = (golds.len(), systems.len());
        return Err(Error::Data(format!("gold has {gold} sentences, but the system has {system}")));
    }
    let (mut words, mut index, options) = (Vec::new(), 0.., ScoreOptions::default());
    for (sentence, (gold, system)) in golds.iter().zip(systems).enumerate() {
        let sentence_length = gold.heads.len();
        gold.check("gold", sentence, sentence_length)?;
        system.check("the system", sentence, sentence_length)?;
        for ((word, &head), index) in gold.heads.iter().enumerate().zip(&mut index) {
            let head_word = (head as usize).checked_sub(1);
            if head_word == Some(word) {
                continue;
            }
            let arc = GoldArc::new(Some(head), &gold.labels[word]);
            words.push(ScoredWord {
                index,
                sentence,
                sentence_length,
                arc_length: head_word.map_or(0, |head| head.abs_diff(word)),
                gold_tag: &gold.upos[word],
                tag: &system.upos[word],
                gold_label: options.relation(&gold.labels[word]),
                label: options.relation(&system.labels[word]),
                marks: arc.mark(system.heads[word], &system.labels[word], options),
                head_mistagged: head_word
                    .is_some_and(|head| is_mistagged(&gold.upos[head], &system.upos[head])),
            });
        }
    }
    if words.is_empty() {
        return Err(Error::Data("there are no words to score".into()));
    }
    Ok(words)
}

impl Annotation {
    fn check(&self, whose: &str, sentence: usize, words: usize) -> Result<()> {
        let cause = if [self.upos.len(), self.heads.len(), self.labels.len()] != [words; 3] {
            "needs a tag, a head and a label for each of"
        } else if self.heads.iter().any(|&head| head as usize > words) {
            "has a head beyond"
        } else {
            return Ok(());
        };
        Err(Error::Data(format!("sentence {} of {whose} {cause} its {words} words", sentence + 1)))
    }
}
