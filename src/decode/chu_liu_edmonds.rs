//! The best spanning tree (Chu and Liu 1965; Edmonds 1967), in the O(n²) form of Tarjan (1977).
//!
//! A path grows from a word to its best head, to that one's best head, and so on. When it meets
//! itself, the cycle contracts into a new node. An edge into the cycle then scores what it gains
//! over the edge that it would replace, and only the best from each source is kept. That bounds
//! every edge list by n, and there are fewer than 2n nodes. Nothing recurses.

use std::ops::Range;

use serde::Serialize;

use super::graph::{ArcId, Graph};
use crate::support::heads::Roots;
use crate::support::observer::Observer;

/// One step of the search. A node is a word, by its position, or a cycle, numbered on from there.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum SpanningEvent {
    /// A node takes `arc`, the best of those on offer. An offer to a cycle weighs what it gains
    /// over the arc that it would replace.
    Choose { node: usize, offers: Vec<(u32, f32)>, arc: u32 },
    /// The chosen arcs of `members` form a cycle, which becomes a new node.
    Contract { node: usize, members: Vec<usize> },
    /// The arc that a node chose is in the tree.
    Keep { node: usize },
    /// A node gives up its arc, as the one just kept enters it from outside its cycle.
    Yield { node: usize },
    /// The tree has several roots, so the search starts again, with the root as the last resort.
    Restart,
}

/// An arc as seen from a node, which may be a contracted cycle.
#[derive(Clone, Copy, Default)]
struct Edge {
    arc: u32,
    source: u32,
    score: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    OnPath,
    ReachesRoot,
}

#[derive(Clone)]
struct Node {
    edges: Range<usize>,
    best: Edge,
    visit: Visit,
    /// The cycle that this node was contracted into, or itself.
    cycle: usize,
    /// A shortcut towards the outermost such cycle.
    outermost: usize,
    /// While contracting: where the latest edge from this node was stored.
    merged_edge: usize,
    /// While expanding: an arc from outside its cycle replaces `best`.
    entered: bool,
}

/// Reusable space for the search.
#[derive(Default)]
pub(crate) struct ChuLiuEdmonds {
    /// The root, the words, and then the cycles in order of contraction.
    nodes: Vec<Node>,
    /// Each node's incoming edges, back to back.
    edges: Vec<Edge>,
    path: Vec<usize>,
}

impl ChuLiuEdmonds {
    /// Sets `tree` to the arcs of the best tree.
    pub(crate) fn decode(
        &mut self,
        graph: &Graph,
        scores: &[f32],
        roots: Roots,
        tree: &mut Vec<ArcId>,
    ) {
        self.decode_observed(graph, scores, roots, tree, &mut ());
    }

    pub(crate) fn decode_observed(
        &mut self,
        graph: &Graph,
        scores: &[f32],
        roots: Roots,
        tree: &mut Vec<ArcId>,
        observer: &mut impl Observer<SpanningEvent>,
    ) {
        self.search(graph, scores, Roots::Many, tree, observer);
        // Forcing one root contracts the whole graph, so it is done only when needed.
        if roots == Roots::One && tree[1..].iter().filter(|&&arc| graph.head(arc) == 0).count() > 1
        {
            observer.see(|| SpanningEvent::Restart);
            self.search(graph, scores, Roots::One, tree, observer);
        }
    }

    fn search(
        &mut self,
        graph: &Graph,
        scores: &[f32],
        roots: Roots,
        tree: &mut Vec<ArcId>,
        observer: &mut impl Observer<SpanningEvent>,
    ) {
        self.edges.clear();
        self.edges.extend(scores.iter().enumerate().map(|(arc, &score)| Edge {
            arc: arc as u32,
            source: graph.head(arc) as u32,
            score,
        }));
        self.nodes.clear();
        (0..graph.positions()).for_each(|word| self.push_node(graph.arcs_into(word)));
        self.nodes[0].visit = Visit::ReachesRoot;
        (1..graph.positions()).for_each(|word| self.grow_path(word, roots, observer));
        self.expand(graph, tree, observer);
    }

    fn push_node(&mut self, edges: Range<usize>) {
        let id = self.nodes.len();
        self.nodes.push(Node {
            edges,
            best: Edge::default(),
            visit: Visit::NotYet,
            cycle: id,
            outermost: id,
            merged_edge: 0,
            entered: false,
        });
    }

