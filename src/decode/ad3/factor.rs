//! One factor: its view of some arcs, and its best solution at given prices.

use wide::f32x4;

use super::mixture::Mixture;
use super::{FACTORS_PER_ARC, TOLERANCE};
use crate::decode::{ArcId, Automaton, ChuLiuEdmonds, Problem, Step};
use crate::learn::LANES;

/// A head automaton, or the demand for a spanning tree.
#[derive(Default)]
pub(super) struct Factor {
    automaton: Option<Automaton>,
    /// The variables. An automaton has its own arcs first, and then those into its head.
    arcs: Vec<ArcId>,
    /// By variable, how much of it the mixture has.
    shares: Vec<f32>,
    /// By variable, its Lagrange multiplier over the penalty.
    prices: Vec<f32>,
    pub(super) mixture: Mixture,
    /// The mixture moved in the last response, so it may not be the best yet.
    restless: bool,
}

/// Space that all factors share for finding their best solutions.
#[derive(Default)]
pub(super) struct Oracles {
    slopes: Vec<f32>,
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
        for values in [&mut self.shares, &mut self.prices] {
            values.clear();
            values.resize(self.arcs.len(), 0.0);
        }
        self.mixture.reset(self.arcs.len());
    }

    /// Charges for disagreement with the consensus, and tells whether there is reason to respond.
    pub(super) fn reprice(&mut self, consensus: &[f32], moved: &[bool]) -> bool {
        if self.mixture.is_empty() {
            return true;
        }
        let mut disturbed = self.restless;
        for ((&arc, price), share) in self.arcs.iter().zip(&mut self.prices).zip(&self.shares) {
            let excess = share - consensus[arc];
            *price -= excess;
            disturbed |= moved[arc] | (excess.abs() > TOLERANCE);
        }
        disturbed
    }

    /// Improves the mixture for the current prices and consensus, and keeps `totals` up to date.
    pub(super) fn respond(
        &mut self,
        problem: Problem,
        penalty: f32,
        consensus: &[f32],
        oracles: &mut Oracles,
        totals: &mut [f32],
    ) {
        let own_part = 1.0 / (FACTORS_PER_ARC * penalty);
        oracles.slopes.clear();
        oracles.slopes.extend(self.arcs.iter().zip(&self.prices).zip(&self.shares).map(
            |((&arc, price), &share)| {
                totals[arc] -= share;
                consensus[arc] + price + problem.arc_scores[arc] * own_part - share
            },
        ));
        let extra = match &self.automaton {
            Some(automaton) => oracles.best_walk(problem, automaton, penalty) / penalty,
            None => oracles.best_tree(problem),
        };
        self.mixture.offer(&oracles.solution, extra);
        self.restless = self.mixture.optimise(&oracles.slopes, &mut self.shares);
        self.arcs.iter().zip(&self.shares).for_each(|(&arc, share)| totals[arc] += share);
    }
}

impl Oracles {
    /// Finds the best spanning tree, which has no score beyond its arcs'.
    fn best_tree(&mut self, problem: Problem) -> f32 {
        self.spanning.decode(problem.graph, &self.slopes, problem.roots, &mut self.solution);
        self.solution.swap_remove(0);
        0.0
    }

    /// Finds the best arc into the head and the best walk by Viterbi, and returns its steps' score.
    fn best_walk(&mut self, problem: Problem, automaton: &Automaton, penalty: f32) -> f32 {
        let (stop, width) = (automaton.stop(), automaton.width());
        let (children, parents) = self.slopes.split_at(stop - 1);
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
