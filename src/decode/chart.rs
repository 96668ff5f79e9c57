//! The best projective tree under grand-sibling scores (Koo and Collins 2010, model 1).
//!
//! These are Eisner's items, each also indexed by `g`, the head of its head `h`. An arc now extends
//! the arc to the sibling `s` before it, by a step of `h`'s automaton. For heads on the left:
//!
//! ```text
//! C[g][h, h] = step(g, h, start, stop)
//! C[g][h, e] = max over h < d ≤ e of  I[g][h→d] + step(g, h, d, stop) + C[h][d, e]
//! I[g][h→d]  = score(h→d) + the greater of  step(g, h, start, d) + C[h][d, h+1]  and
//!     max over h < s ≤ r < d of  I[g][h→s] + step(g, h, s, d) + C[h][s, r] + C[h][d, r+1]
//! ```
//!
//! Heads on the right mirror this. An item is computed for all `g` at once, in SIMD lanes.

use wide::bytemuck::cast_slice;
use wide::f32x4;

use super::automata::{Automaton, Problem, Step};
use super::graph::ArcId;
use crate::learn::LANES;
use crate::support::heads::Roots;

const IMPOSSIBLE: f32 = f32::NEG_INFINITY;
/// An automaton with more arcs than this is dense: it has so many pairs of siblings that it pays
/// to lay their items side by side.
const MOST_SPARSE: usize = if cfg!(test) { 2 } else { 48 };

/// Reusable space for the search. It keeps no back-pointers: reading the tree finds them again.
#[derive(Default)]
pub(crate) struct Chart {
    /// `[head][end]`: a head with all its descendants from itself to `end`, on either side.
    /// Items to the right stand one place later, since a head alone has one for each side.
    complete: Vec<f32x4>,
    /// `[arc]`: an arc with everything under it.
    incomplete: Vec<f32x4>,
    /// Where each head's complete items start, and how many vectors each has.
    rows: Vec<(usize, usize)>,
    /// By arc, where its dependent's complete items start in its lane, and their stride, in floats.
    lanes: Vec<(usize, usize)>,
    /// The most vectors that any item has.
    widest: usize,
    /// By automaton, how many of its arcs are scored so far.
    reached: Vec<usize>,
    /// By arc of a dense automaton, its dependent's outer complete items so far, shortest first.
    outer_items: Vec<Vec<f32>>,
    /// The inner complete items of the latest such arc's dependent, longest first.
    inner_items: Vec<f32>,
    /// The heads and ends of the complete items that are still to be read off.
    pending: Vec<(usize, usize)>,
}

impl Chart {
    /// Sets `tree` to the arcs of the best projective tree.
    pub(crate) fn decode(&mut self, problem: Problem, tree: &mut Vec<ArcId>) {
        let size = problem.graph.positions();
        self.lay_out(problem);
        for automaton in problem.automata.all() {
            let (start, width) = self.rows[automaton.head as usize];
            let alone =
                start + (automaton.head as usize + usize::from(automaton.rightwards)) * width;
            self.complete[alone..alone + width]
                .copy_from_slice(&problem.step_scores[automaton.step(0, automaton.stop())]);
        }
        // By right end and not by width, so that a long sentence's items are still in the cache.
        for right in 1..size {
            for left in (0..right).rev() {
                self.fill(problem, left, right);
                if left > 0 {
                    self.fill(problem, right, left);
                }
            }
        }
        self.read_tree(problem, tree);
    }

    fn lay_out(&mut self, Problem { graph, automata, .. }: Problem) {
        let mut vectors = 0;
        self.rows.clear();
        self.rows.extend((0..graph.positions()).map(|head| {
            let (start, width) = (vectors, automata.of(head, true).width());
            vectors += (graph.positions() + 1) * width;
            (start, width)
        }));
        self.lanes.clear();
        for (word, &(start, width)) in self.rows.iter().enumerate() {
            let lanes = 0..graph.arcs_into(word).len();
            self.lanes.extend(lanes.map(|lane| (start * LANES + lane, width * LANES)));
        }
        self.widest = self.rows.iter().map(|&(_, width)| width).max().unwrap_or(1);
        self.complete.resize(vectors, f32x4::ZERO);
        self.incomplete.resize(graph.arc_count() * self.widest, f32x4::ZERO);
        self.outer_items.clear();
        self.reached.clear();
        self.reached.resize(2 * graph.positions(), 0);
    }

