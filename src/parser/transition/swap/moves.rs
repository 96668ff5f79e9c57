//! The four moves: when each is valid, and what it does.

use super::configuration::Configuration;
use crate::parser::transition::moves::{MOVES, NO_WORD};
use crate::support::heads::Roots;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Pushes the front of the buffer.
    Shift,
    /// Returns the second word of the stack to the buffer.
    Swap,
    /// Makes the top the head of the second word, and removes that.
    Left,
    /// Makes the second word the head of the top, and removes that.
    Right,
}

impl Move {
    pub(super) const ALL: [Self; MOVES] = [Self::Shift, Self::Swap, Self::Left, Self::Right];

    #[inline]
    pub(super) fn is_valid(self, config: &Configuration) -> bool {
        let words = config.stack.len() - 1;
        match self {
            Self::Shift => !config.buffer.is_empty(),
            // No pair is swapped back, so every derivation ends.
            Self::Swap => words >= 2 && config.stacked(1) < config.stacked(0),
            Self::Left => words >= 2,
            Self::Right => {
                words >= 2
                    || (words == 1 && (config.roots == Roots::Many || config.buffer.is_empty()))
            }
        }
    }

    #[inline]
    pub(crate) fn apply(self, config: &mut Configuration) {
        let (top, second) = (config.stacked(0), config.stacked(1));
        if let Some((head, dependent)) = self.arc(config) {
            config.nodes[dependent as usize].head = head;
        }
        match self {
            Self::Shift => config.stack.extend(config.buffer.pop()),
            Self::Swap => {
                config.buffer.push(config.stack.swap_remove(config.stack.len() - 2));
                config.swaps += 1;
            }
            Self::Left => {
                config.nodes[top as usize]
                    .left
                    .add(config.stack.swap_remove(config.stack.len() - 2));
            }
            Self::Right => {
                config.nodes[second as usize].right.add(top);
                config.stack.pop();
            }
        }
    }

    /// The head and the dependent of the arc that this move adds.
    #[inline]
    pub(crate) fn arc(self, config: &Configuration) -> Option<(u32, u32)> {
        match self {
            Self::Shift | Self::Swap => None,
            Self::Left => Some((config.stacked(0), config.stacked(1))),
            Self::Right => Some((config.stacked(1), config.stacked(0))),
        }
    }

    /// The word whose head this move chooses.
    #[inline]
    pub(crate) fn decided_word(self, config: &Configuration) -> u32 {
        self.arc(config).map_or(NO_WORD, |(_, dependent)| dependent)
    }
}

impl Configuration {
    #[inline]
    pub(crate) fn valid_moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let valid = Move::ALL.map(|each| each.is_valid(self));
        Move::ALL.into_iter().filter(move |&each| valid[each as usize])
    }
}
