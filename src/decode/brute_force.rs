//! Small random graphs, and every tree in them, to check decoders against.

use rand::RngExt;
use wide::f32x4;

use super::automata::{Automata, Problem};
use super::graph::{ArcId, Graph};
use crate::support::heads::{Roots, word_in_cycle};
use crate::support::random::Seed;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Any,
    Projective,
}

#[derive(Debug)]
pub(super) struct Case {
    pub(super) graph: Graph,
    pub(super) scores: Vec<f32>,
    pub(super) roots: Roots,
}

impl Case {
    /// Graphs of one to six words, complete and pruned. Whole scores make ties common and sums exact.
    pub(super) fn random(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(|number| {
            let mut random = Seed::new(0).numbered(number).generator();
            let words = random.random_range(1..=6);
            let density = if random.random_bool(0.5) { 1.0 } else { 0.5 };
            let mut graph = Graph::default();
            for word in 1..=words {
                let kept =
                    |&head: &u32| head + 1 == word || (head != word && random.random_bool(density));
                graph.push_word((0..=words).filter(kept));
            }
            let scores =
                (0..graph.arc_count()).map(|_| random.random_range(-20..=20) as f32).collect();
            Self { graph, scores, roots: if number % 2 == 0 { Roots::One } else { Roots::Many } }
        })
    }

    pub(super) fn arc_score(&self, tree: &[ArcId]) -> f32 {
        tree[1..].iter().map(|&arc| self.scores[arc]).sum()
    }

    pub(super) fn admits(&self, tree: &[ArcId], shape: Shape) -> bool {
        let heads = self.graph.heads_of(tree);
        tree.len() == self.graph.positions()
            && (1..tree.len()).all(|word| self.graph.dependent(tree[word]) == word)
            && word_in_cycle(&heads).is_none()
            && (self.roots == Roots::Many || Roots::of(&heads) == Roots::One)
            && (shape == Shape::Any || !has_crossing_arcs(&heads))
    }

    /// The highest score of any admissible tree.
    pub(super) fn best_score(&self, shape: Shape, score: impl Fn(&[ArcId]) -> f32) -> f32 {
        let size = self.graph.positions();
        let mut tree: Vec<_> = (0..size).map(|word| self.graph.arcs_into(word).start).collect();
        let mut best = f32::NEG_INFINITY;
        loop {
            if self.admits(&tree, shape) {
                best = best.max(score(&tree));
            }
            let has_next = |&word: &usize| tree[word] + 1 < self.graph.arcs_into(word).end;
            let Some(word) = (1..size).find(has_next) else { return best };
            tree[word] += 1;
            (1..word).for_each(|earlier| tree[earlier] = self.graph.arcs_into(earlier).start);
        }
    }

    pub(super) fn assert_best(
        &self,
        tree: &[ArcId],
        shape: Shape,
        score: impl Fn(&[ArcId]) -> f32,
    ) {
        assert!(self.admits(tree, shape), "{tree:?} is no admissible tree of {self:?}");
        assert_eq!(score(tree), self.best_score(shape, &score), "{tree:?} in {self:?}");
    }
}

/// A case with a random score on every step of its automata.
pub(super) struct HigherOrderCase {
    pub(super) case: Case,
    automata: Automata,
    step_scores: Vec<f32x4>,
}

impl HigherOrderCase {
    pub(super) fn random(count: usize) -> impl Iterator<Item = Self> {
        let mut random = Seed::new(1).generator();
        Case::random(count).map(move |case| {
            let automata = Automata::new(&case.graph);
            let vector = |_| f32x4::from([(); 4].map(|()| random.random_range(-6..=6) as f32));
            Self { step_scores: (0..automata.vectors()).map(vector).collect(), automata, case }
        })
    }

    pub(super) fn problem(&self) -> Problem<'_> {
        let Self { case: Case { graph, scores, roots }, automata, step_scores } = self;
        Problem { graph, automata, arc_scores: scores, step_scores, roots: *roots }
    }
}

fn has_crossing_arcs(heads: &[u32]) -> bool {
    let spans: Vec<_> =
        (1..).zip(&heads[1..]).map(|(word, &head)| (head.min(word), head.max(word))).collect();
    spans.iter().any(|a| spans.iter().any(|b| a.0 < b.0 && b.0 < a.1 && a.1 < b.1))
}
