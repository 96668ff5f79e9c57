//! What the lexicon and the spelling say of a word, whatever its context.

use super::Settings;
use super::features::{Feature, join, numbered};
use super::lexicon::{Counts, Lexicon};
use super::odds::{grade, interpolate, magnitude, rough_log, total};
use super::parts::CLASSES;
use super::spelling::Spelling;
use crate::hash::IntMap;
use crate::token::{Form, TagId};

pub(super) const OWN_FEATURES: usize = 20;

/// See [`interpolate`].
const SUFFIX_DOUBT: f32 = 1.5;
/// The guess from a word's ending counts as this many sightings of the word.
const GUESS_WEIGHT: f32 = 0.5;
/// Neighbours see the classes that are likelier than this.
const PROBABLE: f32 = 0.1;

/// A tag that a word may have.
pub(super) struct Candidate {
    pub(super) tag: TagId,
    /// The score before any learning.
    pub(super) prior: f32,
    /// How strongly the lexicon speaks for it. Most of these weights are shared by all tags.
    pub(super) evidence: [Feature; 10],
}

/// What a word shows to its neighbours.
#[derive(Clone, Copy, Default)]
pub(super) struct Outline {
    /// The same for all unknown words.
    pub(super) word: u64,
    pub(super) shape: u64,
    /// Its last one, two and three letters.
    pub(super) suffixes: [u64; 3],
    /// The set of its probable classes.
    pub(super) classes: u64,
    /// Its likeliest tag, and that tag's class and case.
    pub(super) tag: u64,
    pub(super) class: u64,
    pub(super) case: u64,
}

pub(super) struct Profile {
    /// One or more, the likeliest first.
    pub(super) candidates: Vec<Candidate>,
    pub(super) features: [Feature; OWN_FEATURES],
    pub(super) outline: Outline,
}

/// The profiles of the words of some text.
pub(super) struct Profiles(IntMap<Profile>);

impl Profiles {
    pub(super) fn new(sentences: &[&[Form]], lexicon: &Lexicon, settings: &Settings) -> Self {
        let mut profiles = IntMap::default();
        for form in sentences.iter().copied().flatten() {
            profiles.entry(form.id).or_insert_with(|| Profile::new(form, lexicon, settings));
        }
        Self(profiles)
    }

    pub(super) fn of(&self, form: &Form) -> &Profile {
        &self.0[&form.id]
    }
}

impl Profile {
    fn new(form: &Form, lexicon: &Lexicon, settings: &Settings) -> Self {
        let (spelling, parts) = (Spelling::new(&form.text), lexicon.parts);
        let (typed, folded) = (lexicon.typed(&spelling), lexicon.folded(&spelling));
        let (suffixes, stems) = (lexicon.by_suffix(&spelling), lexicon.by_stem(&spelling));
        let by_class = |shares: &[f32]| {
            let mut sums = [0.0; CLASSES];
            (0..).zip(shares).for_each(|(tag, share)| sums[parts.of(tag).class as usize] += share);
            sums
        };
        let mut guess = vec![0.0; parts.tag_count()];
        interpolate(&suffixes, SUFFIX_DOUBT, &mut guess);
        let mut by_stem = [0.0; CLASSES];
        interpolate(&stems, 1.0, &mut by_stem);
        let (typed_total, folded_total) = (total(typed), total(folded));
        let unit = 1.0 / (typed_total + folded_total + GUESS_WEIGHT);
        let mut shares: Vec<_> = guess.iter().map(|share| share * GUESS_WEIGHT * unit).collect();
        for &(tag, count) in typed.iter().chain(folded) {
            if let Some(share) = shares.get_mut(tag as usize) {
                *share += count as f32 * unit;
            }
        }
        let (class_guess, class_shares) = (by_class(&guess), by_class(&shares));

        let seen = magnitude(folded_total);
        let known = seen.min(2);
        let word = if seen > 0 { spelling.prefix(usize::MAX) } else { 1 };
        let candidate = |tag: TagId| {
            let class = parts.of(tag).class;
            let share_of = |counts: &Counts, total: f32, by_class: bool| {
                let alike = counts.iter().filter(|&&(other, _)| {
                    other == tag || by_class && parts.of(other).class == class
                });
                grade(alike.map(|&(_, count)| count).sum::<i64>() as f32 / total.max(1.0))
            };
            let (class, id) = (usize::from(class), u64::from(tag));
            let capital = u64::from(spelling.is_capitalised);
            let evidence = [
                join([magnitude(typed_total), share_of(typed, typed_total, false)]),
                join([seen, capital, share_of(folded, folded_total, false)]),
                join([seen, share_of(folded, folded_total, true)]),
                join([known, grade(guess[tag as usize])]),
                join([known, grade(class_guess[class])]),
                join([known, stems.len() as u64 / 2, grade(by_stem[class])]),
                join([known, id]),
                join([word, id]),
                join([spelling.suffix(2), id]),
                join([spelling.suffix(3), id]),
            ];
            let prior = settings.prior_weight * rough_log(shares[tag as usize].max(1e-9));
            Candidate { tag, prior, evidence: numbered(100, evidence) }
        };
        let candidates: Vec<_> = likeliest(&shares, settings).into_iter().map(candidate).collect();

        let best = candidates[0].tag;
        let probable = (0..).zip(class_shares).filter(|&(_, share)| share > PROBABLE);
        let outline = Outline {
            word,
            shape: form.shape().into(),
            suffixes: [1, 2, 3].map(|length| spelling.suffix(length)),
            classes: probable.fold(0, |set, (class, _)| set | 1 << class),
            tag: u64::from(best) + 1,
            class: u64::from(parts.of(best).class) + 1,
            case: parts.of(best).case().into(),
        };
        let length = spelling.letters.len();
        let (start, start_tags) = lexicon.word_at_start(&spelling);
        let (end, end_classes) = lexicon.word_at_end(&spelling);
        let start_classes =
            start_tags.iter().fold(0, |set, &(tag, _)| set | 1 << parts.of(tag).class);
        let end_classes = end_classes.iter().fold(0, |set, &(class, _)| set | 1 << (class % 64));
        let features = [
            known,
            word,
            join([outline.shape, known]),
            join([outline.classes, known]),
            join([outline.tag, known]),
            spelling.suffix(1),
            spelling.suffix(2),
            spelling.suffix(3),
            spelling.suffix(4),
            spelling.suffix(5),
            spelling.prefix(1),
            spelling.prefix(2),
            spelling.prefix(3),
            spelling.prefix(4),
            length.min(12) as u64,
            join([spelling.prefix(2), spelling.suffix(2)]),
            join([start_classes, (length - start).min(5) as u64]),
            join([start_classes, spelling.suffix((length - start).min(4))]),
            join([end_classes, end.min(6) as u64]),
            join([end_classes, spelling.prefix((length - end).min(3))]),
        ];
        Self { candidates, features: numbered(200, features), outline }
    }
}

/// The tags that are worth scoring, the likeliest first. There is always one.
fn likeliest(shares: &[f32], settings: &Settings) -> Vec<TagId> {
    let least = settings.least_odds * shares.iter().copied().fold(0.0, f32::max);
    let plausible = (0..).zip(shares).filter(|&(_, &share)| share > least);
    let mut ranking: Vec<u64> =
        plausible.map(|(tag, share)| u64::from(!share.to_bits()) << 32 | tag).collect();
    ranking.sort_unstable();
    ranking.resize(ranking.len().clamp(1, settings.candidates.into()), 0);
    ranking.into_iter().map(|rank| rank as TagId).collect()
}
