//! The parsing stage: one parser or more, and the weights of their votes.

use serde::{Deserialize, Serialize};

use super::members::members_of;
use crate::ensemble::{MemberName, VoteWeights, vote};
use crate::learn::OnEpoch;
use crate::parser::{GivenArcs, GoldTrees, LabelSet, Parse, Parser, ParserKind, ParserName};
use crate::support::random::Seed;
use crate::word::TaggedWord;

#[derive(Clone, Debug)]
pub(crate) struct Parsers {
    pub(crate) members: Vec<Member>,
    pub(crate) labels: LabelSet,
    pub(crate) vote_weights: VoteWeights,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) name: MemberName,
    /// The position of the tagger whose tags it reads.
    pub(crate) tagger: usize,
    pub(crate) parser: Parser,
}

impl Parsers {
    /// Members that learnt these trees, with one vote each.
    pub(super) fn new(members: Vec<Member>, trees: &GoldTrees) -> Self {
        let vote_weights = VoteWeights::plain(members.len(), trees.roots);
        Self { members, labels: trees.label_set.clone(), vote_weights }
    }

    /// Trains the named parser, or every member of the ensemble, on tags that the caller chose.
    pub(crate) fn train(
        name: ParserName,
        trees: &GoldTrees,
        sentences: Vec<Vec<TaggedWord>>,
        seed: Seed,
        on_epoch: OnEpoch,
    ) -> Self {
        let data = trees.with_words(sentences);
        let train = |(kind, _): (ParserKind, _)| Member {
            name: MemberName { name: kind.to_string(), tagger: String::new() },
            tagger: 0,
            parser: kind.train(&data, seed, on_epoch),
        };
        Self::new(members_of(name).into_iter().map(train).collect(), trees)
    }

    /// Each member's parses, from the same sentences with each tagger's tags.
    pub(super) fn parse_by_member(
        &self,
        by_tagger: &[&[Vec<TaggedWord>]],
        given: &[GivenArcs],
    ) -> Vec<Vec<Parse>> {
        let parse = |member: &Member| member.parser.parse_around(by_tagger[member.tagger], given);
        self.members.iter().map(parse).collect()
    }

    /// The plain vote of members that all read the same tags.
    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>]) -> Vec<Parse> {
        let mut by_member = self.parse_by_member(&[sentences], &GivenArcs::none(sentences.len()));
        if let [only] = &mut by_member[..] {
            return std::mem::take(only);
        }
        vote(&Vec::from_iter(by_member.iter().map(Vec::as_slice)), self.vote_weights.roots())
    }

    /// Whether ones that were read from a file are safe to use after so many taggers.
    pub(super) fn is_valid(&self, taggers: usize) -> bool {
        let Self { members, labels, vote_weights } = self;
        let is_valid = |member: &Member| {
            member.tagger < taggers && member.parser.is_valid(labels, vote_weights.roots())
        };
        members.len() <= VoteWeights::MOST_MEMBERS
            && labels.is_valid()
            && members.iter().all(is_valid)
            && vote_weights.is_valid(members.len())
    }
}
