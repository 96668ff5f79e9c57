//! What the network sees of a configuration.

use serde::{Deserialize, Serialize};

use crate::parser::transition::measure::{BUCKETS, bucket};
use crate::parser::transition::network::Input;
use crate::parser::transition::swap::Configuration;

/// A way to find a word. Numbers count from the top of the stack or the front of the buffer.
/// Models store the variants by position: only append.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Slot {
    Stack(u8),
    Buffer(u8),
    /// A child of the word at this depth of the stack.
    Leftmost(u8),
    Rightmost(u8),
}

impl Slot {
    #[inline]
    fn word(self, now: &Configuration) -> u32 {
        let stacked = |depth: u8| now.stacked(depth.into());
        match self {
            Self::Stack(depth) => stacked(depth),
            Self::Buffer(distance) => now.buffered(distance.into()),
            Self::Leftmost(depth) => now.node(stacked(depth)).left.outermost,
            Self::Rightmost(depth) => now.node(stacked(depth)).right.outermost,
        }
    }
}

/// A number, of which the network sees the bucket. Models store the variants by position: only
/// append.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Fact {
    /// How many children a word has on one side.
    Lefts(Slot),
    Rights(Slot),
    /// How far the second word is to the right of the first. It is 0 for words out of order.
    Distance(Slot, Slot),
}

impl Fact {
    #[inline]
    fn value(self, now: &Configuration) -> u32 {
        match self {
            Self::Lefts(slot) => now.node(slot.word(now)).left.count,
            Self::Rights(slot) => now.node(slot.word(now)).right.count,
            Self::Distance(from, to) => to.word(now).saturating_sub(from.word(now)),
        }
    }
}

/// The network's inputs. They are data, stored with the model.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct View {
    pub(super) slots: Vec<Slot>,
    pub(super) facts: Vec<Fact>,
}

impl View {
    pub(super) fn describe(&self, now: &Configuration, input: &mut Input) {
        input.words.clear();
        input.words.extend(self.slots.iter().map(|slot| slot.word(now)));
        let facts = (0..).step_by(BUCKETS).zip(&self.facts);
        input.facts.clear();
        input.facts.extend(facts.map(|(first_row, fact)| first_row + bucket(fact.value(now))));
    }
}
