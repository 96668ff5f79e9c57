//! One sentence's vote, with every weight and step, for a step-through.

use serde::Serialize;

use super::candidate_arcs::{CandidateArcs, Members};
use super::member_parses::{MemberParses, WordKeys};
use super::rates::{Rate, RateFeature, RateFormula};
use super::settings::WeightSettings;
use super::vote_weights::VoteWeights;
use super::weighted_arcs::{WeightedArc, WeightedArcs, WeightedLabel};
use crate::decode::{ChuLiuEdmonds, SpanningEvent};
use crate::parser::Parse;
use crate::support::error::Result;
use crate::support::heads::Roots;

/// From the members' heads to the ensemble's tree.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct VoteTrace {
    /// The members that vote, by their positions from 0.
    pub(crate) members: Vec<u32>,
    /// For each of them, each word's head.
    pub(crate) ballots: Vec<Vec<u32>>,
    /// Likewise each vote's weight. There is none in the weightings that do not add up votes.
    pub(crate) votes: Vec<Vec<Option<f32>>>,
    /// The head and the dependent of each candidate arc. Events name arcs by their positions here.
    pub(crate) arcs: Vec<(u32, u32)>,
    /// Each arc's weight, after any penalties.
    pub(crate) weights: Vec<f32>,
    pub(crate) single_root: bool,
    pub(crate) events: Vec<SpanningEvent>,
    /// Each word's head in the winning tree.
    pub(crate) heads: Vec<u32>,
}

impl VoteTrace {
    /// The vote under a fitted weighting.
    pub(crate) fn by_weights(vote_weights: &VoteWeights, parses: &MemberParses) -> Self {
        Self::of(&vote_weights.weigh(parses), |member, word| {
            vote_weights.vote(parses, member, word)
        })
    }

    /// The vote by rates that are given, and not looked up. Both tables go by member and word.
    pub(crate) fn by_rates(
        ballots: &[Vec<u32>],
        rates: &[Vec<f32>],
        exponent: u8,
        roots: Roots,
    ) -> Result<Self> {
        let members =
            WeightSettings { exponent, ..WeightSettings::default() }.voters(ballots.len())?;
        let parse = |heads: &Vec<u32>| Parse {
            heads: [&[0], &heads[..]].concat(),
            labels: vec![0; heads.len() + 1],
            margins: Vec::new(),
            likeliest: Vec::new(),
        };
        let words = vec![WordKeys::default(); ballots[0].len()];
        let parses = MemberParses::new(words, ballots.iter().map(parse).collect());
        let formula = RateFormula { rates: vec![Rate::new(RateFeature::Pos, true)], exponent };
        let vote = |member: usize, word: usize| formula.weight(|_| rates[member][word - 1]);

        let candidates = CandidateArcs::new(&parses, members, roots);
        let weigh = |(arc, voters): (usize, &Members)| WeightedArc {
            weight: voters.iter().map(|member| vote(member, candidates.graph.dependent(arc))).sum(),
            labels: candidates
                .labels(arc)
                .map(|(label, _)| WeightedLabel::new(label, 1.0))
                .collect(),
        };
        let arcs = candidates.voters.iter().enumerate().map(weigh).collect();
        Ok(Self::of(&WeightedArcs::decode(candidates, arcs, None), |member, word| {
            Some(vote(member, word))
        }))
    }

    fn of(weighted: &WeightedArcs, vote: impl Fn(usize, usize) -> Option<f32>) -> Self {
        let CandidateArcs { parses, members, roots, ref graph, .. } = weighted.candidates;
        let weights: Vec<_> = weighted.arcs.iter().map(WeightedArc::score).collect();
        let (mut tree, mut events) = (Vec::new(), Vec::new());
        ChuLiuEdmonds::default().decode_observed(graph, &weights, roots, &mut tree, &mut events);
        let votes_of = |member| parses.positions().map(|word| vote(member, word)).collect();
        let ends = |arc| (graph.head(arc) as u32, graph.dependent(arc) as u32);
        Self {
            members: members.iter().map(|member| member as u32).collect(),
            ballots: members
                .iter()
                .map(|member| parses.by_member[member].heads[1..].into())
                .collect(),
            votes: members.iter().map(votes_of).collect(),
            arcs: (0..graph.arc_count()).map(ends).collect(),
            weights,
            single_root: roots == Roots::One,
            events,
            heads: graph.heads_of(&weighted.tree)[1..].into(),
        }
    }
}
