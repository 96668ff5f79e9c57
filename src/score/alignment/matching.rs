//! Pairing the words of two tokenizations, as in the CoNLL 2018 shared task (Zeman et al. 2018).
//!
//! Two ordinary words pair if they have the same span. The words of a multiword token have no spans
//! of their own, so wherever either file has one, words pair by their forms instead.

use std::ops::Range;

use super::text::PlacedWord;
use crate::support::error::Result;
use crate::support::subsequence::common_subsequence;
use crate::support::unicode::composed;

/// The most cells in the table of a common subsequence. Real regions have a handful of words.
const LARGEST_TABLE: usize = 25_000_000;

/// The indices of each gold word and system word that pair, in order.
pub(super) fn pair_words(
    gold: &[PlacedWord],
    system: &[PlacedWord],
) -> Result<Vec<(usize, usize)>> {
    let mut pairs = Vec::new();
    let (mut at_gold, mut at_system) = (0, 0);
    while let (Some(expected), Some(found)) = (gold.get(at_gold), system.get(at_system)) {
        if expected.is_in_multiword || found.is_in_multiword {
            let [golds, systems] = multiword_region([gold, system], [at_gold, at_system]);
            if golds.len().saturating_mul(systems.len()) > LARGEST_TABLE {
                let (words, place) = (systems.len(), expected.place());
                return Err(found.error(format!(
                    "multiword tokens overlap those at {place} for {words} words on end, which is \
                     too many to align"
                )));
            }
            let common =
                common_subsequence(&forms(&gold[golds.clone()]), &forms(&system[systems.clone()]));
            pairs.extend(
                common.iter().map(|(one, other)| (golds.start + one, systems.start + other)),
            );
            (at_gold, at_system) = (golds.end, systems.end);
        } else if expected.span == found.span {
            pairs.push((at_gold, at_system));
            (at_gold, at_system) = (at_gold + 1, at_system + 1);
        } else if expected.span.start <= found.span.start {
            at_gold += 1;
        } else {
            at_system += 1;
        }
    }
    Ok(pairs)
}

/// The words of each file, gold first, that lie in a multiword token or in those that overlap it.
/// One of the two `next` words is that token's first.
fn multiword_region(files: [&[PlacedWord]; 2], mut next: [usize; 2]) -> [Range<usize>; 2] {
    let opening = usize::from(!files[0][next[0]].is_in_multiword);
    let (token, other) = (files[opening][next[opening]].span, 1 - opening);
    let beside = &files[other][next[other]];
    if !beside.is_in_multiword && beside.span.start < token.start {
        next[other] += 1;
    }
    let (first, mut end) = (next, token.end);
    loop {
        let words = [0, 1].map(|file| files[file].get(next[file]));
        let is_inside = |word: &&PlacedWord| {
            if word.is_in_multiword { word.span.start < end } else { word.span.end <= end }
        };
        if !words.iter().flatten().any(is_inside) {
            return [0, 1].map(|file| first[file]..next[file]);
        }
        // The word that starts first joins, and the gold one of two that start together.
        let [gold, system] = words.map(|word| word.map_or(usize::MAX, |word| word.span.start));
        let file = usize::from(system < gold);
        let joining = &files[file][next[file]];
        if joining.is_in_multiword {
            end = end.max(joining.span.end);
        }
        next[file] += 1;
    }
}

/// In lower case. As in the text, a word that is a whole token has no spaces.
fn forms(words: &[PlacedWord]) -> Vec<String> {
    let form = |placed: &PlacedWord| {
        let mut form = composed(placed.word.form()).into_owned();
        form.retain(|character| placed.is_in_multiword || !character.is_whitespace());
        form.to_lowercase()
    };
    words.iter().map(form).collect()
}
