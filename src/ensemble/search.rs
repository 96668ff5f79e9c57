//! Finds the rates, the exponent and the members that make the most heads right.

use super::candidate_arcs::{ExampleArcs, Members};
use super::member_statistics::MemberStatistics;
use super::rates::{Rate, RateFeature, RateFormula};
use crate::decode::ChuLiuEdmonds;

const MOST_RATES: usize = 3;
/// Fewer members than this cannot outvote the best one.
const FEWEST_MEMBERS: usize = 3;

/// One member's unlabelled and labelled rates for one arc, by feature.
type VoteRates = [[f32; 2]; RateFeature::ALL.len()];

/// For each example, the words whose heads are right, and all that have a gold head.
pub(super) struct RightHeads(pub(super) Vec<[u32; 2]>);

impl RightHeads {
    pub(super) fn total(&self) -> u64 {
        self.0.iter().map(|&[right, _]| u64::from(right)).sum()
    }
}

/// Tries formulas on some examples, each with rates that were counted without it.
pub(super) struct Search<'a> {
    example_arcs: &'a [ExampleArcs<'a>],
    /// For each voter of each arc of each example, in that order.
    votes: Vec<VoteRates>,
}

impl<'a> Search<'a> {
    pub(super) fn new(example_arcs: &'a [ExampleArcs<'a>]) -> Self {
        let mut votes = Vec::new();
        MemberStatistics::visit_held_out(
            example_arcs,
            |ExampleArcs { candidates, .. }, statistics| {
                for (arc, voters) in candidates.voters.iter().enumerate() {
                    let (word, head) = candidates.ends(arc);
                    let rates = |member| {
                        RateFeature::ALL.map(|feature| {
                            statistics.rates(
                                member,
                                feature,
                                feature.value(candidates.parses, word, head),
                            )
                        })
                    };
                    votes.extend(voters.iter().map(rates));
                }
            },
        );
        Self { example_arcs, votes }
    }

    /// How many heads are right when these members vote by this formula.
    #[inline(never)]
    pub(super) fn right_heads(&self, formula: &RateFormula, members: Members) -> RightHeads {
        let (mut decoder, mut scores, mut tree) =
            (ChuLiuEdmonds::default(), Vec::new(), Vec::new());
        let mut votes = self.votes.iter();
        let mut counts = Vec::with_capacity(self.example_arcs.len());
        for ExampleArcs { example, candidates } in self.example_arcs {
            scores.clear();
            scores.extend(candidates.voters.iter().map(|voters| {
                let counted =
                    voters.iter().zip(&mut votes).filter(|&(member, _)| members.has(member));
                let weight = |(_, rates): (_, &VoteRates)| {
                    formula.weight(|rate| rates[rate.feature as usize][usize::from(rate.labelled)])
                };
                counted.map(weight).reduce(|sum, weight| sum + weight).unwrap_or(-1.0)
            }));
            decoder.decode(&candidates.graph, &scores, candidates.roots, &mut tree);
            let words = || example.attached();
            let right =
                words().filter(|&word| candidates.ends(tree[word]).1 == example.heads[word]);
            counts.push([right.count() as u32, words().count() as u32]);
        }
        RightHeads(counts)
    }

    /// The right heads under each single rate, by exponent.
    pub(super) fn grid(&self, members: Members) -> Vec<(RateFormula, RightHeads)> {
        let formulas = Rate::all().flat_map(|rate| {
            RateFormula::EXPONENTS.map(move |exponent| RateFormula { rates: vec![rate], exponent })
        });
        formulas.map(|formula| (formula.clone(), self.right_heads(&formula, members))).collect()
    }

    /// Climbs from the best of a grid: adds a rate, changes the exponent or drops a member, for as
    /// long as one of those helps.
    pub(super) fn climb(
        &self,
        grid: &[(RateFormula, RightHeads)],
        members: Members,
    ) -> (RateFormula, Members) {
        let (formula, right_heads) = grid
            .iter()
            .rev()
            .max_by_key(|(_, right_heads)| right_heads.total())
            .expect("a full grid");
        let (mut right, mut best) = (right_heads.total(), (formula.clone(), members));
        loop {
            let scored = neighbours(&best)
                .into_iter()
                .map(|next| (self.right_heads(&next.0, next.1).total(), next));
            match scored.rev().max_by_key(|&(score, _)| score) {
                Some((score, next)) if score > right => (right, best) = (score, next),
                _ => return best,
            }
        }
    }
}

fn neighbours((formula, members): &(RateFormula, Members)) -> Vec<(RateFormula, Members)> {
    let RateFormula { rates, exponent } = formula;
    let added = Rate::all().filter(|rate| rates.len() < MOST_RATES && !rates.contains(rate));
    let added =
        added.map(|rate| RateFormula { rates: [rates, &[rate][..]].concat(), exponent: *exponent });
    let exponents = [exponent - 1, exponent + 1]
        .into_iter()
        .filter(|next| RateFormula::EXPONENTS.contains(next));
    let raised = exponents.map(|exponent| RateFormula { exponent, ..formula.clone() });
    let dropped = members.iter().filter(|_| members.len() > FEWEST_MEMBERS);
    let dropped = dropped.map(|gone| (formula.clone(), members.filter(|member| member != gone)));
    added.chain(raised).map(|formula| (formula, *members)).chain(dropped).collect()
}
