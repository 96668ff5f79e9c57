//! Sorting words into groups, and scoring each.

use std::collections::BTreeMap;

use serde::Serialize;

use super::words::ScoredWord;
use crate::score::tally::Share;
use crate::support::statistics::percent;

/// Some words, and a system's accuracy on them.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WordGroup {
    pub(super) name: String,
    /// Counted from 0 through all the sentences, in rising order.
    pub(super) words: Vec<u32>,
    /// Those of `words` whose head or label is wrong.
    pub(super) wrong: Vec<u32>,
    /// In percent.
    pub(super) uas: f64,
    pub(super) las: f64,
    /// At 95%.
    uas_interval: [f64; 2],
    las_interval: [f64; 2],
}

/// A cell of a confusion matrix.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Confusion {
    pub(super) gold: String,
    pub(super) predicted: String,
    /// Counted from 0 through all the sentences, in rising order.
    pub(super) words: Vec<u32>,
    /// Their share of the matrix's words that have this gold value, in percent.
    pub(super) share: f64,
}

type Words<'a> = [&'a ScoredWord<'a>];
type Name<'a> = fn(&ScoredWord<'a>) -> &'a str;

/// Scores one word or more.
pub(super) fn group(name: &str, words: &Words) -> WordGroup {
    let accuracy = |is_right: fn(&ScoredWord) -> Option<bool>| {
        let sentences = words.chunk_by(|one, next| one.sentence == next.sentence);
        Share::with_interval(
            sentences.map(|words| words.iter().map(|word| is_right(word)).collect()),
        )
    };
    let (uas, uas_interval) = accuracy(|word| word.marks.unlabelled);
    let (las, las_interval) = accuracy(|word| word.marks.labelled);
    let wrong = words.iter().filter(|word| !word.marks.labelled.unwrap_or(word.has_right_head()));
    let wrong = wrong.map(|word| word.index).collect();
    let (name, words) = (name.into(), indices(words));
    WordGroup { name, words, wrong, uas, las, uas_interval, las_interval }
}

/// `place` gives each word's position in `names`.
pub(super) fn groups_in_order(
    words: &Words,
    names: &[&str],
    place: &dyn Fn(&ScoredWord) -> usize,
) -> Vec<WordGroup> {
    let mut members = vec![Vec::new(); names.len()];
    words.iter().for_each(|&word| members[place(word)].push(word));
    let filled = names.iter().zip(&members).filter(|(_, words)| !words.is_empty());
    filled.map(|(name, words)| group(name, words)).collect()
}

pub(super) fn groups_by_name<'a>(words: &Words<'a>, name: Name<'a>) -> Vec<WordGroup> {
    split(words, name).iter().map(|(name, words)| group(name, words)).collect()
}

pub(super) fn confusions<'a>(
    words: &Words<'a>,
    gold: Name<'a>,
    predicted: Name<'a>,
) -> Vec<Confusion> {
    let mut cells = Vec::new();
    for (gold, row) in split(words, gold).into_iter().filter(|&(gold, _)| gold != "_") {
        for (predicted, words) in split(&row, predicted) {
            cells.push(Confusion {
                gold: gold.into(),
                predicted: predicted.into(),
                words: indices(&words),
                share: percent(words.len() as u64, row.len() as u64),
            });
        }
    }
    cells
}

/// The words of each name, in alphabetical order.
fn split<'a>(words: &Words<'a>, name: Name<'a>) -> BTreeMap<&'a str, Vec<&'a ScoredWord<'a>>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    words.iter().for_each(|&word| parts.entry(name(word)).or_default().push(word));
    parts
}

fn indices(words: &Words) -> Vec<u32> {
    words.iter().map(|word| word.index).collect()
}
