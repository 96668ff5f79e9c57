//! Likely slips of annotation: typos, values outside UD's inventory, and second subjects.
//!
//! They are judged by a treebank's own counts, so any scheme of annotation is served.

use std::collections::BTreeMap;

use serde::Serialize;

use super::corpus::Treebank;
use super::format::diagnostic::quote;
use super::format::report::Report;
use super::inventory::{Inventory, ValueCount, values};
use super::limits::MOST_LISTED_WARNINGS;
use super::row::Column;
use super::sentence::Sentence;
use super::universal::{UniversalValues, Version, is_sole_subject};
use super::word::Word;

/// A value that more words have is taken to be meant.
const MOST_REPEATS: u32 = 2;
/// The value that was meant is at least so many times as common as its typo.
const COMMON_RATIO: u32 = 10;
/// So many of the commonest values are tried as the one that was meant.
const MOST_COMMON: usize = 200;
/// Shorter names are often one letter apart by design, as `NN` and `NNS`, or `Abl` and `All`.
const SHORTEST_NAME: usize = 4;
/// In bytes. Comparing takes quadratic time.
const LONGEST_VALUE: usize = 64;

/// A value that its annotator probably did not mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Slip {
    /// The word's position in its sentence, from 1.
    pub word: usize,
    /// `upos`, `xpos`, `feats` or `deprel`.
    #[cfg_attr(feature = "wasm", tsify(type = r#""upos" | "xpos" | "feats" | "deprel""#))]
    pub column: String,
    /// Why it is suspect.
    pub kind: SlipKind,
    /// The same in words.
    pub message: String,
    /// What the whole column was probably meant to hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<String>,
}

/// Why a value is suspect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SlipKind {
    /// It is one typo from a common value, or from one of UD's in a treebank that uses those.
    Typo,
    /// The treebank uses UD's tags or labels, and this is none of them.
    NotUniversal,
    /// The treebank uses UD's labels, and the word's head already has a subject.
    SecondSubject,
}

impl Inventory {
    /// A sentence's likely slips, in order of word. It may be unfinished, and need not be among those
    /// counted. An empty inventory judges it by its own values.
    pub fn slips(&self, sentence: &Sentence) -> Vec<Slip> {
        if *self == Self::default() {
            return Conventions::of(&Self::of_sentences(std::slice::from_ref(sentence)))
                .slips(sentence);
        }
        Conventions::of(self).slips(sentence)
    }
}

impl Treebank {
    /// The report of [`Self::read_leniently`], with a warning for each likely slip.
    pub fn check(name: &str, bytes: &[u8]) -> Report {
        let (treebank, mut report) = Self::read_leniently(name, bytes);
        let inventory = Inventory::of(&treebank);
        let conventions = Conventions::of(&inventory);
        let mut slips = treebank.sentences().iter().flat_map(|sentence| {
            let placed = |slip: Slip| (sentence.words[slip.word - 1].row.as_line(), slip.message);
            conventions.slips(sentence).into_iter().map(placed)
        });
        for (line, message) in slips.by_ref().take(MOST_LISTED_WARNINGS) {
            report.add(line.warning(message));
        }
        if let Some((line, _)) = slips.next() {
            report.add(line.warning("the likely slips from here on are not listed"));
        }
        report
    }
}

/// Those of UPOS, XPOS, FEATS and DEPREL.
struct Conventions<'a>([Convention<'a>; 4]);

impl<'a> Conventions<'a> {
    fn of(Inventory { upos, xpos, features, deprel }: &'a Inventory) -> Self {
        Self([
            Convention::of(Column::Upos, upos),
            Convention::of(Column::Xpos, xpos),
            Convention::of(Column::Feats, features),
            Convention::of(Column::Deprel, deprel),
        ])
    }

    fn slips(&self, sentence: &Sentence) -> Vec<Slip> {
        let Self([.., labels]) = self;
        let (mut slips, mut subjects) = (Vec::new(), BTreeMap::new());
        for word in sentence.words() {
            slips.extend(self.0.iter().flat_map(|convention| convention.slips(word)));
            if let (Some(head @ 1..), Some(_)) = (word.head(), labels.version)
                && is_sole_subject(word.deprel())
                && let first = *subjects.entry(head).or_insert(word.id())
                && first != word.id()
            {
                let message =
                    format!("this is a second subject of word {head}, after word {first}");
                slips.push(labels.slip(word, SlipKind::SecondSubject, message));
            }
        }
        slips
    }
}

/// What is usual in one column of a treebank.
struct Convention<'a> {
    column: Column,
    counts: BTreeMap<&'a str, u32>,
    /// The values that a rare one may be a typo of, the commonest first.
    common: Vec<&'a str>,
    /// Whether one letter often tells two values apart, as in a positional tag set.
    is_dense: bool,
    universal: Option<&'static UniversalValues>,
    /// The version of UD that the column follows, if it does.
    version: Option<Version>,
}

