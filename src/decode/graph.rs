//! The arcs that a decoder may choose from.

use std::ops::Range;

/// An arc's position in its [`Graph`], and in every list of arc scores.
pub(crate) type ArcId = usize;

/// Candidate arcs, grouped by dependent. Decoders need it to hold at least one admissible tree.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    /// Where each position's incoming arcs start. The root has none.
    starts: Vec<u32>,
    heads: Vec<u32>,
    dependents: Vec<u32>,
}

impl Default for Graph {
    fn default() -> Self {
        Self { starts: vec![0, 0], heads: Vec::new(), dependents: Vec::new() }
    }
}

impl Graph {
    /// Adds the next word, with the distinct heads that it may have.
    pub(crate) fn push_word(&mut self, heads: impl IntoIterator<Item = u32>) {
        self.heads.extend(heads);
        self.dependents.resize(self.heads.len(), self.positions() as u32);
        self.starts.push(self.heads.len() as u32);
    }

    /// The number of words, plus one for the root.
    #[inline]
    pub(crate) fn positions(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(crate) fn arc_count(&self) -> usize {
        self.heads.len()
    }

    /// The arcs that could give `dependent` its head.
    #[inline]
    pub(crate) fn arcs_into(&self, dependent: usize) -> Range<ArcId> {
        self.starts[dependent] as usize..self.starts[dependent + 1] as usize
    }

    #[inline]
    pub(crate) fn head(&self, arc: ArcId) -> usize {
        self.heads[arc] as usize
    }

    #[inline]
    pub(crate) fn dependent(&self, arc: ArcId) -> usize {
        self.dependents[arc] as usize
    }

    pub(crate) fn find(&self, head: usize, dependent: usize) -> Option<ArcId> {
        self.arcs_into(dependent).find(|&arc| self.head(arc) == head)
    }

    #[inline]
    pub(super) fn is_in(&self, tree: &[ArcId], arc: ArcId) -> bool {
        tree[self.dependent(arc)] == arc
    }

    /// Which of the arcs into a position a tree has. For the root that is 0.
    #[inline]
    pub(super) fn lane(&self, tree: &[ArcId], position: usize) -> usize {
        tree[position] - self.starts[position] as usize
    }

    /// Turns a tree of arcs into a tree of heads.
    pub(crate) fn heads_of(&self, tree: &[ArcId]) -> Vec<u32> {
        std::iter::once(0).chain(tree[1..].iter().map(|&arc| self.heads[arc])).collect()
    }
}

/// How far one of a word's scores is ahead of the best of the others, or 0 if it has no others.
pub(crate) fn margin(scores: &[f32], chosen: usize) -> f32 {
    let rivals = scores.iter().enumerate().filter(|&(index, _)| index != chosen);
    rivals.map(|(_, rival)| scores[chosen] - rival).reduce(f32::min).unwrap_or(0.0)
}
