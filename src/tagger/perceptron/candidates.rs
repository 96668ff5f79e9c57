//! The tags that a word may have, and the features that the lexicon gives each.

use super::counts::{Counts, count_bin, interpolate, probability_bin, rough_log, total};
use super::hashing::{Group, join, numbered};
use super::lexicon::Lexicon;
use super::parts::{CLASSES, Parts};
use super::settings::Settings;
use super::spelling::Spelling;
use crate::learn::linear::Feature;
use crate::word::TagId;

/// See [`interpolate`].
const SUFFIX_SMOOTHING: f32 = 1.5;
const STEM_SMOOTHING: f32 = 1.0;
/// The guess from a word's ending counts as this many occurrences of the word.
const GUESS_WEIGHT: f32 = 0.5;
/// A class is probable if it is likelier than this.
const PROBABLE: f32 = 0.1;

/// A tag that a word may have.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) tag: TagId,
    /// The score before any learning.
    pub(super) prior: f32,
    /// Features of one weight each. The lexicon's are shared by all tags.
    pub(super) features: [Feature; 10],
}

/// What the lexicon says of a word.
pub(super) struct Lookup {
    /// One or more, the likeliest first.
    pub(super) candidates: Vec<Candidate>,
    /// The word's hash, which is the same for all unknown words.
    pub(super) word: u64,
    /// Whether it was seen never (0), once (1) or more often (2).
    pub(super) known: u64,
    /// The set of its probable classes.
    pub(super) classes: u64,
}

impl Lookup {
    pub(super) fn new(
        spelling: &Spelling,
        lexicon: &Lexicon,
        parts: &Parts,
        settings: &Settings,
    ) -> Self {
        let (typed, folded) = (lexicon.typed(spelling), lexicon.folded(spelling));
        let (typed_total, folded_total) = (total(typed), total(folded));
        let (mut guess, mut by_stem) = (vec![0.0; parts.tag_count()], [0.0; CLASSES]);
        let stems = lexicon.by_stem(spelling);
        interpolate(&lexicon.by_suffix(spelling), SUFFIX_SMOOTHING, &mut guess);
        interpolate(&stems, STEM_SMOOTHING, &mut by_stem);
        let unit = 1.0 / (typed_total + folded_total + GUESS_WEIGHT);
        let mut shares: Vec<_> = guess.iter().map(|share| share * GUESS_WEIGHT * unit).collect();
        for &(tag, count) in typed.iter().chain(folded) {
            shares[tag as usize] += count as f32 * unit;
        }
        let class_guess = parts.sum_by_class(&guess);

        let seen = count_bin(folded_total);
        let (known, word) = (seen.min(2), if seen > 0 { spelling.prefix(usize::MAX) } else { 1 });
        let candidate = |tag: TagId| {
            let class = parts.of(tag).class;
            let (same_tag, same_class) = (|it| it == tag, |it| parts.of(it).class == class);
            let (class, id) = (usize::from(class), u64::from(tag));
            let features = [
                join([count_bin(typed_total), share_of(typed, same_tag)]),
                join([seen, spelling.is_capitalised.into(), share_of(folded, same_tag)]),
                join([seen, share_of(folded, same_class)]),
                join([known, probability_bin(guess[tag as usize])]),
                join([known, probability_bin(class_guess[class])]),
                join([known, stems.len() as u64 / 2, probability_bin(by_stem[class])]),
                join([known, id]),
                join([word, id]),
                join([spelling.suffix(2), id]),
                join([spelling.suffix(3), id]),
            ];
            let prior = settings.prior_weight * rough_log(shares[tag as usize].max(1e-9));
            Candidate { tag, prior, features: numbered(Group::Candidate, features) }
        };
        let probable = (0..).zip(parts.sum_by_class(&shares)).filter(|&(_, it)| it > PROBABLE);
        let classes = probable.fold(0, |set, (class, _)| set | 1 << class);
        let candidates = likeliest(&shares, settings).map(candidate).collect();
        Self { candidates, word, known, classes }
    }
}

/// Bins the share of some tags in the counts.
fn share_of(counts: &Counts, is_wanted: impl Fn(TagId) -> bool) -> u64 {
    let target: i64 =
        counts.iter().filter(|(tag, _)| is_wanted(*tag)).map(|(_, count)| count).sum();
    if target == 0 { 0 } else { probability_bin(target as f32 / total(counts)) }
}

/// The tags that are worth scoring, the likeliest first. There is always one.
fn likeliest(shares: &[f32], settings: &Settings) -> impl Iterator<Item = TagId> {
    let least = settings.least_ratio * shares.iter().copied().fold(0.0, f32::max);
    let plausible = (0..).zip(shares).filter(|&(_, &share)| share > least);
    // This runs for every word type, and integers sort faster than floats.
    let mut ranking = Vec::with_capacity(shares.len());
    ranking.extend(plausible.map(|(tag, share): (u64, _)| u64::from(!share.to_bits()) << 32 | tag));
    ranking.sort_unstable();
    ranking.resize(ranking.len().clamp(1, settings.candidates.into()), 0);
    ranking.into_iter().map(|rank| rank as TagId)
}
