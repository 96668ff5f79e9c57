//! The arcs that the members propose for one sentence, and who proposes each.

use serde::{Deserialize, Serialize};

use super::member_parses::{GoldExample, MemberParses};
use crate::decode::{ArcId, Graph};
use crate::parser::Label;
use crate::support::heads::{Roots, word_in_cycle};

/// A set of members, by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Members(pub(super) u32);

impl Members {
    pub(super) const MOST: usize = u32::BITS as usize;

    /// The first `count` members, of which there must be from one to [`Self::MOST`].
    pub(super) fn all(count: usize) -> Self {
        Self(u32::MAX >> (Self::MOST - count))
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn has(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    pub(super) fn filter(self, mut keep: impl FnMut(usize) -> bool) -> Self {
        Self(self.iter().filter(|&member| keep(member)).map(|member| 1 << member).sum())
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Splits the members by their answers, in the order of each answer's first member.
    fn partition<T: PartialEq>(
        mut self,
        answer: impl Fn(usize) -> T,
    ) -> impl Iterator<Item = (T, Self)> {
        std::iter::from_fn(move || {
            let first = answer(self.iter().next()?);
            let group = self.filter(|member| answer(member) == first);
            self.0 ^= group.0;
            Some((first, group))
        })
    }
}

/// Every arc that some members propose, and who proposes it.
pub(super) struct CandidateArcs<'a> {
    pub(super) parses: &'a MemberParses,
    pub(super) members: Members,
    pub(super) roots: Roots,
    pub(super) graph: Graph,
    /// By arc. A spare arc has none: it is there in case the others hold no tree.
    pub(super) voters: Vec<Members>,
}

impl<'a> CandidateArcs<'a> {
    pub(super) fn new(parses: &'a MemberParses, members: Members, roots: Roots) -> Self {
        let heads = |member: usize| &parses.by_member[member].heads;
        let is_tree = |heads: &Vec<u32>| {
            word_in_cycle(heads).is_none() && [Roots::Many, Roots::of(heads)].contains(&roots)
        };
        // The spare arcs hang every word from the likeliest root.
        let root_votes = |&word: &usize| members.filter(|member| heads(member)[word] == 0).len();
        let anchor = (!members.iter().map(heads).any(is_tree))
            .then(|| parses.positions().rev().max_by_key(root_votes))
            .flatten();

        let (mut graph, mut voters, mut arcs) = (Graph::default(), Vec::new(), Vec::new());
        for word in parses.positions() {
            let proposed = members.partition(|member| heads(member)[word]);
            arcs.extend(proposed.filter(|&(head, _)| head as usize != word));
            let spare = anchor.map(|anchor| if anchor == word { 0 } else { anchor as u32 });
            let spare = spare.filter(|&spare| arcs.iter().all(|&(head, _)| head != spare));
            arcs.extend(spare.map(|head| (head, Members::default())));
            graph.push_word(arcs.iter().map(|&(head, _)| head));
            voters.extend(arcs.drain(..).map(|(_, group)| group));
        }
        Self { parses, members, roots, graph, voters }
    }

    /// Every arc that has voters.
    pub(super) fn proposed(&self) -> impl Iterator<Item = ArcId> {
        (0..self.voters.len()).filter(|&arc| self.voters[arc].len() > 0)
    }

    /// Those of them that lead into one word.
    pub(super) fn proposed_into(&self, word: usize) -> impl Iterator<Item = ArcId> {
        self.graph.arcs_into(word).filter(|&arc| self.voters[arc].len() > 0)
    }

    /// The members that give probabilities.
    pub(super) fn networks(&self) -> Members {
        self.members.filter(|member| !self.parses.by_member[member].likeliest.is_empty())
    }

    /// Whether some member is a network, and none an outside parser, which would need a weight of its own.
    pub(super) fn can_be_pooled(&self) -> bool {
        let is_outside = |member: usize| self.parses.by_member[member].margins.is_empty();
        self.networks().len() > 0 && !self.members.iter().any(is_outside)
    }

    /// An arc's dependent and head.
    pub(super) fn ends(&self, arc: ArcId) -> (usize, u32) {
        (self.graph.dependent(arc), self.graph.head(arc) as u32)
    }

    /// The labels that an arc's voters give it, and who gives each.
    pub(super) fn labels(&self, arc: ArcId) -> impl Iterator<Item = (Label, Members)> {
        let word = self.graph.dependent(arc);
        self.voters[arc].partition(move |member| self.parses.by_member[member].labels[word])
    }

    /// The voters of each other arc into the same word.
    pub(super) fn rivals(&self, arc: ArcId) -> impl Iterator<Item = Members> {
        let arcs = self.graph.arcs_into(self.graph.dependent(arc));
        let groups = arcs.filter(move |&other| other != arc).map(|other| self.voters[other]);
        groups.filter(|group| group.len() > 0)
    }

    /// The share of the members that a group is.
    pub(super) fn share(&self, group: Members) -> f32 {
        group.len() as f32 / self.members.len() as f32
    }
}

/// An example, and the arcs that the chosen members propose for it.
pub(super) struct ExampleArcs<'a> {
    pub(super) example: &'a GoldExample,
    pub(super) candidates: CandidateArcs<'a>,
}

impl<'a> ExampleArcs<'a> {
    pub(super) fn all(examples: &'a [GoldExample], members: Members, roots: Roots) -> Vec<Self> {
        let with_arcs = |example: &'a GoldExample| Self {
            example,
            candidates: CandidateArcs::new(&example.parses, members, roots),
        };
        examples.iter().map(with_arcs).collect()
    }
}
