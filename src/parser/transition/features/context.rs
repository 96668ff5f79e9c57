//! The words that templates can name, and the numbers that describe a configuration.
//!
//! Models store both by position: only append.

use crate::parser::transition::arc_eager::{Configuration, Stacks};
use crate::parser::transition::moves::{NO_WORD, bucket};
use crate::word::{Tag, TaggedWord};

/// `s` is the stack and `b` the buffer. `h` is a head, `l` and `r` are the outermost children, and
/// `-1` and `+1` are neighbours in the sentence.
pub(super) const SLOTS: [&str; 12] =
    ["s0", "s1", "b0", "b1", "b2", "s0h", "s0l", "s0r", "b0l", "s0-1", "s0+1", "b0-1"];

/// `punctuation` and `verbs` count what lies between `s0` and `b0`. `ahead` says how much
/// punctuation comes before the next verb.
pub(super) const MEASURES: [&str; 11] = [
    "distance",
    "attached",
    "s0-lefts",
    "s0-rights",
    "b0-lefts",
    "s0-left-tags",
    "s0-right-tags",
    "b0-left-tags",
    "punctuation",
    "verbs",
    "ahead",
];

/// Whether an atom is the same in all configurations that have the same buffer and the same top,
/// attached or not.
pub(super) fn follows_from_pair(atom: &str) -> bool {
    const SLOTS: [&str; 7] = ["s0", "s0-1", "s0+1", "b0-1", "b0", "b1", "b2"];
    const MEASURES: [&str; 5] = ["distance", "attached", "punctuation", "verbs", "ahead"];
    atom.split_once('.').map_or(MEASURES.contains(&atom), |(slot, _)| SLOTS.contains(&slot))
}

/// The positions of [`SLOTS`] and the values of [`MEASURES`] in one configuration.
pub(super) struct Context {
    pub(super) words: [u32; SLOTS.len()],
    pub(super) measures: [u32; MEASURES.len()],
}

/// What comes before one position, and the next verb after it.
#[derive(Clone, Copy, Default)]
struct RunningCounts {
    punctuation_before: u32,
    verbs_before: u32,
    next_verb: u32,
}

/// A sentence, with the running counts that answer any question about a span at once.
pub(crate) struct IndexedSentence<'a> {
    pub(crate) words: &'a [TaggedWord],
    /// One for each position, and one for the end.
    counts: Vec<RunningCounts>,
}

impl<'a> IndexedSentence<'a> {
    pub(crate) fn new(words: &'a [TaggedWord]) -> Self {
        let mut running = RunningCounts { next_verb: NO_WORD, ..RunningCounts::default() };
        let mut counts = Vec::with_capacity(words.len() + 1);
        for word in words {
            counts.push(running);
            running.punctuation_before += u32::from(word.class == Tag::PUNCT_CLASS);
            running.verbs_before += u32::from(word.class == Tag::VERB_CLASS);
        }
        counts.push(running);
        for word in (1..words.len()).rev() {
            let is_verb = words[word].class == Tag::VERB_CLASS;
            counts[word - 1].next_verb = if is_verb { word as u32 } else { counts[word].next_verb };
        }
        Self { words, counts }
    }

    #[inline]
    pub(super) fn context(&self, config: &Configuration, stacks: &Stacks) -> Context {
        let (s0, b0) = (config.top(stacks), &config.front);
        let s1 = stacks.below(s0);

        let end = self.words.len() as u32;
        let front = if b0.word == 0 { end } else { b0.word };
        let at = |position: u32| self.counts[position.min(end) as usize];
        let (from, to) = (at(s0.word.saturating_add(1).min(front)), at(front));
        let ahead = match to.next_verb {
            NO_WORD => 3,
            verb => (at(verb).punctuation_before - at(front + 1).punctuation_before).min(2),
        };

        let words = [
            s0.word,
            s1.word,
            b0.word,
            config.upcoming(0),
            config.upcoming(1),
            if s0.attached { s1.word } else { NO_WORD },
            s0.left.outermost,
            s0.right.outermost,
            b0.left.outermost,
            s0.word - 1,
            s0.word.saturating_add(1),
            front - 1,
        ];
        let measures = [
            bucket(front.saturating_sub(s0.word)),
            u32::from(s0.attached),
            s0.left.count.min(4),
            s0.right.count.min(4),
            b0.left.count.min(4),
            s0.left.classes,
            s0.right.classes,
            b0.left.classes,
            (to.punctuation_before - from.punctuation_before).min(2),
            (to.verbs_before - from.verbs_before).min(2),
            ahead,
        ];
        Context { words, measures }
    }
}
