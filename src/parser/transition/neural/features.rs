//! What the network sees of a configuration.

use serde::{Deserialize, Serialize};

use crate::learn::network::feed_forward::Input;
use crate::parser::transition::moves::{BUCKETS, bucket};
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
    fn word(self, config: &Configuration) -> u32 {
        let stacked = |depth: u8| config.stacked(depth.into());
        match self {
            Self::Stack(depth) => stacked(depth),
            Self::Buffer(distance) => config.buffered(distance.into()),
            Self::Leftmost(depth) => config.node(stacked(depth)).left.outermost,
            Self::Rightmost(depth) => config.node(stacked(depth)).right.outermost,
        }
    }
}

/// A number, of which the network sees the bucket. Models store the variants by position: only
/// append.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Measure {
    /// How many children a word has on one side.
    Lefts(Slot),
    Rights(Slot),
    /// How far the second word is to the right of the first. It is 0 for words out of order.
    Distance(Slot, Slot),
}

impl Measure {
    #[inline]
    fn value(self, config: &Configuration) -> u32 {
        match self {
            Self::Lefts(slot) => config.node(slot.word(config)).left.count,
            Self::Rights(slot) => config.node(slot.word(config)).right.count,
            Self::Distance(from, to) => to.word(config).saturating_sub(from.word(config)),
        }
    }
}

/// The network's inputs. They are data, stored with the model.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Inputs {
    pub(super) slots: Vec<Slot>,
    pub(super) measures: Vec<Measure>,
}

impl Inputs {
    pub(super) fn describe(&self, config: &Configuration, input: &mut Input) {
        input.words.clear();
        input.words.extend(self.slots.iter().map(|slot| slot.word(config)));
        let measures = (0..).step_by(BUCKETS).zip(&self.measures);
        input.features.clear();
        input
            .features
            .extend(measures.map(|(first_row, measure)| first_row + bucket(measure.value(config))));
    }
}
