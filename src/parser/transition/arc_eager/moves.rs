//! The four moves: when each is valid, what it does, and what it costs.
//!
//! A move's cost is the number of gold arcs that it puts out of reach: the dynamic oracle of
//! Goldberg and Nivre (2012). It is exact for a projective tree, but does not foresee that
//! [`Configuration::keep_one_root`] may give a word a second chance.

use serde::{Deserialize, Serialize};

use super::configuration::{Configuration, FLOOR, Node, Stacks};
use crate::parser::transition::moves::{MOVES, NO_WORD};
use crate::parser::tree::Tree;
use crate::word::TaggedWord;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Move {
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
    pub(super) fn is_valid(self, config: &Configuration, stacks: &Stacks) -> bool {
        match self {
            Self::Shift => !config.has_read_all(),
            Self::Reduce => config.top(stacks).attached,
            Self::Left => config.top != FLOOR && !config.top(stacks).attached,
            Self::Right => config.top != FLOOR && config.front.word != 0,
        }
    }

    /// The configuration after this move. `config` stays as it is.
    #[inline]
    pub(crate) fn apply(
        self,
        config: &Configuration,
        stacks: &mut Stacks,
        words: &[TaggedWord],
    ) -> Configuration {
        let (mut next, mut top) = (*config, *config.top(stacks));
        match self {
            Self::Shift => next.push_front(stacks),
            Self::Reduce => next.top = top.below,
            Self::Left => {
                next.front.left.add(top.word, words);
                next.top = top.below;
            }
            Self::Right => {
                top.right.add(config.front.word, words);
                next.top = stacks.add(top);
                if config.has_read_all() {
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

    pub(crate) fn cost(self, config: &Configuration, stacks: &Stacks, gold: &Tree) -> u32 {
        let (top, front) = (config.top(stacks).word, config.front.word);
        let is_unread = |word: u32| word >= config.unread || (word == 0 && front != 0);
        let children_in_buffer = |head: u32| {
            gold.children(head).iter().filter(|&&word| word == front || is_unread(word)).count()
        };
        let head_on_stack =
            |word: u32| config.stack(stacks).any(|node| node.word == gold.head(word));
        let children_on_stack = |head: u32| {
            config
                .stack(stacks)
                .filter(|node| !node.attached && gold.head(node.word) == head)
                .count()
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
    pub(crate) fn arc(self, config: &Configuration, stacks: &Stacks) -> Option<(u32, u32)> {
        let (top, front) = (config.top(stacks).word, config.front.word);
        match self {
            Self::Shift | Self::Reduce => None,
            Self::Left => Some((front, top)),
            Self::Right => Some((top, front)),
        }
    }

    /// The word whose head this move chooses, or confines to one side.
    #[inline]
    pub(super) fn decided_word(self, config: &Configuration, stacks: &Stacks) -> u32 {
        match self {
            Self::Shift | Self::Right => config.front.word,
            Self::Reduce => NO_WORD,
            Self::Left => config.top(stacks).word,
        }
    }
}

impl Configuration {
    #[inline]
    pub(crate) fn valid_moves(
        &self,
        stacks: &Stacks,
    ) -> impl Iterator<Item = Move> + Clone + use<> {
        let valid = Move::ALL.map(|each| each.is_valid(self, stacks));
        Move::ALL.into_iter().filter(move |&each| valid[each as usize])
    }

    /// The only valid move, if there is no other.
    #[inline]
    pub(crate) fn forced_move(&self, stacks: &Stacks) -> Option<Move> {
        let mut valid = self.valid_moves(stacks);
        valid.next().filter(|_| valid.next().is_none())
    }
}
