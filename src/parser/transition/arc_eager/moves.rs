//! The four moves: when each is valid, what it does, and what it costs.
//!
//! A move's cost is the number of gold arcs that it puts out of reach: the dynamic oracle of
//! Goldberg and Nivre (2012). It is exact for a projective tree, but does not foresee that
//! [`Configuration::keep_one_root`] may give a word a second chance.

use serde::Serialize;

use super::configuration::{Configuration, FLOOR, Node, Stacks};
use crate::parser::transition::moves::{MOVES, NO_WORD};
use crate::parser::transition::tree::Tree;
use crate::word::TaggedWord;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Move {
    /// Pushes the front of the buffer.
    Shift,
    /// Pops a word that has its head.
    Reduce,
    /// Makes the front the head of the top, and pops the top.
    Left,
    /// Makes the top the head of the front, and pushes the front.
    Right,
}

impl Move {
    pub(crate) const ALL: [Self; MOVES] = [Self::Shift, Self::Reduce, Self::Left, Self::Right];

    #[inline]
    pub(super) fn is_valid(self, now: &Configuration, stacks: &Stacks) -> bool {
        match self {
            Self::Shift => !now.has_read_all(),
            Self::Reduce => now.top(stacks).attached,
            Self::Left => now.top != FLOOR && !now.top(stacks).attached,
            Self::Right => now.top != FLOOR && now.front.word != 0,
        }
    }

    /// The configuration after this move. `now` stays as it is.
    #[inline]
    pub(crate) fn apply(
        self,
        now: &Configuration,
        stacks: &mut Stacks,
        tokens: &[TaggedWord],
    ) -> Configuration {
        let (mut next, mut top) = (*now, *now.top(stacks));
        match self {
            Self::Shift => next.push_front(stacks),
            Self::Reduce => next.top = top.below,
            Self::Left => {
                next.front.left.add(top.word, tokens);
                next.top = top.below;
            }
            Self::Right => {
                top.right.add(now.front.word, tokens);
                next.top = stacks.add(top);
                if now.has_read_all() {
                    // No word is left for it to govern, so it is reduced at once.
                    next.front = Node::new(0);
                } else {
                    next.front.attached = true;
                    next.push_front(stacks);
                }
            }
        }
        next.keep_one_root(stacks);
        next
    }

    pub(in crate::parser::transition) fn cost(
        self,
        now: &Configuration,
        stacks: &Stacks,
        gold: &Tree,
    ) -> u32 {
        let (top, front) = (now.top(stacks).word, now.front.word);
        let is_unread = |word: u32| word >= now.unread || (word == 0 && front != 0);
        let children_in_buffer = |head: u32| {
            gold.children(head).iter().filter(|&&word| word == front || is_unread(word)).count()
        };
        let head_on_stack = |word: u32| now.stack(stacks).any(|node| node.word == gold.head(word));
        let children_on_stack = |head: u32| {
            now.stack(stacks).filter(|node| !node.attached && gold.head(node.word) == head).count()
        };
        let lost = match self {
            Self::Shift => usize::from(head_on_stack(front)) + children_on_stack(front),
            Self::Reduce => children_in_buffer(top),
            Self::Left => usize::from(is_unread(gold.head(top))) + children_in_buffer(top),
            Self::Right => {
                let head = gold.head(front);
                let loses_head = head != top && (is_unread(head) || head_on_stack(front));
                usize::from(loses_head) + children_on_stack(front)
            }
        };
        lost as u32
    }

    /// The head and the dependent of the arc that this move adds.
    #[inline]
    pub(super) fn arc(self, now: &Configuration, stacks: &Stacks) -> Option<(u32, u32)> {
        let (top, front) = (now.top(stacks).word, now.front.word);
        match self {
            Self::Shift | Self::Reduce => None,
            Self::Left => Some((front, top)),
            Self::Right => Some((top, front)),
        }
    }

    /// The word whose head this move chooses, or confines to one side.
    #[inline]
    pub(super) fn settles(self, now: &Configuration, stacks: &Stacks) -> u32 {
        match self {
            Self::Shift | Self::Right => now.front.word,
            Self::Reduce => NO_WORD,
            Self::Left => now.top(stacks).word,
        }
    }
}
