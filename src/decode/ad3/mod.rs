//! Non-projective trees under higher-order scores, by AD3 (Martins et al. 2013).
//!
//! That problem is NP-hard, but its factors are easy: one wants a spanning tree, and each head
//! automaton its best walk. Each factor keeps a mixture of its own solutions, pulled towards the
//! consensus on every arc, while prices on the arcs rise until all factors agree.

mod factor;
mod mixture;

use factor::{Factor, Oracles};

use super::{ArcId, ChuLiuEdmonds, HillClimb, Problem};

/// An arc belongs to the tree factor, to its head's automaton and to both of its dependent's.
const FACTORS_PER_ARC: f32 = 4.0;
/// Shares of an arc that differ by less than this count as equal.
const TOLERANCE: f32 = 0.01;

/// Reusable space for the search.
#[derive(Default)]
pub(crate) struct Ad3 {
    factors: Vec<Factor>,
    oracles: Oracles,
    /// By arc, the mean of the factors' shares.
    consensus: Vec<f32>,
    /// By arc, the sum of the factors' shares.
    totals: Vec<f32>,
    /// By arc, whether the consensus moved in the last round.
    moved: Vec<bool>,
    spanning: ChuLiuEdmonds,
    hill_climb: HillClimb,
    rounded: Vec<ArcId>,
}

/// How hard the search tries.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Effort {
    pub(crate) rounds: usize,
    /// The pull towards the consensus, on the scale of the scores.
    pub(crate) penalty: f32,
}

impl Effort {
    /// Whether a stored one lets the search end soon, with finite numbers.
    pub(crate) fn is_valid(self) -> bool {
        self.rounds <= 100 && (1e-3..=1e3).contains(&self.penalty)
    }
}

impl Ad3 {
    /// Sets `tree` to the best tree found, and tells whether all factors agreed on it, which
    /// proves it the best. If they do not, their consensus is rounded to a tree.
    pub(crate) fn decode(
        &mut self,
        problem: Problem,
        effort: Effort,
        tree: &mut Vec<ArcId>,
    ) -> bool {
        let Problem { graph, arc_scores, roots, .. } = problem;
        self.spanning.decode(graph, arc_scores, roots, tree);
        self.hill_climb.climb(problem, 0.0, tree);
        let count = self.start_from(problem, tree);
        let settled = (0..effort.rounds).any(|_| self.round(problem, effort.penalty, count));

        self.spanning.decode(graph, &self.consensus, roots, &mut self.rounded);
        let agreed =
            settled && self.rounded[1..].iter().all(|&arc| self.consensus[arc] > 1.0 - TOLERANCE);
        if self.rounded != *tree {
            self.hill_climb.climb(problem, 0.0, &mut self.rounded);
            if problem.score(&self.rounded) > problem.score(tree) {
                tree.clone_from(&self.rounded);
            }
        }
        agreed
    }

    /// Makes `tree` the consensus, and returns the number of factors.
    fn start_from(&mut self, problem: Problem, tree: &[ArcId]) -> usize {
        let arcs = problem.graph.arc_count();
        self.consensus.clear();
        self.consensus.extend((0..arcs).map(|arc| f32::from(problem.graph.is_in(tree, arc))));
        self.moved.clear();
        self.moved.resize(arcs, true);
        self.totals.clear();
        self.totals.resize(arcs, 0.0);

        let automata = problem.automata.all().iter().copied().map(Some);
        let count = automata.len() + 1;
        self.factors.resize_with(count.max(self.factors.len()), Factor::default);
        for (factor, automaton) in self.factors.iter_mut().zip(automata.chain([None])) {
            factor.reset(problem, automaton);
        }
        count
    }

    /// Lets each factor answer the consensus, and tells whether nothing is left to settle.
    fn round(&mut self, problem: Problem, penalty: f32, count: usize) -> bool {
        let mut settled = true;
        for factor in &mut self.factors[..count] {
            if factor.reprice(&self.consensus, &self.moved) {
                factor.respond(
                    problem,
                    penalty,
                    &self.consensus,
                    &mut self.oracles,
                    &mut self.totals,
                );
                settled = false;
            }
        }
        for ((consensus, moved), total) in
            self.consensus.iter_mut().zip(&mut self.moved).zip(&self.totals)
        {
            let mean = total / FACTORS_PER_ARC;
            *moved = (mean - *consensus).abs() > TOLERANCE;
            *consensus = mean;
        }
        settled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::brute_force::{HigherOrderCase, Shape};

    const THOROUGH: Effort = Effort { rounds: 500, penalty: 4.0 };

    #[test]
    fn agreement_proves_the_best_tree() {
        let (mut ad3, mut tree, mut proved) = (Ad3::default(), Vec::new(), 0);
        for scored in HigherOrderCase::random(400) {
            let problem = scored.problem();
            if ad3.decode(problem, THOROUGH, &mut tree) {
                scored.case.assert_best(&tree, Shape::Any, |tree| problem.score(tree));
                proved += 1;
            }
            assert!(scored.case.admits(&tree, Shape::Any));
        }
        // Random scores often have a fractional optimum, on which the factors never agree.
        assert!(proved > 200, "only {proved} of 400 were proved");
    }

    #[test]
    fn the_consensus_scores_at_least_as_much_as_the_best_tree() {
        let (mut ad3, mut tree) = (Ad3::default(), Vec::new());
        for scored in HigherOrderCase::random(400) {
            let problem = scored.problem();
            ad3.decode(problem, THOROUGH, &mut tree);
            let arcs =
                ad3.consensus.iter().zip(problem.arc_scores).map(|(share, score)| share * score);
            let factors = &ad3.factors[..problem.automata.all().len()];
            let steps = factors.iter().map(|factor| factor.mixture.extra() * THOROUGH.penalty);
            let relaxed: f32 = arcs.chain(steps).sum();
            let optimum = scored.case.best_score(Shape::Any, |tree| problem.score(tree));
            // Scores are whole numbers, so a miss would be by 1 or more.
            assert!(relaxed > optimum - 0.9, "{relaxed} against {optimum}");
        }
    }
}
