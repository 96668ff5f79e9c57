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

/// Something with a few possible values. Models store the variants by position: only append.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Fact {
    Label(Slot),
    Lefts(Slot),
    Rights(Slot),
    /// How far the second word is to the right of the first.
    Distance(Slot, Slot),
}

impl Fact {
    fn values(self, labels: usize) -> usize {
        match self {
            Self::Label(_) => 1 + labels,
            Self::Lefts(_) | Self::Rights(_) | Self::Distance(..) => BUCKETS,
        }
    }

    #[inline]
    fn value(self, now: &Configuration) -> u32 {
        match self {
            Self::Label(slot) => {
                now.nodes.get(slot.word(now) as usize).map_or(0, |node| 1 + u32::from(node.label))
            }
            Self::Lefts(slot) => bucket(now.node(slot.word(now)).left.count),
            Self::Rights(slot) => bucket(now.node(slot.word(now)).right.count),
            Self::Distance(from, to) => bucket(to.word(now).saturating_sub(from.word(now))),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct View {
    pub(super) slots: Vec<Slot>,
    /// Each fact, with the row of its first value.
    facts: Vec<(Fact, u32)>,
    pub(super) fact_rows: usize,
}

impl View {
    pub(super) fn new(slots: &[Slot], facts: &[Fact], labels: usize) -> Self {
        let mut view = Self { slots: slots.to_vec(), facts: Vec::new(), fact_rows: 0 };
        for &fact in facts {
            view.facts.push((fact, view.fact_rows as u32));
            view.fact_rows += fact.values(labels);
        }
        view
    }

    pub(super) fn describe(&self, now: &Configuration, input: &mut Input) {
        input.words.clear();
        input.words.extend(self.slots.iter().map(|slot| slot.word(now)));
        input.facts.clear();
        input.facts.extend(self.facts.iter().map(|&(fact, first)| first + fact.value(now)));
    }
}
