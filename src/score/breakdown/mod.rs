//! Where a system's errors lie: its accuracy on each kind of word, and what it confuses.

mod groups;
#[cfg(test)]
mod tests;
mod words;

use groups::{Confusion, WordGroup, confusions, group, groups_by_name, groups_in_order};
use serde::Serialize;
pub(crate) use words::Annotation;
use words::{ScoredWord, is_mistagged};

use crate::support::error::Result;

/// Each range's name and its greatest length.
type Ranges = [(&'static str, usize); 7];

const ARC_LENGTHS: Ranges =
    [("root", 0), ("1", 1), ("2", 2), ("3", 3), ("4–5", 5), ("6–9", 9), ("10+", usize::MAX)];
const SENTENCE_LENGTHS: Ranges = [
    ("1–5", 5),
    ("6–10", 10),
    ("11–15", 15),
    ("16–20", 20),
    ("21–30", 30),
    ("31–40", 40),
    ("41+", usize::MAX),
];
const TAGGINGS: [&str; 4] = ["both right", "word wrong", "head wrong", "both wrong"];

/// A system's errors from several sides. Words are sorted into groups by their gold annotation,
/// label subtypes are dropped, and a group with no words is left out.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ErrorAnalysis {
    /// Every word.
    overall: WordGroup,
    /// By UPOS, in alphabetical order.
    by_tag: Vec<WordGroup>,
    /// By label, in alphabetical order.
    by_label: Vec<WordGroup>,
    /// By the distance from the head, with roots first.
    by_arc_length: Vec<WordGroup>,
    /// By the number of words in the sentence.
    by_sentence_length: Vec<WordGroup>,
    /// By whether the system had the right tags for the word and for its gold head: `both right`,
    /// `word wrong`, `head wrong` or `both wrong`. A root has no head to be wrong about.
    by_tagging: Vec<WordGroup>,
    /// The confusion matrix of UPOS, without its empty cells.
    tag_confusions: Vec<Confusion>,
    /// That of labels, over the words that have the right head.
    label_confusions: Vec<Confusion>,
}

/// Fails unless both have the same number of words in each sentence.
pub(crate) fn analyse_errors(gold: &[Annotation], system: &[Annotation]) -> Result<ErrorAnalysis> {
    let scored = words::score(gold, system)?;
    let words: Vec<_> = scored.iter().collect();
    let attached: Vec<_> = scored.iter().filter(|word| word.right_head).collect();
    let by_length = |ranges: Ranges, length: fn(&ScoredWord) -> usize| {
        let range = |word: &ScoredWord| ranges.partition_point(|range| range.1 < length(word));
        groups_in_order(&words, &ranges.map(|range| range.0), &range)
    };
    let tagging = |word: &ScoredWord| {
        usize::from(is_mistagged(word.gold_tag, word.tag)) + 2 * usize::from(word.head_mistagged)
    };
    Ok(ErrorAnalysis {
        overall: group("all", &words),
        by_tag: groups_by_name(&words, |word| word.gold_tag),
        by_label: groups_by_name(&words, |word| word.gold_label),
        by_arc_length: by_length(ARC_LENGTHS, |word| word.arc_length),
        by_sentence_length: by_length(SENTENCE_LENGTHS, |word| word.sentence_length),
        by_tagging: groups_in_order(&words, &TAGGINGS, &tagging),
        tag_confusions: confusions(&words, |word| word.gold_tag, |word| word.tag),
        label_confusions: confusions(&attached, |word| word.gold_label, |word| word.label),
    })
}
