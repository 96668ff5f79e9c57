//! Finds the rates, the exponent and the members that make the most heads right.

use super::candidate_arcs::Members;
use super::member_statistics::{Case, MemberStatistics};
use super::rates::{Rate, RateFeature, RateFormula};
use crate::decode::ChuLiuEdmonds;

const MOST_RATES: usize = 3;
/// Fewer members than this cannot outvote the best one.
const FEWEST_MEMBERS: usize = 3;

/// One member's unlabelled and labelled rates for one arc, by feature.
type VoteRates = [[f32; 2]; RateFeature::ALL.len()];

/// For each case, the words whose heads are right, and all its words.
pub(super) struct Outcome(pub(super) Vec<[u32; 2]>);

impl Outcome {
    pub(super) fn right(&self) -> u64 {
        self.0.iter().map(|&[right, _]| u64::from(right)).sum()
    }
}

/// Tries formulas on some cases, each with rates that were counted without it.
pub(super) struct Search<'a> {
    cases: &'a [Case<'a>],
    /// For each voter of each arc of each case, in that order.
    votes: Vec<VoteRates>,
}

impl<'a> Search<'a> {
    pub(super) fn new(cases: &'a [Case<'a>]) -> Self {
        let mut votes = Vec::new();
        MemberStatistics::visit_unseen(cases, &mut |Case { candidates, .. }, record| {
            for (arc, voters) in candidates.voters.iter().enumerate() {
                let (word, head) = candidates.ends(arc);
                let rates = |member| {
                    RateFeature::ALL.map(|feature| {
                        record.rates(member, feature, feature.value(candidates.parses, word, head))
                    })
                };
                votes.extend(voters.iter().map(rates));
            }
        });
        Self { cases, votes }
    }

    /// How many heads are right when these members vote by this formula.
    #[inline(never)]
    pub(super) fn outcome(&self, formula: &RateFormula, members: Members) -> Outcome {
        let (mut decoder, mut scores, mut tree) =
            (ChuLiuEdmonds::default(), Vec::new(), Vec::new());
        let mut votes = self.votes.iter();
        let mut counts = Vec::with_capacity(self.cases.len());
        for Case { example, candidates } in self.cases {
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
            let words = || candidates.parses.positions();
            let right =
                words().filter(|&word| candidates.ends(tree[word]).1 == example.heads[word]);
            counts.push([right.count() as u32, words().len() as u32]);
        }
        Outcome(counts)
    }

    /// The outcome of each single rate, by exponent.
    pub(super) fn grid(&self, members: Members) -> Vec<(RateFormula, Outcome)> {
        let formulas = Rate::all().flat_map(|rate| {
            RateFormula::EXPONENTS.map(move |exponent| RateFormula { rates: vec![rate], exponent })
        });
        formulas
            .map(|formula| (self.outcome(&formula, members), formula))
            .map(|(outcome, formula)| (formula, outcome))
            .collect()
    }

    /// Climbs from the best of a grid: adds a rate, changes the exponent or drops a member, for as
    /// long as one of those helps.
    pub(super) fn climb(
        &self,
        grid: &[(RateFormula, Outcome)],
        members: Members,
    ) -> (RateFormula, Members) {
        let (formula, outcome) =
            grid.iter().rev().max_by_key(|(_, outcome)| outcome.right()).expect("a full grid");
        let (mut right, mut best) = (outcome.right(), (formula.clone(), members));
        loop {
            let scored = neighbours(&best)
                .into_iter()
                .map(|next| (self.outcome(&next.0, next.1).right(), next));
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
