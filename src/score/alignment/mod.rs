//! Which word of a system's output is which word of the gold data.
//!
//! Files of one text are aligned by its characters, however each splits it: `text` lays a treebank
//! out along them, and `matching` pairs the words. Some parsers rewrite forms or drop multiword
//! tokens, so files of two texts are still paired word by word if they have the `same_words`.

mod matching;
mod same_words;
mod text;

use std::ops::Range;

pub(crate) use same_words::check;
pub(super) use text::{Span, Text, characters};

use crate::support::error::{Error, Result};
use crate::treebank::Treebank;

/// Two treebanks side by side. Words count from 0 through all the sentences of their own file.
pub(super) struct Alignment<'a> {
    pub(super) gold: Text<'a>,
    pub(super) system: Text<'a>,
    /// For each gold word, the system's word that is the same one, if it has it.
    pub(super) system_of: Vec<Option<usize>>,
    /// The reverse.
    pub(super) gold_of: Vec<Option<usize>>,
}

impl<'a> Alignment<'a> {
    /// Fails at the place where the files part, if they have neither the same text nor the same words.
    pub(super) fn new(gold: &'a Treebank, system: &'a Treebank) -> Result<Self> {
        let (gold_text, system_text) = (Text::by_characters(gold), Text::by_characters(system));
        let Some(in_text) = gold_text.first_mismatch(&system_text) else {
            let pairs = matching::pair_words(&gold_text.words, &system_text.words)?;
            return Ok(Self::of_pairs(gold_text, system_text, pairs));
        };
        match same_words::first_mismatch(gold, system) {
            None => {
                let pairs = (0..gold.word_count()).map(|word| (word, word)).collect();
                Ok(Self::of_pairs(Text::by_words(gold), Text::by_words(system), pairs))
            }
            // The way of pairing that got further is the one that the files were meant for.
            Some(in_words)
                if in_words.sentence > in_text.sentence
                    && !is_only_split_otherwise(gold, system, in_words.sentence) =>
            {
                Err(in_words.error)
            }
            Some(_) => Err(in_text.error),
        }
    }

    fn of_pairs(gold: Text<'a>, system: Text<'a>, pairs: Vec<(usize, usize)>) -> Self {
        let mut system_of = vec![None; gold.words.len()];
        let mut gold_of = vec![None; system.words.len()];
        for (gold, system) in pairs {
            (system_of[gold], gold_of[system]) = (Some(system), Some(gold));
        }
        Self { gold, system, system_of, gold_of }
    }

    /// The gold words that a system's word stands for: its partner, or else all that it overlaps.
    pub(super) fn gold_under(&self, system: usize) -> Range<usize> {
        if let Some(partner) = self.gold_of[system] {
            return partner..partner + 1;
        }
        let (Span { start, end }, gold) = (self.system.words[system].span, &self.gold.words);
        gold.partition_point(|word| word.span.end <= start)
            ..gold.partition_point(|word| word.span.start < end)
    }

    /// The head that the system gives a gold word, as a position in the gold sentence. There is none
    /// if the system lacks the word, left its head blank, or chose a word that the sentence lacks.
    pub(super) fn system_head(&self, gold: usize) -> Option<u32> {
        let system = self.system_of[gold]?;
        if self.system.words[system].word.head()? == 0 {
            return Some(0);
        }
        let head = &self.gold.words[self.gold_of[self.system.head_of(system)?]?];
        (head.sentence_index == self.gold.words[gold].sentence_index).then(|| head.word.id() as u32)
    }
}

/// Whether the two sentences at a position agree in their text as far as both go, which is no fault.
fn is_only_split_otherwise(gold: &Treebank, system: &Treebank, sentence: usize) -> bool {
    let [gold, system] = [gold, system].map(|file| file.sentences().get(sentence).map(characters));
    gold.zip(system).is_some_and(|(gold, system)| gold.iter().zip(&system).all(|(a, b)| a == b))
}

/// Where two files part.
struct Mismatch {
    /// The gold sentence, from 0.
    sentence: usize,
    error: Error,
}
