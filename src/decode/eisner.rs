//! The best projective tree (Eisner 1996), visiting only the arcs of the graph.
//!
//! A complete item `C[h, e]` is a head with its descendants as far as `e`, and an incomplete item
//! `I[h→d]` is an arc with all that lies under it. For heads on the left, with `C[h, h] = 0`:
//!
//! ```text
//! I[h→d]  = score(h→d) + max over h ≤ r < d of  C[h, r] + C[d, r+1]
//! C[h, e] =              max over h < d ≤ e of  I[h→d] + C[d, e]
//! ```
//!
//! Heads on the right mirror this. The best tree is `C[0, n]`, found in O(n³) time at most.

use super::graph::{ArcId, Graph};
use crate::support::heads::Roots;

/// The best score of a chart item, and the choice that reached it.
#[derive(Clone, Copy)]
struct Item {
    score: f32,
    choice: u32,
}

const IMPOSSIBLE: Item = Item { score: f32::NEG_INFINITY, choice: 0 };

impl Item {
    #[inline]
    fn maximise(&mut self, score: f32, choice: usize) {
        if score > self.score {
            *self = Self { score, choice: choice as u32 };
        }
    }
}

/// Reusable space for the search.
#[derive(Default)]
pub(crate) struct Eisner {
    /// `[head][end]`: a head with all its descendants from itself to `end`, on either side.
    /// The choice is the arc to its outermost child.
    complete: Vec<Item>,
    /// `[arc]`: an arc with everything under it. The choice is the last word of its left half.
    incomplete: Vec<Item>,
    /// `[head][side]`: the arcs from a head that are scored so far, which are the shorter ones.
    outgoing: Vec<[Vec<ArcId>; 2]>,
    /// Pairs of a head and an end whose arcs are still to be read off.
    pending: Vec<(usize, usize)>,
}

impl Eisner {
    /// Sets `tree` to the arcs of the best projective tree.
    pub(crate) fn decode(
        &mut self,
        graph: &Graph,
        scores: &[f32],
        roots: Roots,
        tree: &mut Vec<ArcId>,
    ) {
        let size = graph.positions();
        self.complete.clear();
        self.complete.resize(size * size, IMPOSSIBLE);
        (0..size).for_each(|word| self.complete[word * size + word].score = 0.0);
        self.incomplete.resize(graph.arc_count(), IMPOSSIBLE);
        self.outgoing.resize_with(size, Default::default);
        self.outgoing.iter_mut().flatten().for_each(Vec::clear);
        for width in 1..size {
            for left in 0..size - width {
                self.fill(graph, scores, roots, left, left + width);
                self.fill(graph, scores, roots, left + width, left);
            }
        }
        self.read_tree(graph, tree);
    }

    fn fill(&mut self, graph: &Graph, scores: &[f32], roots: Roots, head: usize, end: usize) {
        let size = graph.positions();
        let outgoing = &mut self.outgoing[head][usize::from(head < end)];
        if let Some(arc) = graph.find(head, end) {
            let (left, right) = (head.min(end), head.max(end));
            // A lone root word has no sibling between the root and itself.
            let splits = if head == 0 && roots == Roots::One { 0..1 } else { left..right };
            let mut item = IMPOSSIBLE;
            for split in splits {
                let halves = self.complete[left * size + split].score
                    + self.complete[right * size + split + 1].score;
                item.maximise(halves + scores[arc], split);
            }
            self.incomplete[arc] = item;
            outgoing.push(arc);
        }
        let mut item = IMPOSSIBLE;
        for &arc in &*outgoing {
            let beyond = self.complete[graph.dependent(arc) * size + end].score;
            item.maximise(self.incomplete[arc].score + beyond, arc);
        }
        self.complete[head * size + end] = item;
    }

    fn read_tree(&mut self, graph: &Graph, tree: &mut Vec<ArcId>) {
        let size = graph.positions();
        tree.clear();
        tree.resize(size, 0);
        self.pending.push((0, size - 1));
        while let Some((head, end)) = self.pending.pop() {
            if head != end {
                let arc = self.complete[head * size + end].choice as usize;
                let (child, split) = (graph.dependent(arc), self.incomplete[arc].choice as usize);
                tree[child] = arc;
                self.pending.extend([
                    (child, end),
                    (head.min(child), split),
                    (head.max(child), split + 1),
                ]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::brute_force::{Case, Shape};

    #[test]
    fn finds_the_best_projective_tree_of_small_random_graphs() {
        let (mut decoder, mut tree) = (Eisner::default(), Vec::new());
        for case in Case::random(600) {
            decoder.decode(&case.graph, &case.scores, case.roots, &mut tree);
            case.assert_best(&tree, Shape::Projective, |tree| case.arc_score(tree));
        }
    }
}
