//! A parser's result, and its mirror image for parsers that read from right to left.

use serde::{Deserialize, Serialize};

/// A relation's position in its `LabelSet`.
pub(crate) type Label = u16;

/// A parser's answer for one sentence. It is always a tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parse {
    pub(crate) heads: Vec<u32>,
    pub(crate) labels: Vec<Label>,
    /// How much better each arc scored than the next best, on the parser's own scale. It is
    /// finite, and negative where that one lost only for the sake of the whole tree.
    pub(crate) margins: Vec<f32>,
    /// It is empty unless the parser has probabilities.
    pub(crate) likeliest: Vec<Likeliest>,
}

impl Parse {
    /// One without probabilities.
    pub(crate) fn new(heads: Vec<u32>, labels: Vec<Label>, margins: Vec<f32>) -> Self {
        Self { heads, labels, margins, likeliest: Vec::new() }
    }

    /// Moves to another label set, in which label `n` is `ids[n]`.
    pub(crate) fn renumber_labels(&mut self, ids: &[Label]) {
        let likeliest = self.likeliest.iter_mut().flat_map(|word| &mut word.labels);
        for label in self.labels.iter_mut().chain(likeliest.map(|(label, _)| label)) {
            *label = ids[usize::from(*label)];
        }
    }
}

/// A word's likeliest heads, and the likeliest labels of the arc that it got, with their
/// probabilities. Unused places have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Likeliest {
    pub(crate) heads: [(u32, f32); 6],
    pub(crate) labels: [(Label, f32); 4],
}

impl Likeliest {
    /// The probability of a head, or 0 if it is not among the likeliest.
    pub(crate) fn of_head(&self, head: u32) -> f32 {
        self.heads.iter().find(|option| option.0 == head).map_or(0.0, |option| option.1)
    }

    /// The same for a label.
    pub(crate) fn of_label(&self, label: Label) -> f32 {
        self.labels.iter().find(|option| option.0 == label).map_or(0.0, |option| option.1)
    }

    /// Whether stored probabilities are any.
    pub(crate) fn is_valid(&self) -> bool {
        let mut all = self.heads.iter().map(|it| it.1).chain(self.labels.iter().map(|it| it.1));
        all.all(|probability| (0.0..=1.0).contains(&probability))
    }
}

/// Reverses the words. The root stays first.
pub(super) fn mirror<T: Clone>(by_position: &[T]) -> Vec<T> {
    let mut mirrored = by_position.to_vec();
    mirrored[1..].reverse();
    mirrored
}

pub(super) fn mirror_heads(heads: &[u32]) -> Vec<u32> {
    let size = heads.len() as u32;
    mirror(heads).into_iter().map(|head| (size - head) % size).collect()
}
