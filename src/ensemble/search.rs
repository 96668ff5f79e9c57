//! Finds the rates, the exponent and the members that make the most heads right.

use super::rates::{Rate, RateFeature, RateFormula};
use super::record::{Case, Record};
use super::slate::Members;
use crate::decode::ChuLiuEdmonds;

const MOST_RATES: usize = 3;
/// Fewer members than this cannot outvote the best one.
const FEWEST_MEMBERS: usize = 3;

/// One member's unlabelled and labelled rates for one arc, by feature.
type VoteRates = [[f32; 2]; RateFeature::ALL.len()];

/// Tries formulas on some cases, each with rates that were counted without it.
pub(super) struct Search<'a> {
    cases: &'a [Case<'a>],
    /// For each voter of each arc of each case, in that order.
    votes: Vec<VoteRates>,
}

impl<'a> Search<'a> {
    pub(super) fn new(cases: &'a [Case<'a>]) -> Self {
        let mut votes = Vec::new();
        Record::visit_unseen(cases, &mut |Case { slate, .. }, record| {
            for (arc, voters) in slate.voters.iter().enumerate() {
                let (word, head) = slate.ends(arc);
                let rates = |member| {
                    RateFeature::ALL.map(|feature| {
                        record.rates(member, feature, feature.value(slate.poll, word, head))
                    })
                };
                votes.extend(voters.iter().map(rates));
            }
        });
        Self { cases, votes }
    }

    /// How many heads are right when these members vote by this formula.
    #[inline(never)]
    pub(super) fn right_heads(&self, formula: &RateFormula, members: Members) -> usize {
        let (mut decoder, mut scores, mut tree) =
            (ChuLiuEdmonds::default(), Vec::new(), Vec::new());
        let mut votes = self.votes.iter();
        let mut right = 0;
        for Case { lesson, slate } in self.cases {
            scores.clear();
            scores.extend(slate.voters.iter().map(|voters| {
                let counted =
                    voters.iter().zip(&mut votes).filter(|&(member, _)| members.has(member));
                let weight = |(_, rates): (_, &VoteRates)| {
                    formula.weight(|rate| rates[rate.feature as usize][usize::from(rate.labelled)])
                };
                counted.map(weight).reduce(|sum, weight| sum + weight).unwrap_or(-1.0)
            }));
            decoder.decode(&slate.graph, &scores, slate.roots, &mut tree);
            right += slate
                .poll
                .positions()
                .filter(|&word| slate.ends(tree[word]).1 == lesson.heads[word])
                .count();
        }
        right
    }

    /// The right heads of each single rate, by exponent.
    pub(super) fn grid(&self, members: Members) -> Vec<(RateFormula, usize)> {
        let formulas = Rate::all().flat_map(|rate| {
            RateFormula::EXPONENTS.map(move |exponent| RateFormula { rates: vec![rate], exponent })
        });
        formulas
            .map(|formula| (self.right_heads(&formula, members), formula))
            .map(|(right, formula)| (formula, right))
            .collect()
    }

    /// Climbs from the best of a grid: adds a rate, changes the exponent or drops a member, for as
    /// long as one of those helps.
    pub(super) fn climb(
        &self,
        grid: &[(RateFormula, usize)],
        members: Members,
    ) -> (RateFormula, Members) {
        let (formula, mut right) =
            grid.iter().rev().max_by_key(|(_, right)| right).expect("a full grid").clone();
        let mut best = (formula, members);
        loop {
            let scored =
                neighbours(&best).into_iter().map(|next| (self.right_heads(&next.0, next.1), next));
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