    /// Computes `I[head→end]`, if the graph has that arc, and then `C[head, end]`.
    fn fill(&mut self, problem: Problem, head: usize, end: usize) {
        let automaton = problem.automata.of(head, head < end);
        let arcs = problem.automata.arcs(automaton);
        let reached = &mut self.reached[2 * head + usize::from(head < end)];
        let next = arcs.get(*reached).filter(|&&arc| problem.graph.dependent(arc as usize) == end);
        *reached += usize::from(next.is_some());
        let reached = *reached;
        if next.is_some() {
            self.fill_incomplete(problem, automaton, reached);
        }
        let (start, width) = self.rows[head];
        let item = start + (end + usize::from(head < end)) * width;
        self.complete[item..item + width].fill(f32x4::splat(IMPOSSIBLE));
        for (state, &arc) in (1..).zip(&arcs[..reached]) {
            let beyond = f32x4::splat(self.half(arc as usize, head < end, end));
            let inside = &self.incomplete[arc as usize * self.widest..][..width];
            let stop = &problem.step_scores[automaton.step(state, automaton.stop())];
            for ((best, &inside), &stop) in
                self.complete[item..item + width].iter_mut().zip(inside).zip(stop)
            {
                *best = best.fast_max(inside + stop + beyond);
            }
        }
        if arcs.len() > MOST_SPARSE {
            self.outer_items.resize_with(problem.graph.arc_count(), Vec::new);
            for &arc in &arcs[..reached] {
                let beyond = self.half(arc as usize, head < end, end);
                self.outer_items[arc as usize].push(beyond);
            }
        }
    }

    #[inline(never)]
    fn fill_incomplete(&mut self, problem: Problem, automaton: &Automaton, to: usize) {
        let arcs = problem.automata.arcs(automaton);
        let arc = arcs[to - 1] as usize;
        let (item, own) = (arc * self.widest, f32x4::splat(problem.arc_scores[arc]));
        let is_dense = arcs.len() > MOST_SPARSE;
        if is_dense {
            self.copy_inner_items(problem, automaton, arc);
        }
        for from in 0..predecessors(problem, automaton, to) {
            let between = if is_dense && from > 0 {
                best_sum(&self.outer_items[arcs[from - 1] as usize], &self.inner_items)
            } else {
                self.between(problem, automaton, from, to).0
            };
            let between = own + f32x4::splat(between);
            for (vector, &step) in problem.step_scores[automaton.step(from, to)].iter().enumerate()
            {
                self.incomplete[item + vector] = match from {
                    0 => step + between,
                    _ => {
                        let before =
                            self.incomplete[arcs[from - 1] as usize * self.widest + vector];
                        self.incomplete[item + vector].fast_max(before + step + between)
                    }
                };
            }
        }
    }

    /// Lays out the complete items between an arc's head and its dependent for [`best_sum`].
    fn copy_inner_items(&mut self, problem: Problem, automaton: &Automaton, arc: ArcId) {
        let mut end = automaton.head as usize;
        self.inner_items.clear();
        while end != problem.graph.dependent(arc) {
            end = outwards(end, automaton.rightwards);
            self.inner_items.push(self.half(arc, !automaton.rightwards, end));
        }
    }

    /// The best score of all that lies between two consecutive children, or between the head and
    /// the first, and the position up to which it belongs to the inner one.
    #[inline(always)]
    fn between(
        &self,
        problem: Problem,
        automaton: &Automaton,
        from: usize,
        to: usize,
    ) -> (f32, usize) {
        let (arcs, rightwards) = (problem.automata.arcs(automaton), automaton.rightwards);
        let outer = arcs[to - 1] as usize;
        let outer_half =
            |border: usize| self.half(outer, !rightwards, outwards(border, rightwards));
        if from == 0 {
            return (outer_half(automaton.head as usize), automaton.head as usize);
        }
        let inner = arcs[from - 1] as usize;
        let (mut border, end) = (problem.graph.dependent(inner), problem.graph.dependent(outer));
        let mut best = (IMPOSSIBLE, border);
        while border != end {
            let score = self.half(inner, rightwards, border) + outer_half(border);
            if score > best.0 {
                best = (score, border);
            }
            border = outwards(border, rightwards);
        }
        best
    }

