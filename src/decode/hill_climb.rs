//! Improves a tree by changing one head at a time (McDonald and Pereira 2006).

use super::automata::{Problem, Step};
use super::graph::ArcId;
use crate::support::heads::Roots;

/// Climbs end within a few passes. This only guards against rounding that goes in circles.
const MOST_PASSES: usize = 20;

/// Reusable space for the search.
#[derive(Default)]
pub(crate) struct HillClimb {
    /// For each arc into one word, the part of the tree's score that depends on choosing it.
    values: Vec<f32>,
}

impl HillClimb {
    /// Makes every change that keeps `tree` a tree and gains more than `threshold`.
    pub(crate) fn climb(&mut self, problem: Problem, threshold: f32, tree: &mut [ArcId]) {
        for _ in 0..MOST_PASSES {
            let mut changed = false;
            for word in (1..tree.len()).filter(|&word| problem.graph.arcs_into(word).len() > 1) {
                if let Some((arc, _)) = self.best_change(problem, tree, word, threshold) {
                    tree[word] = arc;
                    changed = true;
                }
            }
            if !changed {
                break;
            }
        }
    }

    /// What the tree's score would lose if a word took its next best head, legal or not.
    pub(crate) fn margin(&mut self, problem: Problem, tree: &[ArcId], word: usize) -> f32 {
        self.score_heads(problem, tree, word);
        super::margin(&self.values, problem.graph.lane(tree, word))
    }

    fn best_change(
        &mut self,
        problem: Problem,
        tree: &[ArcId],
        word: usize,
        threshold: f32,
    ) -> Option<(ArcId, f32)> {
        let graph = problem.graph;
        self.score_heads(problem, tree, word);
        let mut best = (tree[word], self.values[graph.lane(tree, word)] + threshold);
        for (arc, &value) in graph.arcs_into(word).zip(&self.values) {
            if value > best.1 && keeps_a_tree(problem, tree, arc) {
                best = (arc, value);
            }
        }
        Some(best).filter(|&(arc, _)| arc != tree[word])
    }

    /// Sets `values` for one word, with the rest of the tree as it is.
    fn score_heads(&mut self, problem: Problem, tree: &[ArcId], word: usize) {
        let Problem { graph, automata, arc_scores, .. } = problem;
        self.values.clear();
        self.values.extend(
            graph.arcs_into(word).map(|arc| arc_scores[arc] + insertion(problem, tree, arc)),
        );
        for rightwards in [false, true] {
            automata.walk(automata.of(word, rightwards), graph, tree).for_each(|step| {
                for (lane, value) in self.values.iter_mut().enumerate() {
                    *value += problem.step_score(Step { lane, ..step });
                }
            });
        }
    }
}

/// What a head's automaton gains by taking `arc` between the tree's other children.
#[inline]
fn insertion(problem: Problem, tree: &[ArcId], arc: ArcId) -> f32 {
    let Problem { graph, automata, .. } = problem;
    let head = graph.head(arc);
    let automaton = automata.of(head, head < graph.dependent(arc));
    let (arcs, state, lane) =
        (automata.arcs(automaton), automata.state(arc), graph.lane(tree, head));
    let chosen = |&arc: &u32| graph.is_in(tree, arc as usize);
    let before = arcs[..state - 1].iter().rposition(chosen).map_or(0, |index| index + 1);
    let after =
        arcs[state..].iter().position(chosen).map_or(automaton.stop(), |index| state + 1 + index);
    let score = |from, to| problem.step_score(Step { automaton, lane, from, to });
    score(before, state) + score(state, after) - score(before, after)
}

fn keeps_a_tree(Problem { graph, roots, .. }: Problem, tree: &[ArcId], arc: ArcId) -> bool {
    let (mut ancestor, word) = (graph.head(arc), graph.dependent(arc));
    if ancestor == 0 {
        return roots == Roots::Many;
    }
    while ancestor != 0 && ancestor != word {
        ancestor = graph.head(tree[ancestor]);
    }
    ancestor == 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::Chart;
    use crate::decode::brute_force::{HigherOrderCase, Shape};

    #[test]
    fn ends_where_no_single_change_of_head_helps() {
        let (mut tree, mut improved) = (Vec::new(), 0);
        for scored in HigherOrderCase::random(400) {
            let problem = scored.problem();
            Chart::default().decode(problem, &mut tree);
            let projective = problem.score(&tree);
            HillClimb::default().climb(problem, 0.0, &mut tree);
            assert!(scored.case.admits(&tree, Shape::Any));
            assert!(problem.score(&tree) >= projective);
            improved += usize::from(problem.score(&tree) > projective);
            for arc in 0..problem.graph.arc_count() {
                let mut changed = tree.clone();
                changed[problem.graph.dependent(arc)] = arc;
                assert!(
                    !scored.case.admits(&changed, Shape::Any)
                        || problem.score(&changed) <= problem.score(&tree)
                );
            }
        }
        assert!(improved > 20, "only {improved} trees became non-projective");
    }
}
