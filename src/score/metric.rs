//! The metrics by name, and the counts from which each is computed.

use std::iter::Sum;
use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::support::names::spelled_by_serde;
use crate::support::statistics::percent;

/// One of the [`Scores`](super::Scores), which describes it under the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Metric {
    Tokens,
    Sentences,
    Words,
    Upos,
    Xpos,
    Ufeats,
    Alltags,
    Lemmas,
    Uas,
    Las,
    Clas,
    Mlas,
    Blex,
    SentU,
    SentL,
}

spelled_by_serde!(Metric);

impl Metric {
    /// Those of the CoNLL 2018 shared task in its order, and then the two of whole trees.
    pub const ALL: &[Self] = &[
        Self::Tokens,
        Self::Sentences,
        Self::Words,
        Self::Upos,
        Self::Xpos,
        Self::Ufeats,
        Self::Alltags,
        Self::Lemmas,
        Self::Uas,
        Self::Las,
        Self::Clas,
        Self::Mlas,
        Self::Blex,
        Self::SentU,
        Self::SentL,
    ];

    /// Its name as papers print it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Tokens => "Tokens",
            Self::Sentences => "Sentences",
            Self::Words => "Words",
            Self::Upos => "UPOS",
            Self::Xpos => "XPOS",
            Self::Ufeats => "UFeats",
            Self::Alltags => "AllTags",
            Self::Lemmas => "Lemmas",
            Self::Uas => "UAS",
            Self::Las => "LAS",
            Self::Clas => "CLAS",
            Self::Mlas => "MLAS",
            Self::Blex => "BLEX",
            Self::SentU => "SENT_U",
            Self::SentL => "SENT_L",
        }
    }
}

/// So many right, of so many in the gold data and so many in the system's output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub(super) right: u32,
    pub(super) gold: u32,
    pub(super) system: u32,
}

impl Counts {
    pub(super) fn precision(self) -> f64 {
        percent(self.right.into(), self.system.into())
    }

    pub(super) fn recall(self) -> f64 {
        percent(self.right.into(), self.gold.into())
    }

    /// The harmonic mean of the two. Where both files have the same items, it is the accuracy.
    pub(super) fn f1(self) -> f64 {
        let [part, whole] = self.f1_fraction();
        percent(part.into(), whole.into())
    }

    /// The numerator and the denominator of F1, which add up over sentences.
    pub(super) fn f1_fraction(self) -> [u32; 2] {
        [2 * self.right, self.gold + self.system]
    }

    /// Counts a gold item, unless there is no gold to say whether the system has it right.
    pub(super) fn count_gold(&mut self, is_right: Option<bool>) {
        self.right += u32::from(is_right == Some(true));
        self.gold += u32::from(is_right.is_some());
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            right: self.right + other.right,
            gold: self.gold + other.gold,
            system: self.system + other.system,
        }
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Add::add)
    }
}

/// The counts of every metric.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct MetricCounts([Counts; Metric::ALL.len()]);

impl Index<Metric> for MetricCounts {
    type Output = Counts;

    fn index(&self, metric: Metric) -> &Counts {
        &self.0[metric as usize]
    }
}

impl IndexMut<Metric> for MetricCounts {
    fn index_mut(&mut self, metric: Metric) -> &mut Counts {
        &mut self.0[metric as usize]
    }
}
