//! The tags and labels of Universal Dependencies, in versions 1 and 2.

use super::row::Column;

/// The values that one column may have.
pub(crate) struct UniversalValues {
    both: &'static [&'static str],
    /// Those that only version 1 has, each with what replaced it, if one value did.
    first: &'static [(&'static str, Option<&'static str>)],
    second: &'static [&'static str],
    /// Whether a value may go on after a colon, as in `nmod:poss`.
    has_subtypes: bool,
}

pub(crate) const UNIVERSAL_TAGS: UniversalValues = UniversalValues {
    both: &[
        "ADJ", "ADP", "ADV", "AUX", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT",
        "SCONJ", "SYM", "VERB", "X",
    ],
    first: &[("CONJ", Some("CCONJ"))],
    second: &["CCONJ"],
    has_subtypes: false,
};

#[rustfmt::skip]
pub(crate) const UNIVERSAL_LABELS: UniversalValues = UniversalValues {
    both: &[
        "acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "compound", "conj",
        "cop", "csubj", "dep", "det", "discourse", "dislocated", "expl", "goeswith", "iobj", "list",
        "mark", "nmod", "nsubj", "nummod", "parataxis", "punct", "reparandum", "root", "vocative",
        "xcomp",
    ],
    first: &[
        ("auxpass", Some("aux:pass")), ("csubjpass", Some("csubj:pass")), ("dobj", Some("obj")),
        ("foreign", Some("flat:foreign")), ("mwe", Some("fixed")), ("name", Some("flat")),
        ("neg", None), ("nsubjpass", Some("nsubj:pass")), ("remnant", None),
    ],
    second: &["clf", "fixed", "flat", "obj", "obl", "orphan"],
    has_subtypes: true,
};

/// A version of the guidelines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Version {
    First = 1,
    Second = 2,
}

/// A treebank follows UD if no more than one of its words in so many has another value. Older
/// schemes share up to 85% of their words' values with it.
const FOREIGN_SHARE: u64 = 20;
/// So few words can be slips, whatever their share, unless they are half of the treebank.
const MOST_SLIPS: u64 = 2;

impl UniversalValues {
    pub(crate) fn of(column: Column) -> Option<&'static Self> {
        match column {
            Column::Upos => Some(&UNIVERSAL_TAGS),
            Column::Deprel => Some(&UNIVERSAL_LABELS),
            _ => None,
        }
    }

    pub(crate) fn all(&self, version: Version) -> impl Iterator<Item = &'static str> {
        let first =
            self.first.iter().map(|(old, _)| old).filter(move |_| version == Version::First);
        let second = self.second.iter().filter(move |_| version == Version::Second);
        self.both.iter().chain(first).chain(second).copied()
    }

    /// A value without its subtype.
    pub(crate) fn base<'a>(&self, value: &'a str) -> &'a str {
        value.split_once(':').filter(|_| self.has_subtypes).map_or(value, |(base, _)| base)
    }

    pub(crate) fn has(&self, version: Version, value: &str) -> bool {
        let base = self.base(value);
        self.all(version).any(|known| known == base)
    }

    /// What version 2 has in place of a value of version 1.
    pub(super) fn successor(&self, old: &str) -> Option<&'static str> {
        self.first.iter().find(|&&(known, _)| known == old)?.1
    }

    /// The version that a treebank follows, if it follows UD, from its values and their counts.
    pub(crate) fn version_in<'a>(
        &self,
        counts: impl Iterator<Item = (&'a str, u32)>,
    ) -> Option<Version> {
        let [mut both, mut first, mut second, mut foreign] = [0_u64; 4];
        for (value, count) in counts {
            *match [Version::First, Version::Second].map(|version| self.has(version, value)) {
                [true, true] => &mut both,
                [true, false] => &mut first,
                [false, true] => &mut second,
                [false, false] => &mut foreign,
            } += u64::from(count);
        }
        let all = both + first + second + foreign;
        let is_universal = foreign * 2 < all && foreign <= MOST_SLIPS.max(all / FOREIGN_SHARE);
        is_universal.then_some(if first > second { Version::First } else { Version::Second })
    }
}

/// Whether a label names a subject of which a head has only one.
pub(super) fn is_sole_subject(label: &str) -> bool {
    let mut parts = label.split(':');
    matches!(parts.next(), Some("nsubj" | "csubj" | "nsubjpass" | "csubjpass"))
        && parts.all(|subtype| subtype != "outer")
}
