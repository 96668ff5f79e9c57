//! Counts of right answers, which add up over sentences.

use std::iter::Sum;
use std::ops::AddAssign;

use super::{ScoreOptions, Scores};
use crate::treebank::Sentence;

/// What a system says of one word.
pub(crate) struct Answer<'a> {
    pub(crate) upos: &'a str,
    pub(crate) head: u32,
    pub(crate) label: &'a str,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) words: u32,
    pub(crate) tags: u32,
    pub(crate) heads: u32,
    pub(crate) labelled_heads: u32,
    sentences: u32,
    trees: u32,
    labelled_trees: u32,
}

impl Tally {
    pub(crate) fn of_sentence<'a>(
        gold: &Sentence,
        answers: impl Iterator<Item = Answer<'a>>,
        options: ScoreOptions,
    ) -> Self {
        let words = gold.words().iter().zip(answers);
        let counted =
            words.filter(|(word, _)| !options.exclude_punctuation || word.upos() != "PUNCT");
        Self::of_marks(counted.map(|(word, answer)| {
            let head = word.head() == Some(answer.head as usize);
            let label = relation(word.deprel(), options) == relation(answer.label, options);
            [word.upos() == answer.upos, head, head && label]
        }))
    }

    /// Of one sentence, from whether each word has the right tag, head, and head and label.
    pub(crate) fn of_marks(words: impl Iterator<Item = [bool; 3]>) -> Self {
        let mut tally = Self::default();
        for [tag, head, labelled_head] in words {
            tally.words += 1;
            tally.tags += u32::from(tag);
            tally.heads += u32::from(head);
            tally.labelled_heads += u32::from(labelled_head);
        }
        if tally.words > 0 {
            tally.sentences = 1;
            tally.trees = (tally.heads == tally.words).into();
            tally.labelled_trees = (tally.labelled_heads == tally.words).into();
        }
        tally
    }

    pub(crate) fn scores(self) -> Scores {
        let percent = |right: u32, all: u32| crate::statistics::percent(right.into(), all.into());
        Scores {
            upos: percent(self.tags, self.words),
            uas: percent(self.heads, self.words),
            las: percent(self.labelled_heads, self.words),
            sent_u: percent(self.trees, self.sentences),
            sent_l: percent(self.labelled_trees, self.sentences),
        }
    }
}

/// The part of a label that is scored.
pub(crate) fn relation(label: &str, options: ScoreOptions) -> &str {
    label.split_once(':').filter(|_| !options.keep_subtypes).map_or(label, |(main, _)| main)
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.words += other.words;
        self.tags += other.tags;
        self.heads += other.heads;
        self.labelled_heads += other.labelled_heads;
        self.sentences += other.sentences;
        self.trees += other.trees;
        self.labelled_trees += other.labelled_trees;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut total = Self::default();
        tallies.for_each(|tally| total += tally);
        total
    }
}
