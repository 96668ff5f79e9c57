//! What lies between the head and the dependent of an arc.

use crate::word::{Tag, TaggedWord};

/// An arc's direction and length, and a summary of the words under it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    /// A bit for each class of tag under the arc.
    pub(super) classes: u64,
    /// Words under the arc, up to 3, that have the head's tag, the dependent's, are punctuation, are verbs.
    pub(super) counts: [u8; 4],
    /// 1 if the head comes first, or else 0.
    pub(super) direction: u8,
    /// The length, in one of seven bins.
    pub(super) length: u8,
}

/// Calls `visit` with every possible head of `dependent`, and the span of that arc.
#[inline(always)]
pub(super) fn for_each_head(
    words: &[TaggedWord],
    dependent: usize,
    mut visit: impl FnMut(usize, Span),
) {
    scan(words, dependent, (0..dependent).rev(), &mut visit);
    scan(words, dependent, dependent + 1..words.len(), &mut visit);
}

#[inline(always)]
fn scan(
    words: &[TaggedWord],
    dependent: usize,
    heads: impl Iterator<Item = usize>,
    visit: &mut impl FnMut(usize, Span),
) {
    let mut seen = [0_u8; Tag::CLASSES];
    let mut classes = 0;
    let index = |class: u8| usize::from(class) % Tag::CLASSES;
    for head in heads {
        let class = words[head].class;
        let counted = [class, words[dependent].class, Tag::PUNCT_CLASS, Tag::VERB_CLASS];
        let span = Span {
            classes,
            counts: counted.map(|class| seen[index(class)]),
            direction: (head < dependent).into(),
            length: length_bin(head.abs_diff(dependent)),
        };
        visit(head, span);
        classes |= 1 << index(class);
        seen[index(class)] = (seen[index(class)] + 1).min(3);
    }
}

#[inline]
fn length_bin(length: usize) -> u8 {
    const BINS: [u8; 16] = [0, 0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6];
    BINS[length.min(BINS.len() - 1)]
}
