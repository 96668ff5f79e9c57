//! Which sentence translates which.

use std::collections::BTreeMap;

use statrs::statistics::Statistics;

use super::parallel_text::ParallelText;
use crate::support::error::{Error, Result};

/// The lengths of translations correlate by about 0.9, and those of unrelated sentences by 0.
const LEAST_LENGTH_CORRELATION: f64 = 0.4;
/// With fewer pairs than this, a low correlation may be chance.
const PAIRS_TO_JUDGE: usize = 30;

/// The sentences that two texts share.
#[derive(Debug)]
pub(crate) struct Pairing {
    /// Positions in the target and in the source, in the target's order. There is one or more.
    pub(crate) pairs: Vec<[usize; 2]>,
    /// What the user should know of it.
    pub(crate) notes: Vec<String>,
}

impl Pairing {
    /// Fails if the texts share no sentence, or must be joined by order and differ in length.
    pub(crate) fn new(target: &ParallelText, source: &ParallelText) -> Result<Self> {
        target.require_sentences()?;
        source.require_sentences()?;
        let (target_name, source_name) = (&target.name, &source.name);
        let (pairs, key) = if has_ids(target) && has_ids(source) {
            (shared(&by_id(target)?, &by_id(source)?), "sent_id")
        } else if length(target) == length(source) {
            (shared(&by_order(target), &by_order(source)), "line")
        } else {
            return Err(Error::Data(format!(
                "{target_name} has {}, but {source_name} has {}: without a sent_id on every \
                 sentence of both, they are joined by order and must be equally long",
                describe_length(target),
                describe_length(source),
            )));
        };
        if pairs.is_empty() {
            return Err(Error::Data(format!(
                "{target_name} and {source_name} have no {key} in common, so no sentence has a \
                 translation"
            )));
        }
        let mut notes = Vec::new();
        let (found, all) = (pairs.len(), target.treebank.sentences().len());
        if found < all {
            notes.push(format!(
                "{source_name} has {found} of the {all} sentences of {target_name}."
            ));
        }
        if found >= PAIRS_TO_JUDGE
            && length_correlation([target, source], &pairs) < LEAST_LENGTH_CORRELATION
        {
            notes.push(format!(
                "{source_name} does not look like a translation of {target_name}: the lengths of \
                 their sentences are unrelated. Are they out of step?"
            ));
        }
        Ok(Self { pairs, notes })
    }
}

fn has_ids(text: &ParallelText) -> bool {
    text.lines.is_none() && text.treebank.sentences().iter().all(|sentence| sentence.id().is_some())
}

fn by_id(text: &ParallelText) -> Result<BTreeMap<Option<&str>, usize>> {
    let sentences = text.treebank.sentences();
    let mut positions = BTreeMap::new();
    for (position, sentence) in sentences.iter().enumerate() {
        if let Some(earlier) = positions.insert(sentence.id(), position) {
            let place = sentences[earlier].place_of(&sentences[earlier].words()[0]);
            let cause = format!("this sentence has the same sent_id as the one at {place}");
            return Err(sentence.error_at(&sentence.words()[0], cause));
        }
    }
    Ok(positions)
}

fn by_order(text: &ParallelText) -> BTreeMap<usize, usize> {
    let line = |position: usize| text.lines.as_ref().map_or(position, |lines| lines[position]);
    BTreeMap::from_iter(
        (0..text.treebank.sentences().len()).map(|position| (line(position), position)),
    )
}

fn shared<K: Ord>(target: &BTreeMap<K, usize>, source: &BTreeMap<K, usize>) -> Vec<[usize; 2]> {
    let pair = |(key, &position)| Some([position, *source.get(key)?]);
    let mut pairs: Vec<_> = target.iter().filter_map(pair).collect();
    pairs.sort_unstable();
    pairs
}

fn length(text: &ParallelText) -> usize {
    let last_line = text.lines.as_ref().and_then(|lines| lines.last());
    last_line.map_or(text.treebank.sentences().len(), |last| last + 1)
}

fn describe_length(text: &ParallelText) -> String {
    let unit = if text.lines.is_some() { "line" } else { "sentence" };
    format!("{} {unit}{}", length(text), if length(text) == 1 { "" } else { "s" })
}

/// Pearson's r, which is NaN if all of one text's sentences are equally long.
fn length_correlation(texts: [&ParallelText; 2], pairs: &[[usize; 2]]) -> f64 {
    let [target, source] = [0, 1].map(|side| {
        let sentences = texts[side].treebank.sentences();
        pairs.iter().map(|pair| sentences[pair[side]].words().len() as f64).collect::<Vec<_>>()
    });
    target.iter().covariance(source.iter()) / (target.iter().std_dev() * source.iter().std_dev())
}
