//! A parse in progress.

use crate::parser::transition::moves::NO_WORD;
use crate::support::heads::Roots;

/// The children that a word got by moves of one direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Children {
    /// The latest. Only after a swap may another lie further out.
    pub(crate) outermost: u32,
    pub(crate) count: u32,
}

impl Children {
    const NONE: Self = Self { outermost: NO_WORD, count: 0 };

    pub(super) fn add(&mut self, word: u32) {
        *self = Self { outermost: word, count: self.count + 1 };
    }
}

/// What has been built at one position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// The root, until a move gives it another.
    pub(crate) head: u32,
    pub(crate) left: Children,
    pub(crate) right: Children,
}

impl Node {
    const BARE: Self = Self { head: 0, left: Children::NONE, right: Children::NONE };
}

#[derive(Clone, Debug)]
pub(crate) struct Configuration {
    /// The root is at the bottom, and stays.
    pub(super) stack: Vec<u32>,
    /// The front is last.
    pub(super) buffer: Vec<u32>,
    pub(super) nodes: Vec<Node>,
    pub(super) roots: Roots,
    pub(crate) swaps: usize,
}

impl Configuration {
    pub(crate) fn start(positions: usize, roots: Roots) -> Self {
        let buffer = (1..positions as u32).rev().collect();
        Self { stack: vec![0], buffer, nodes: vec![Node::BARE; positions], roots, swaps: 0 }
    }

    /// Becomes a copy of `other`, without allocating.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.stack.clone_from(&other.stack);
        self.buffer.clone_from(&other.buffer);
        self.nodes.clone_from(&other.nodes);
        (self.roots, self.swaps) = (other.roots, other.swaps);
    }

    pub(crate) fn positions(&self) -> usize {
        self.nodes.len()
    }

    /// Each position's head. It is the root until a move gives it another.
    pub(crate) fn heads(&self) -> impl Iterator<Item = u32> {
        self.nodes.iter().map(|node| node.head)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.buffer.is_empty() && self.stack.len() == 1
    }

    /// The word this far below the top of the stack.
    #[inline]
    pub(crate) fn stacked(&self, depth: usize) -> u32 {
        *self.stack.iter().nth_back(depth).unwrap_or(&NO_WORD)
    }

    /// The word this far behind the front of the buffer.
    #[inline]
    pub(crate) fn buffered(&self, distance: usize) -> u32 {
        *self.buffer.iter().nth_back(distance).unwrap_or(&NO_WORD)
    }

    /// [`NO_WORD`] has a node too, without children.
    #[inline]
    pub(crate) fn node(&self, word: u32) -> &Node {
        self.nodes.get(word as usize).unwrap_or(&Node::BARE)
    }
}
