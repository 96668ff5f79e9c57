//! Partial accuracy rates: how often a member is right on arcs of one kind.

use serde::{Deserialize, Serialize};

use super::candidate_arcs::ExampleArcs;
use super::member_parses::MemberParses;
use super::member_statistics::{Count, MemberStatistics, Table};
use crate::parser::Label;
use crate::support::error::{Error, Result};
use crate::support::names::spelled_by_serde;

/// A rate leans on the member's overall accuracy as much as on this many arcs of its own.
const STRENGTH: f32 = 10.0;

/// The longest distance of each interval but the last. An arc from the root has distance 0.
pub(super) const DISTANCES: [u32; 6] = [0, 1, 2, 3, 6, 10];

/// What an accuracy rate depends on, named as in Jelínek (2016). Only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
#[non_exhaustive]
pub enum RateFeature {
    /// The dependent's part of speech.
    Pos,
    /// The proposed head's part of speech.
    #[serde(rename = "2POS")]
    HeadPos,
    /// The distance between the two, in intervals.
    Dist,
    /// Both parts of speech.
    Pos2Pos,
    /// The dependent's part of speech and case.
    PosCase,
    /// The dependent's part of speech and detailed part of speech.
    PosSubpos,
    /// The dependent's part of speech, detailed part of speech and case.
    PosSubposCase,
}

spelled_by_serde!(RateFeature);

impl RateFeature {
    pub(super) const ALL: [Self; 7] = [
        Self::Pos,
        Self::HeadPos,
        Self::Dist,
        Self::Pos2Pos,
        Self::PosCase,
        Self::PosSubpos,
        Self::PosSubposCase,
    ];

    /// The feature's value for an arc: hashes of tags, or an interval's number, padded with 0.
    pub(super) fn value(self, parses: &MemberParses, word: usize, head: u32) -> [u32; 3] {
        let (dependent, head_pos) = (parses.words[word], parses.words[head as usize].pos);
        match self {
            Self::Pos => [dependent.pos, 0, 0],
            Self::HeadPos => [head_pos, 0, 0],
            Self::Dist => [interval(word, head), 0, 0],
            Self::Pos2Pos => [dependent.pos, head_pos, 0],
            Self::PosCase => [dependent.pos, dependent.case, 0],
            Self::PosSubpos => [dependent.pos, dependent.subpos, 0],
            Self::PosSubposCase => [dependent.pos, dependent.subpos, dependent.case],
        }
    }

    fn key(self, member: usize, [first, second, third]: [u32; 3]) -> u64 {
        Table::Rate.key([(member as u32) << 8 | self as u32, first, second, third])
    }
}

/// Which of the [`DISTANCES`] an arc's length falls in.
pub(super) fn interval(word: usize, head: u32) -> u32 {
    let distance = if head == 0 { 0 } else { head.abs_diff(word as u32) };
    DISTANCES.partition_point(|&longest| longest < distance) as u32
}

impl MemberStatistics {
    pub(super) fn count_rates(&mut self, ExampleArcs { example, candidates }: &ExampleArcs) {
        for member in candidates.members.iter() {
            let parse = &candidates.parses.by_member[member];
            for word in example.attached() {
                let (head, label) = (parse.heads[word], parse.labels[word]);
                let marks = example.marks(word, head, label);
                self.add(Table::Member.key([member as u32]), marks);
                for feature in RateFeature::ALL {
                    let value = feature.value(candidates.parses, word, head);
                    self.add(feature.key(member, value), marks);
                }
                if marks[0] {
                    self.add(Table::MemberLabel.key([member as u32, label.into()]), marks);
                }
            }
        }
    }

    pub(super) fn rate_count(&self, member: usize, feature: RateFeature, value: [u32; 3]) -> Count {
        self.get(feature.key(member, value))
    }

    /// A member's unlabelled and labelled rates for a feature's value.
    pub(super) fn rates(&self, member: usize, feature: RateFeature, value: [u32; 3]) -> [f32; 2] {
        let overall = self.get(Table::Member.key([member as u32]));
        let count = self.rate_count(member, feature, value);
        [false, true]
            .map(|labelled| count.rate(labelled, overall.rate(labelled, 0.5, 0.01), STRENGTH))
    }

    /// How often a member is right to give this label to an arc that is right.
    pub(super) fn label_rate(&self, member: usize, label: Label) -> f32 {
        let key = Table::MemberLabel.key([member as u32, label.into()]);
        self.get(key).rate(true, 0.7, STRENGTH)
    }
}

/// One kind of accuracy rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rate {
    /// What it depends on.
    pub feature: RateFeature,
    /// Whether an arc needs the right label to count as right.
    pub labelled: bool,
}

impl Rate {
    /// The rate by this feature, labelled or not.
    pub fn new(feature: RateFeature, labelled: bool) -> Self {
        Self { feature, labelled }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let both = |feature| [false, true].map(|labelled| Self { feature, labelled });
        RateFeature::ALL.into_iter().flat_map(both)
    }
}

impl std::fmt::Display for Rate {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}:{}", self.feature, if self.labelled { "LAS" } else { "UAS" })
    }
}

impl std::str::FromStr for Rate {
    type Err = Error;

    /// Reads `POS:LAS`, `DIST:UAS` and the like, in either case.
    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_uppercase().split_once(':') {
            Some((feature, score @ ("UAS" | "LAS"))) => {
                Ok(Self::new(feature.parse()?, score == "LAS"))
            }
            _ => Err(Error::Setting(format!("'{text}' is not a rate such as POS:LAS or DIST:UAS"))),
        }
    }
}

/// How rates make the weight of one member's vote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RateFormula {
    /// The rates whose mean is taken.
    pub rates: Vec<Rate>,
    /// The power that the mean is raised to, from 1 to 9.
    pub exponent: u8,
}

impl RateFormula {
    pub(super) const EXPONENTS: std::ops::RangeInclusive<u8> = 1..=9;

    pub(super) fn weight(&self, value_of: impl Fn(Rate) -> f32) -> f32 {
        let mean = self.rates.iter().copied().map(value_of).sum::<f32>() / self.rates.len() as f32;
        // `powi` may round differently from one platform to the next.
        (0..self.exponent).map(|_| mean).product()
    }

    /// The weight of a member's vote for one word.
    pub(super) fn vote(
        &self,
        statistics: &MemberStatistics,
        parses: &MemberParses,
        member: usize,
        word: usize,
    ) -> f32 {
        let head = parses.by_member[member].heads[word];
        self.weight(|Rate { feature, labelled }| {
            statistics.rates(member, feature, feature.value(parses, word, head))
                [usize::from(labelled)]
        })
    }
}
