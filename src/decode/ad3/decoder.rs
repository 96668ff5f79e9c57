//! The ADMM loop, and the rounding of its result to a tree.

use super::factor::{FACTORS_PER_ARC, Factor, MapOracles, TOLERANCE};
use crate::decode::automata::Problem;
use crate::decode::chu_liu_edmonds::ChuLiuEdmonds;
use crate::decode::graph::ArcId;
use crate::decode::hill_climb::HillClimb;

/// Reusable space for the search.
#[derive(Default)]
pub(crate) struct Ad3 {
    factors: Vec<Factor>,
    oracles: MapOracles,
    /// By arc, the mean of the factors' marginals.
    consensus: Vec<f32>,
    /// By arc, the sum of the factors' marginals.
    totals: Vec<f32>,
    /// By arc, whether the consensus moved in the last round.
    moved: Vec<bool>,
    spanning: ChuLiuEdmonds,
    hill_climb: HillClimb,
    rounded: Vec<ArcId>,
}

/// How hard the search tries.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Ad3Settings {
    pub(crate) rounds: usize,
    /// The weight of the quadratic term, on the scale of the scores.
    pub(crate) penalty: f32,
}

impl Ad3Settings {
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
        settings: Ad3Settings,
        tree: &mut Vec<ArcId>,
    ) -> bool {
        let Problem { graph, arc_scores, roots, .. } = problem;
        self.spanning.decode(graph, arc_scores, roots, tree);
        self.hill_climb.climb(problem, 0.0, tree);
        let count = self.start_from(problem, tree);
        let converged = (0..settings.rounds).any(|_| self.round(problem, settings.penalty, count));

        self.spanning.decode(graph, &self.consensus, roots, &mut self.rounded);
        let agreed =
            converged && self.rounded[1..].iter().all(|&arc| self.consensus[arc] > 1.0 - TOLERANCE);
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

    /// One round of ADMM. Tells whether it has converged.
    fn round(&mut self, problem: Problem, penalty: f32, count: usize) -> bool {
        let Self { factors, consensus, moved, oracles, totals, .. } = self;
        let mut converged = true;
        for factor in &mut factors[..count] {
            if factor.update_multipliers(consensus, moved) {
                factor.solve(problem, penalty, consensus, oracles, totals);
                converged = false;
            }
        }
        for ((consensus, moved), total) in consensus.iter_mut().zip(moved).zip(&*totals) {
            let mean = total / FACTORS_PER_ARC;
            *moved = (mean - *consensus).abs() > TOLERANCE;
            *consensus = mean;
        }
        converged
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::brute_force::{HigherOrderCase, Shape};

    const THOROUGH: Ad3Settings = Ad3Settings { rounds: 500, penalty: 4.0 };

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
            let arcs = ad3
                .consensus
                .iter()
                .zip(problem.arc_scores)
                .map(|(marginal, score)| marginal * score);
            let factors = &ad3.factors[..problem.automata.all().len()];
            let steps =
                factors.iter().map(|factor| factor.active_set.step_score() * THOROUGH.penalty);
            let relaxed: f32 = arcs.chain(steps).sum();
            let optimum = scored.case.best_score(Shape::Any, |tree| problem.score(tree));
            // Scores are whole numbers, so a miss would be by 1 or more.
            assert!(relaxed > optimum - 0.9, "{relaxed} against {optimum}");
        }
    }
}
