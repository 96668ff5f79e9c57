//! The four moves: when each is valid, and what it does.

use super::Configuration;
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
    pub(super) fn is_valid(self, now: &Configuration) -> bool {
        let words = now.stack.len() - 1;
        match self {
            Self::Shift => !now.buffer.is_empty(),
            // No pair is swapped back, so every derivation ends.
            Self::Swap => words >= 2 && now.stacked(1) < now.stacked(0),
            Self::Left => words >= 2,
            Self::Right => {
                words >= 2 || (words == 1 && (now.roots == Roots::Many || now.buffer.is_empty()))
            }
        }
    }

    #[inline]
    pub(crate) fn apply(self, now: &mut Configuration) {
        let (top, second) = (now.stacked(0), now.stacked(1));
        if let Some((head, dependent)) = self.arc(now) {
            now.nodes[dependent as usize].head = head;
        }
        match self {
            Self::Shift => now.stack.extend(now.buffer.pop()),
            Self::Swap => {
                now.buffer.push(now.stack.swap_remove(now.stack.len() - 2));
                now.swaps += 1;
            }
            Self::Left => {
                now.nodes[top as usize].left.add(now.stack.swap_remove(now.stack.len() - 2));
            }
            Self::Right => {
                now.nodes[second as usize].right.add(top);
                now.stack.pop();
            }
        }
    }

    /// The head and the dependent of the arc that this move adds.
    #[inline]
    pub(crate) fn arc(self, now: &Configuration) -> Option<(u32, u32)> {
        match self {
            Self::Shift | Self::Swap => None,
            Self::Left => Some((now.stacked(0), now.stacked(1))),
            Self::Right => Some((now.stacked(1), now.stacked(0))),
        }
    }

    /// The word whose head this move chooses.
    #[inline]
    pub(crate) fn settles(self, now: &Configuration) -> u32 {
        self.arc(now).map_or(NO_WORD, |(_, dependent)| dependent)
    }
}