    /// The complete item on one side of an arc's dependent, in that arc's lane.
    #[inline(always)]
    fn half(&self, arc: ArcId, rightwards: bool, end: usize) -> f32 {
        let (start, stride) = self.lanes[arc];
        cast_slice(&self.complete)[start + (end + usize::from(rightwards)) * stride]
    }

    fn read_tree(&mut self, problem: Problem, tree: &mut Vec<ArcId>) {
        let size = problem.graph.positions();
        tree.clear();
        tree.resize(size, 0);
        self.pending.push((0, size - 1));
        while let Some((head, end)) = self.pending.pop() {
            if head != end {
                self.read_children(problem, head, end, tree);
            }
        }
    }

    /// Reads off the children of one complete item, from the outermost inwards.
    fn read_children(&mut self, problem: Problem, head: usize, mut end: usize, tree: &mut [ArcId]) {
        let Problem { graph, automata, .. } = problem;
        let (rightwards, lane) = (head < end, graph.lane(tree, head));
        let automaton = automata.of(head, rightwards);
        let arc_of = |state: usize| automata.arcs(automaton)[state - 1] as usize;
        let path = |chart: &Self, from: usize, to: usize| {
            let inside = |from| {
                chart.incomplete[arc_of(from) * chart.widest + lane / LANES].as_array()
                    [lane % LANES]
            };
            problem.step_score(Step { automaton, lane, from, to })
                + if from == 0 { 0.0 } else { inside(from) }
        };
        let within =
            |&state: &usize| graph.dependent(arc_of(state)).abs_diff(head) <= end.abs_diff(head);
        let mut to = best((1..automaton.stop()).take_while(within), |last| {
            path(self, last, automaton.stop()) + self.half(arc_of(last), rightwards, end)
        });
        while to != 0 {
            let from = best(0..predecessors(problem, automaton, to), |from| {
                path(self, from, to) + self.between(problem, automaton, from, to).0
            });
            let (child, border) =
                (graph.dependent(arc_of(to)), self.between(problem, automaton, from, to).1);
            tree[child] = arc_of(to);
            self.pending.extend([(child, end), (child, outwards(border, rightwards))]);
            (to, end) = (from, border);
        }
    }
}

/// The greatest sum of an entry of `outer` and its counterpart at the end of `inner_items`.
fn best_sum(outer: &[f32], inner_items: &[f32]) -> f32 {
    let (ours, our_rest) = outer.as_chunks::<LANES>();
    let (theirs, their_rest) = inner_items[inner_items.len() - outer.len()..].as_chunks::<LANES>();
    let sums = ours.iter().zip(theirs).map(|(&a, &b)| f32x4::from(a) + f32x4::from(b));
    let bests = sums.fold(f32x4::splat(IMPOSSIBLE), f32x4::fast_max).to_array();
    our_rest.iter().zip(their_rest).map(|(a, b)| a + b).chain(bests).fold(IMPOSSIBLE, f32::max)
}

/// How many states may come right before `to`. A lone root word follows only the start.
#[inline]
fn predecessors(problem: Problem, automaton: &Automaton, to: usize) -> usize {
    if automaton.head == 0 && problem.roots == Roots::One { 1 } else { to }
}

#[inline]
fn outwards(position: usize, rightwards: bool) -> usize {
    if rightwards { position + 1 } else { position - 1 }
}

fn best(states: impl Iterator<Item = usize>, score: impl Fn(usize) -> f32) -> usize {
    let scored = states.map(|state| (state, score(state)));
    scored
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .expect("the item is possible")
        .0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::brute_force::{HigherOrderCase, Shape};

    #[test]
    fn finds_the_best_projective_tree_under_higher_order_scores() {
        let (mut chart, mut tree) = (Chart::default(), Vec::new());
        for scored in HigherOrderCase::random(400) {
            let problem = scored.problem();
            chart.decode(problem, &mut tree);
            scored.case.assert_best(&tree, Shape::Projective, |tree| problem.score(tree));
        }
    }
}
