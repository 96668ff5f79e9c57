//! Counts of right answers, which add up over sentences.

use std::iter::Sum;
use std::ops::AddAssign;

use serde::Serialize;

use super::marks::{ArcMarks, GoldArc, ScoreOptions};
use super::metric::Metric;
use crate::support::statistics::{clustered_interval, percent};
use crate::treebank::{Column, Sentence};

/// Accuracies in percent, or F1 scores if the system's words are not the gold ones. Each counts the
/// words that have gold for it, and is 0 if none has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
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
    /// Tokens that begin and end in the right place. Only [`evaluate`](super::evaluate) gives this
    /// score and those below.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<f64>,
    /// Sentences that begin and end in the right place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sentences: Option<f64>,
    /// Words that are in both files, those of multiword tokens too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<f64>,
    /// Words with the right XPOS.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub xpos: Option<f64>,
    /// Words with the right universal features.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ufeats: Option<f64>,
    /// Words with the right UPOS, XPOS and universal features.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alltags: Option<f64>,
    /// Words with the right lemma. Any is right where the gold one is blank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lemmas: Option<f64>,
    /// Content words with the right head and label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clas: Option<f64>,
    /// Content words with the right head, label, UPOS, universal features and function words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mlas: Option<f64>,
    /// Content words with the right head, label and lemma.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blex: Option<f64>,
}

impl Scores {
    /// One score by its name, if it is among these.
    pub fn get(&self, metric: Metric) -> Option<f64> {
        match metric {
            Metric::Upos => Some(self.upos),
            Metric::Uas => Some(self.uas),
            Metric::Las => Some(self.las),
            Metric::SentU => Some(self.sent_u),
            Metric::SentL => Some(self.sent_l),
            Metric::Tokens => self.tokens,
            Metric::Sentences => self.sentences,
            Metric::Words => self.words,
            Metric::Xpos => self.xpos,
            Metric::Ufeats => self.ufeats,
            Metric::Alltags => self.alltags,
            Metric::Lemmas => self.lemmas,
            Metric::Clas => self.clas,
            Metric::Mlas => self.mlas,
            Metric::Blex => self.blex,
        }
    }
}

/// What a system says of one word.
pub(crate) struct Answer<'a> {
    pub(crate) upos: &'a str,
    pub(crate) head: u32,
    pub(crate) label: &'a str,
}

/// For each score, the right answers and the words or sentences that have gold for it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) tags: Share,
    pub(crate) heads: Share,
    pub(crate) labelled_heads: Share,
    trees: Share,
    labelled_trees: Share,
}

/// So many right, of so many.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Share {
    pub(crate) right: u32,
    pub(crate) all: u32,
}

impl Share {
    fn count(&mut self, is_right: Option<bool>) {
        self.right += u32::from(is_right == Some(true));
        self.all += u32::from(is_right.is_some());
    }

    pub(crate) fn percent(self) -> f64 {
        percent(self.right.into(), self.all.into())
    }

    /// The share of all these sentences' words, and its 95% interval.
    pub(crate) fn with_interval(sentences: impl Iterator<Item = Self>) -> (f64, [f64; 2]) {
        let (mut sum, mut counts) = (Self::default(), Vec::new());
        for share in sentences {
            sum += share;
            counts.push([share.right, share.all]);
        }
        (sum.percent(), clustered_interval(&counts))
    }
}

impl Tally {
    pub(crate) fn of_sentence<'a>(
        gold: &Sentence,
        answers: impl Iterator<Item = Answer<'a>>,
        options: ScoreOptions,
    ) -> Self {
        let words = gold.words().iter().zip(answers);
        Self::of_marks(words.filter(|(word, _)| options.counts(word.upos())).map(
            |(word, answer)| {
                let tag = word.has(Column::Upos).then(|| word.upos() == answer.upos);
                let arc = GoldArc::new(word.head().map(|head| head as u32), word.deprel());
                (tag, arc.mark(answer.head, answer.label, options))
            },
        ))
    }

    /// Of one sentence, from the marks of each word's tag and arc. Only a finished gold tree counts
    /// as a whole.
    pub(crate) fn of_marks(words: impl Iterator<Item = (Option<bool>, ArcMarks)>) -> Self {
        let (mut tally, mut length) = (Self::default(), 0);
        for (tag, arc) in words {
            length += 1;
            tally.tags.count(tag);
            tally.heads.count(arc.unlabelled);
            tally.labelled_heads.count(arc.labelled);
        }
        let whole = |Share { right, all }| (all > 0 && all == length).then_some(right == all);
        tally.trees.count(whole(tally.heads));
        tally.labelled_trees.count(whole(tally.labelled_heads));
        tally
    }

    pub(crate) fn scores(self) -> Scores {
        Scores {
            upos: self.tags.percent(),
            uas: self.heads.percent(),
            las: self.labelled_heads.percent(),
            sent_u: self.trees.percent(),
            sent_l: self.labelled_trees.percent(),
            ..Scores::default()
        }
    }
}

/// From whether each answer is right, where that is known.
impl FromIterator<Option<bool>> for Share {
    fn from_iter<I: IntoIterator<Item = Option<bool>>>(answers: I) -> Self {
        let mut share = Self::default();
        answers.into_iter().for_each(|is_right| share.count(is_right));
        share
    }
}

impl AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        self.right += other.right;
        self.all += other.all;
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.tags += other.tags;
        self.heads += other.heads;
        self.labelled_heads += other.labelled_heads;
        self.trees += other.trees;
        self.labelled_trees += other.labelled_trees;
    }
}

impl Sum for Share {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        let mut total = Self::default();
        shares.for_each(|share| total += share);
        total
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut total = Self::default();
        tallies.for_each(|tally| total += tally);
        total
    }
}
