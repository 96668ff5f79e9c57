//! Everything that the members said, from which any weighting is fitted without retraining.

use serde::{Deserialize, Serialize};

use super::candidate_arcs::Members;
use super::member_parses::{GoldExample, MemberParses, WordKeys};
use super::settings::WeightSettings;
use super::vote_weights::VoteWeights;
use crate::parser::{Label, LabelSet, Likeliest, Parse};
use crate::support::error::Result;
use crate::support::frame::Frame;
use crate::support::heads::Roots;
use crate::treebank::Treebank;

const FILE: Frame = Frame { magic: b"TREEVOTE", version: 2, kind: "file of ballots" };

/// Format 1 had the same fields, but a parse had no probabilities.
type Format1 = (Heading, [Vec<Example1>; 2], String, Vec<Parses1>, Option<String>, Vec<String>);
type Heading = (Vec<MemberName>, LabelSet, Roots, Vec<String>);
type Example1 = (Parses1, Vec<u32>, Vec<Label>, Vec<u32>);
type Parses1 = (Vec<WordKeys>, Vec<(Vec<u32>, Vec<Label>, Vec<f32>)>);

/// Some parsers' trees for sentences whose gold trees are known, and for a text to be parsed.
///
/// Get them from a [`CrossParsing`](crate::study::CrossParsing), or [`Ballots::of_outputs`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ballots {
    pub(crate) members: Vec<MemberName>,
    pub(crate) labels: LabelSet,
    pub(crate) roots: Roots,
    /// The texts behind the examples' keys.
    pub(crate) key_names: Vec<String>,
    /// What weights are fitted on.
    pub(crate) examples: Vec<GoldExample>,
    /// What confidences are calibrated on. There may be none.
    pub(crate) calibration_examples: Vec<GoldExample>,
    /// The text to be parsed, as CoNLL-U with predicted tags.
    pub(crate) text: String,
    pub(crate) member_parses: Vec<MemberParses>,
    /// The same text with its gold trees. Only scores depend on it.
    pub(crate) gold: Option<String>,
    pub(crate) warnings: Vec<String>,
}

/// A member of an ensemble.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MemberName {
    /// The parser with its variant in brackets, or the file that holds its output.
    pub name: String,
    /// The tagger that it reads. It is empty for an outside parser.
    pub tagger: String,
}

impl Ballots {
    /// Opens a file of ballots. `name` appears in messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let bytes = crate::support::gzip::stored(name, bytes)?;
        let ballots = match FILE.open(name, &bytes)? {
            (1, body) => postcard::from_bytes(body).ok().map(Self::from_format_1),
            (_, body) => postcard::from_bytes(body).ok(),
        };
        ballots.filter(Self::is_valid).ok_or_else(|| FILE.damaged(name))
    }

    /// The file, which is the same on every platform.
    pub fn to_bytes(&self) -> Vec<u8> {
        FILE.seal(self)
    }

    /// The members, in the order that positions refer to.
    pub fn members(&self) -> &[MemberName] {
        &self.members
    }

    /// What the user should know of the data, and what was amiss in the parsers' outputs.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Fails if a setting is out of range.
    pub(crate) fn fit(&self, settings: &WeightSettings) -> Result<VoteWeights> {
        let members = settings.voters(self.members.len())?;
        Ok(VoteWeights::fit(
            &self.examples,
            &self.calibration_examples,
            members,
            self.roots,
            settings,
        ))
    }

    pub(super) fn text(&self) -> Treebank {
        Treebank::read_leniently("ballots", self.text.as_bytes()).0
    }

    pub(super) fn gold(&self) -> Option<Treebank> {
        self.gold.as_ref().map(|gold| Treebank::read_leniently("ballots", gold.as_bytes()).0)
    }

    fn from_format_1((heading, examples, text, member_parses, gold, warnings): Format1) -> Self {
        let parse = |(heads, labels, margins)| Parse::new(heads, labels, margins);
        let parses = |(words, by_member): Parses1| MemberParses {
            words,
            by_member: by_member.into_iter().map(parse).collect(),
        };
        let example =
            |(old, heads, labels, tags)| GoldExample { parses: parses(old), heads, labels, tags };
        let (members, labels, roots, key_names) = heading;
        let [examples, calibration_examples] =
            examples.map(|old| old.into_iter().map(example).collect());
        let member_parses = member_parses.into_iter().map(parses).collect();
        Self {
            members,
            labels,
            roots,
            key_names,
            examples,
            calibration_examples,
            text,
            member_parses,
            gold,
            warnings,
        }
    }

    fn is_valid(&self) -> bool {
        let fits = |parses: &MemberParses, heads: &[u32], labels: &[Label]| {
            let size = parses.words.len();
            [heads.len(), labels.len()] == [size; 2]
                && heads.iter().all(|&head| (head as usize) < size)
                && labels.iter().all(|&label| usize::from(label) < self.labels.len())
        };
        let is_poll = |parses: &MemberParses| {
            let mut ballots = parses.by_member.iter();
            parses.words.len() > 1
                && ballots.len() == self.members.len()
                && ballots.all(|parse| {
                    fits(parses, &parse.heads, &parse.labels)
                        && parse.likeliest.iter().all(Likeliest::is_valid)
                })
        };
        let is_example = |GoldExample { parses, heads, labels, tags }: &GoldExample| {
            is_poll(parses) && fits(parses, heads, labels) && tags.len() + 1 == heads.len()
        };
        let is_polled = |text: Treebank| {
            let sizes = text.sentences().iter().map(|sentence| sentence.words().len() + 1);
            sizes.eq(self.member_parses.iter().map(|parses| parses.words.len()))
        };
        (1..=Members::MOST).contains(&self.members.len())
            && self.labels.len() > 1
            && self.labels.is_valid()
            && self.examples.iter().chain(&self.calibration_examples).all(is_example)
            && self.member_parses.iter().all(is_poll)
            && self.gold().into_iter().chain([self.text()]).all(is_polled)
    }
}
