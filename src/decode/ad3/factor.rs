//! One factor: its marginals on some arcs, and the MAP oracle that finds its best solution.

use wide::f32x4;

use super::active_set::ActiveSet;
use crate::decode::automata::{Automaton, Problem, Step};
use crate::decode::chu_liu_edmonds::ChuLiuEdmonds;
use crate::decode::graph::ArcId;
use crate::learn::LANES;

/// An arc belongs to the tree factor, to its head's automaton and to both of its dependent's.
pub(super) const FACTORS_PER_ARC: f32 = 4.0;
/// Marginals of an arc that differ by less than this count as equal.
pub(super) const TOLERANCE: f32 = 0.01;

/// A head automaton, or the spanning tree constraint.
#[derive(Default)]
pub(super) struct Factor {
    automaton: Option<Automaton>,
    /// The variables. An automaton has its own arcs first, and then those into its head.
    arcs: Vec<ArcId>,
    /// By variable, its marginal under the active set.
    marginals: Vec<f32>,
    /// By variable, its Lagrange multiplier over the penalty.
    multipliers: Vec<f32>,
    pub(super) active_set: ActiveSet,
    /// The marginals changed in the last round, so they may not be optimal yet.
    changed: bool,
}

/// Space that all factors share for finding their best solutions.
#[derive(Default)]
pub(super) struct MapOracles {
    gradient: Vec<f32>,
    /// The variables of the best solution.
    solution: Vec<usize>,
    spanning: ChuLiuEdmonds,
    /// By vector of lanes and then state, the best walk up to there.
    walks: Vec<f32x4>,
}

impl Factor {
    pub(super) fn reset(
        &mut self,
        Problem { graph, automata, .. }: Problem,
        automaton: Option<Automaton>,
    ) {
        self.automaton = automaton;
        self.arcs.clear();
        match &automaton {
            Some(automaton) => {
                self.arcs.extend(automata.arcs(automaton).iter().map(|&arc| arc as usize));
                self.arcs.extend(graph.arcs_into(automaton.head as usize));
            }
            None => self.arcs.extend(0..graph.arc_count()),
        }
        for values in [&mut self.marginals, &mut self.multipliers] {
            values.clear();
            values.resize(self.arcs.len(), 0.0);
        }
        self.active_set.reset(self.arcs.len());
    }

    /// The dual update. Tells whether the subproblem must be solved again.
    pub(super) fn update_multipliers(&mut self, consensus: &[f32], moved: &[bool]) -> bool {
        if self.active_set.is_empty() {
            return true;
        }
        let mut is_stale = self.changed;
        for ((&arc, multiplier), marginal) in
            self.arcs.iter().zip(&mut self.multipliers).zip(&self.marginals)
        {
            let excess = marginal - consensus[arc];
            *multiplier -= excess;
            is_stale |= moved[arc] | (excess.abs() > TOLERANCE);
        }
        is_stale
    }

    /// Takes a few steps on the quadratic subproblem, and keeps `totals` up to date.
    pub(super) fn solve(
        &mut self,
        problem: Problem,
        penalty: f32,
        consensus: &[f32],
        oracles: &mut MapOracles,
        totals: &mut [f32],
    ) {
        let own_part = 1.0 / (FACTORS_PER_ARC * penalty);
        oracles.gradient.clear();
        oracles.gradient.extend(self.arcs.iter().zip(&self.multipliers).zip(&self.marginals).map(
            |((&arc, multiplier), &marginal)| {
                totals[arc] -= marginal;
                consensus[arc] + multiplier + problem.arc_scores[arc] * own_part - marginal
            },
        ));
        let step_score = match &self.automaton {
            Some(automaton) => oracles.best_walk(problem, automaton, penalty) / penalty,
            None => oracles.best_tree(problem),
        };
        self.active_set.insert(&oracles.solution, step_score);
        self.changed = self.active_set.optimise(&oracles.gradient, &mut self.marginals);
        self.arcs.iter().zip(&self.marginals).for_each(|(&arc, marginal)| totals[arc] += marginal);
    }
}

impl MapOracles {
    /// Finds the best spanning tree, which has no score beyond its arcs'.
    fn best_tree(&mut self, problem: Problem) -> f32 {
        self.spanning.decode(problem.graph, &self.gradient, problem.roots, &mut self.solution);
        self.solution.swap_remove(0);
        0.0
    }

    /// Finds the best arc into the head and the best walk by Viterbi, and returns its steps' score.
    /// `walks[to] = gradient[to] + max over from < to of walks[from] + step(from, to)`.
    fn best_walk(&mut self, problem: Problem, automaton: &Automaton, penalty: f32) -> f32 {
        let (stop, width) = (automaton.stop(), automaton.width());
        let (children, parents) = self.gradient.split_at(stop - 1);
        self.walks.clear();
        self.walks.resize((stop + 1) * width, f32x4::ZERO);
        for (vector, walks) in self.walks.chunks_exact_mut(stop + 1).enumerate() {
            let mut step = automaton.step(0, 1).start + vector;
            for to in 1..=stop {
                let mut best = f32x4::splat(f32::MIN);
                for &walk in &walks[..to] {
                    best = best.fast_max(walk + problem.step_scores[step]);
                    step += width;
                }
                walks[to] =
                    best + f32x4::splat(children.get(to - 1).map_or(0.0, |slope| slope * penalty));
            }
        }
        let walk = |lane: usize, state: usize| {
            self.walks[lane / LANES * (stop + 1) + state].as_array()[lane % LANES]
        };
        let lane = best_index(
            parents.iter().enumerate().map(|(lane, slope)| walk(lane, stop) + slope * penalty),
        );

        self.solution.clear();
        self.solution.extend((!parents.is_empty()).then_some(children.len() + lane));
        let (mut to, mut score) = (stop, 0.0);
        while to != 0 {
            let step = |from| problem.step_score(Step { automaton, lane, from, to });
            let from = best_index((0..to).map(|from| walk(lane, from) + step(from)));
            score += step(from);
            self.solution.extend(from.checked_sub(1));
            to = from;
        }
        score
    }
}

#[inline]
fn best_index(scores: impl Iterator<Item = f32>) -> usize {
    scores.enumerate().fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best }).0
}