    fn grow_path(
        &mut self,
        word: usize,
        roots: Roots,
        observer: &mut impl Observer<SpanningEvent>,
    ) {
        let mut node = self.outermost(word);
        while self.nodes[node].visit != Visit::ReachesRoot {
            if self.nodes[node].visit == Visit::OnPath {
                node = self.contract(node);
                observer.see(|| SpanningEvent::Contract {
                    node,
                    members: (1..node).filter(|&member| self.nodes[member].cycle == node).collect(),
                });
            }
            let best = self.best_edge(node, roots);
            observer.see(|| {
                let edges = self.edges[self.nodes[node].edges.clone()].iter();
                let offers = edges.map(|edge| (edge.arc, edge.score)).collect();
                SpanningEvent::Choose { node, offers, arc: best.arc }
            });
            self.nodes[node].best = best;
            self.nodes[node].visit = Visit::OnPath;
            self.path.push(node);
            node = self.outermost(best.source as usize);
        }
        self.path.drain(..).for_each(|node| self.nodes[node].visit = Visit::ReachesRoot);
    }

    /// For one root, an edge from the root is the last resort. That is the same as giving all
    /// such edges a huge penalty, without the loss of precision.
    fn best_edge(&self, node: usize, roots: Roots) -> Edge {
        let edges = &self.edges[self.nodes[node].edges.clone()];
        let is_avoided = |edge: &Edge| roots == Roots::One && edge.source == 0;
        let mut best = edges[0];
        for edge in &edges[1..] {
            if is_avoided(&best) || (edge.score > best.score && !is_avoided(edge)) {
                best = *edge;
            }
        }
        best
    }

    /// Makes one node of the path from `first` onwards, and returns it.
    fn contract(&mut self, first: usize) -> usize {
        let cycle = self.nodes.len();
        let start = self.edges.len();
        self.push_node(start..start);
        let from = self.path.iter().rposition(|&node| node == first).expect("it is on the path");
        for &member in &self.path[from..] {
            self.nodes[member].cycle = cycle;
            self.nodes[member].outermost = cycle;
        }
        while self.path.len() > from {
            let member = self.path.pop().expect("the path is longer than `from`");
            let replaced = self.nodes[member].best.score;
            for index in self.nodes[member].edges.clone() {
                let Edge { arc, source, score } = self.edges[index];
                let source = self.outermost(source as usize);
                if source != cycle {
                    self.merge(Edge { arc, source: source as u32, score: score - replaced }, start);
                }
            }
        }
        self.nodes[cycle].edges.end = self.edges.len();
        cycle
    }

    /// Keeps the better of `edge` and any other from its source in the list that begins at `start`.
    fn merge(&mut self, edge: Edge, start: usize) {
        let slot = &mut self.nodes[edge.source as usize].merged_edge;
        if *slot < start {
            *slot = self.edges.len();
            self.edges.push(edge);
        } else if edge.score > self.edges[*slot].score {
            self.edges[*slot] = edge;
        }
    }

    fn outermost(&mut self, mut node: usize) -> usize {
        while self.nodes[node].outermost != node {
            let above = self.nodes[self.nodes[node].outermost].outermost;
            self.nodes[node].outermost = above;
            node = above;
        }
        node
    }

    /// Opens the cycles from the outside in. Each gives up the arc into the node where it is entered.
    fn expand(
        &mut self,
        graph: &Graph,
        tree: &mut Vec<ArcId>,
        observer: &mut impl Observer<SpanningEvent>,
    ) {
        tree.clear();
        tree.resize(graph.positions(), 0);
        for node in (1..self.nodes.len()).rev() {
            if self.nodes[node].entered {
                continue;
            }
            let arc = self.nodes[node].best.arc as usize;
            let mut inner = graph.dependent(arc);
            tree[inner] = arc;
            observer.see(|| SpanningEvent::Keep { node });
            while inner != node {
                self.nodes[inner].entered = true;
                observer.see(|| SpanningEvent::Yield { node: inner });
                inner = self.nodes[inner].cycle;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::brute_force::{Case, Shape};

    #[test]
    fn finds_the_best_tree_of_small_random_graphs() {
        let (mut decoder, mut tree) = (ChuLiuEdmonds::default(), Vec::new());
        for case in Case::random(600) {
            decoder.decode(&case.graph, &case.scores, case.roots, &mut tree);
            case.assert_best(&tree, Shape::Any, |tree| case.arc_score(tree));
        }
    }

    #[test]
    fn nested_cycles_need_no_stack() {
        // Each word prefers its right neighbour, so cycles nest as deep as the sentence is long.
        let words = 100_000;
        let mut graph = Graph::default();
        (1..words).for_each(|word| graph.push_word([word - 1, word + 1]));
        graph.push_word([words - 1]);
        let scores: Vec<f32> = (0..graph.arc_count()).map(|arc| (arc % 2) as f32).collect();
        let mut tree = Vec::new();
        ChuLiuEdmonds::default().decode(&graph, &scores, Roots::One, &mut tree);
        assert!(graph.heads_of(&tree)[1..].iter().copied().eq(0..words));
    }
}