impl<'a> Convention<'a> {
    fn of(column: Column, entries: &'a [ValueCount]) -> Self {
        let counted = || entries.iter().map(|entry| (entry.value.as_str(), entry.count));
        let common = counted().filter(|&(_, count)| count > MOST_REPEATS).map(|(value, _)| value);
        let common = Vec::from_iter(common.take(MOST_COMMON));
        let has_neighbour = |&one: &&str| common.iter().any(|&other| is_likely_typo(one, other));
        let is_dense = column == Column::Xpos && common.iter().any(has_neighbour);
        let universal = UniversalValues::of(column);
        let version = universal.and_then(|universal| universal.version_in(counted()));
        Self { column, counts: counted().collect(), common, is_dense, universal, version }
    }

    fn slips(&self, word: &Word) -> impl Iterator<Item = Slip> {
        values(word, self.column).filter_map(move |value| {
            let (kind, cause, meant) = self.unless_universal(value).or_else(|| self.typo(value))?;
            let question = meant.as_ref().map(|meant| format!(": is it '{}'?", quote(meant)));
            let (name, question) = (self.column.name(), question.unwrap_or_default());
            let message = format!("{name} '{}' {cause}{question}", quote(value));
            let corrected = |meant: String| {
                let all = values(word, self.column).map(|it| if it == value { &meant } else { it });
                Vec::from_iter(all).join("|")
            };
            Some(Slip { suggestion: meant.map(corrected), ..self.slip(word, kind, message) })
        })
    }

    fn slip(&self, word: &Word, kind: SlipKind, message: String) -> Slip {
        let column = self.column.name().to_lowercase();
        Slip { word: word.id(), column, kind, message, suggestion: None }
    }

    /// If UD is followed and lacks this value: the kind of slip, its cause, and what was meant.
    fn unless_universal(&self, value: &str) -> Option<(SlipKind, String, Option<String>)> {
        let (universal, version) = (self.universal?, self.version?);
        if universal.has(version, value) {
            return None;
        }
        let (base, subtype) = value.split_at(universal.base(value).len());
        let cause = format!("is not in UD {}", version as u8);
        if let Some(successor) = universal.successor(base) {
            return Some((SlipKind::NotUniversal, cause, Some(format!("{successor}{subtype}"))));
        }
        let near =
            universal.all(version).filter(|known| known.len() > 1 && is_one_typo(base, known));
        Some(match near.max_by_key(|known| self.count(known)) {
            Some(meant) => (SlipKind::Typo, cause, Some(format!("{meant}{subtype}"))),
            None => (SlipKind::NotUniversal, cause, None),
        })
    }

    /// The same, if the value is rare and one typo from a common one.
    fn typo(&self, value: &str) -> Option<(SlipKind, String, Option<String>)> {
        let count = self.count(value);
        if count > MOST_REPEATS {
            return None;
        }
        // UD's own values are no typos of each other, as `csubj` and `nsubj`, though a subtype may be.
        let is_in_ud = |universal: &&UniversalValues| {
            [Version::First, Version::Second].iter().any(|&version| universal.has(version, value))
        };
        let universal = self.universal.filter(is_in_ud);
        let is_meant = |common: &&str| {
            self.count(common) >= COMMON_RATIO * count.max(1)
                && universal.is_none_or(|it| it.base(common) == it.base(value))
                && is_likely_typo(value, common)
                && (!self.is_dense || has_same_letters(value, common))
        };
        let meant = self.common.iter().copied().find(is_meant)?;
        Some((
            SlipKind::Typo,
            "is rare here, and one typo from a common value".into(),
            Some(meant.into()),
        ))
    }

    fn count(&self, value: &str) -> u32 {
        self.counts.get(value).copied().unwrap_or(0)
    }
}

/// Whether two values differ only in case, or by one letter that is added, lost, changed or swapped
/// with the next.
fn is_one_typo(one: &str, other: &str) -> bool {
    one != other
        && one.len().max(other.len()) <= LONGEST_VALUE
        && (one.eq_ignore_ascii_case(other) || strsim::osa_distance(one, other) == 1)
}

/// Whether two values differ only in the case, the order or the doubling of their letters.
fn has_same_letters(one: &str, other: &str) -> bool {
    let letters = |value: &str| {
        let mut letters = Vec::from_iter(value.chars().map(|letter| letter.to_ascii_lowercase()));
        let mut undoubled = letters.clone();
        undoubled.dedup();
        letters.sort_unstable();
        (letters, undoubled)
    };
    let (one, other) = (letters(one), letters(other));
    one.0 == other.0 || one.1 == other.1
}

/// Like [`is_one_typo`], but a short name must keep its letters. In a subtype or a feature, the name
/// is the last part.
fn is_likely_typo(value: &str, meant: &str) -> bool {
    let [name, meant_name] = [value, meant].map(|it| it.rsplit([':', '=']).next().unwrap_or(it));
    is_one_typo(value, meant)
        && (meant_name.chars().count() >= SHORTEST_NAME || has_same_letters(name, meant_name))
}
