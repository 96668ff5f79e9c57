//! A parse in progress. It is a small value, so a beam copies it freely.

use crate::parser::transition::moves::NO_WORD;
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// A word's children on one side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Children {
    pub(crate) outermost: u32,
    pub(crate) count: u32,
    /// One bit for each word class among them.
    pub(crate) classes: u32,
}

impl Children {
    const NONE: Self = Self { outermost: NO_WORD, count: 0, classes: 0 };

    #[inline]
    pub(super) fn add(&mut self, word: u32, words: &[TaggedWord]) {
        self.outermost = word;
        self.count += 1;
        self.classes |= 1 << (u32::from(words[word as usize].class) % u32::BITS);
    }
}

/// A word on the stack or at the front of the buffer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) word: u32,
    /// Whether it has a head, which is then the word below it.
    pub(crate) attached: bool,
    pub(crate) left: Children,
    pub(crate) right: Children,
    pub(super) below: NodeId,
}

impl Node {
    pub(super) const fn new(word: u32) -> Self {
        let (left, right) = (Children::NONE, Children::NONE);
        Self { word, attached: false, left, right, below: FLOOR }
    }
}

pub(super) type NodeId = u32;

/// Lies under every stack, and under itself.
pub(super) const FLOOR: NodeId = 0;

/// The stacks of all of a sentence's configurations, as linked lists that share their tails.
#[derive(Default)]
pub(crate) struct Stacks(Vec<Node>);

impl Stacks {
    #[inline]
    pub(crate) fn below(&self, node: &Node) -> &Node {
        &self.0[node.below as usize]
    }

    #[inline]
    pub(super) fn add(&mut self, node: Node) -> NodeId {
        self.0.push(node);
        self.0.len() as NodeId - 1
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Configuration {
    pub(super) top: NodeId,
    /// The first word of the buffer. It is the root once the words have run out.
    pub(crate) front: Node,
    /// The first position that has not yet been at the front.
    pub(super) unread: u32,
    words: u32,
    roots: Roots,
}

impl Configuration {
    /// Starts a sentence of one word or more, and forgets the stacks of the last one.
    pub(crate) fn start(words: &[TaggedWord], roots: Roots, stacks: &mut Stacks) -> Self {
        stacks.0.clear();
        let top = stacks.add(Node::new(NO_WORD));
        Self { top, front: Node::new(1), unread: 2, words: words.len() as u32 - 1, roots }
    }

    /// Every derivation has this length: each word enters the stack once and leaves it once.
    pub(crate) fn derivation_length(&self) -> usize {
        2 * self.words as usize
    }

    #[inline]
    pub(crate) fn top<'a>(&self, stacks: &'a Stacks) -> &'a Node {
        &stacks.0[self.top as usize]
    }

    /// The stack's words, from the top down.
    pub(super) fn stack<'a>(&self, stacks: &'a Stacks) -> impl Iterator<Item = &'a Node> {
        std::iter::successors(Some(self.top(stacks)), |node| Some(stacks.below(node)))
            .take_while(|node| node.word != NO_WORD)
    }

    /// The buffer's word this far behind the one after the front.
    #[inline]
    pub(crate) fn upcoming(&self, distance: u32) -> u32 {
        let position = self.unread + distance;
        match position.checked_sub(self.words + 1) {
            None => position,
            Some(0) => 0,
            Some(_) => NO_WORD,
        }
    }

    /// Whether every word has been on the stack.
    #[inline]
    pub(super) fn has_read_all(&self) -> bool {
        self.unread > self.words + 1
    }

    /// Moves the front onto the stack.
    #[inline]
    pub(super) fn push_front(&mut self, stacks: &mut Stacks) {
        self.top = stacks.add(Node { below: self.top, ..self.front });
        self.front = Node::new(self.upcoming(0));
        self.unread += 1;
    }

    /// The tree constraint of Nivre and Fernández-González (2014): when the words have run out, one
    /// that would become a second root returns to the buffer, to find a head or children there.
    #[inline]
    pub(super) fn keep_one_root(&mut self, stacks: &mut Stacks) {
        if self.roots == Roots::Many || !self.has_read_all() {
            return;
        }
        let top = *self.top(stacks);
        if self.front.word == 0 && !top.attached && top.below != FLOOR {
            (self.front, self.top) = (top, top.below);
        } else if self.front.word != 0 && self.top == FLOOR {
            self.top = stacks.add(Node { below: FLOOR, ..self.front });
            self.front = Node::new(0);
        }
    }
}
