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
