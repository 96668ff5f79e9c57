//! Whether two treebanks have the same words in the same sentences.

use super::Mismatch;
use crate::support::error::{Error, Result};
use crate::support::unicode::composed;
use crate::treebank::{Sentence, Treebank};

/// Fails at the first place where the sentences or their lengths differ. Forms may differ, since
/// some parsers rewrite them, but not most of a sentence's.
pub(crate) fn check(gold: &Treebank, system: &Treebank) -> Result<()> {
    first_mismatch(gold, system).map_or(Ok(()), |mismatch| Err(mismatch.error))
}

pub(super) fn first_mismatch(gold: &Treebank, system: &Treebank) -> Option<Mismatch> {
    let (golds, systems) = (gold.sentences(), system.sentences());
    for (sentence, (gold, system)) in golds.iter().zip(systems).enumerate() {
        if let Some(difference) = difference(gold, system) {
            let cause = format!("sentence {} has {difference}", sentence + 1);
            return Some(Mismatch { sentence, error: system.error_at(&system.words()[0], cause) });
        }
    }
    let (short, long) =
        if golds.len() < systems.len() { (golds, systems) } else { (systems, golds) };
    let (count, all, other) = (short.len(), long.len(), long.get(short.len())?.file());
    let error = match short.last() {
        Some(last) => {
            let cause = format!("the file ends after sentence {count}, but {other} has {all}");
            last.error_at(&last.words()[last.words().len() - 1], cause)
        }
        None => Error::Data(format!("the file to compare with {other} has no sentences")),
    };
    Some(Mismatch { sentence: count, error })
}

/// What a system's sentence has in place of the gold one's words, if it has others.
fn difference(gold: &Sentence, system: &Sentence) -> Option<String> {
    let (expected, found) = (gold.words(), system.words());
    let place = || gold.place_of(&expected[0]);
    if expected.len() != found.len() {
        return Some(format!("{} words here, but {} at {}", found.len(), expected.len(), place()));
    }
    let differing =
        expected.iter().zip(found).filter(|(gold, system)| differ(gold.form(), system.form()));
    (differing.count() * 2 > found.len()).then(|| format!("other words at {}", place()))
}

impl Treebank {
    /// A warning, if this output of a parser spells some words of `original` in another way.
    pub fn rewritten_forms(&self, original: &Self) -> Option<String> {
        let sentences = self.sentences().iter().zip(original.sentences());
        let mut rewritten = sentences.flat_map(|(own, original)| {
            let pairs = own.words().iter().zip(original.words());
            let pairs = pairs.filter(|(word, other)| !is_same(word.form(), other.form()));
            pairs.map(move |(word, other)| (own, word, original, other))
        });
        let (own, word, original, other) = rewritten.next()?;
        let (here, there, count) =
            (own.place_of(word), original.place_of(other), rewritten.count() + 1);
        let times = if count > 1 { format!(" ({count} times in the file)") } else { String::new() };
        Some(format!(
            "{here}: FORM differs from that at {there}, but counts as the same word{times}"
        ))
    }
}

fn is_same(form: &str, other: &str) -> bool {
    form == other || composed(form) == composed(other)
}

/// Blanks and numbers are what parsers rewrite, and either file may be a parser's.
fn differ(gold: &str, system: &str) -> bool {
    let may_be_rewritten = |form: &str| ["_", "<num>"].contains(&form);
    !(is_same(gold, system)
        || may_be_rewritten(gold)
        || may_be_rewritten(system)
        || gold.contains(char::is_numeric))
}
