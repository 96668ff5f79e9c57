//! What a treebank demands of a finished sentence.

use serde::{Deserialize, Serialize};

use crate::treebank::{
    Column, Treebank, UNIVERSAL_LABELS, UNIVERSAL_TAGS, UniversalValues, Version,
};

/// The rules that all the sentences of a treebank share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Conventions {
    /// Tags, labels and features must be as UD 2 allows in every language.
    pub universal: bool,
    /// Every sentence has an enhanced graph.
    pub enhanced: bool,
    /// A tree may have several roots.
    pub several_roots: bool,
}

impl Conventions {
    /// Those that a treebank follows. One without annotation will follow UD.
    pub(super) fn of(treebank: &Treebank) -> Self {
        let values = |column| {
            treebank.all_words().filter(move |it| it.has(column)).map(move |it| it.column(column))
        };
        let follows = |column, universal: &UniversalValues| {
            let version = universal.version_in(values(column).map(|value| (value, 1)));
            version == Some(Version::Second) || !treebank.has_any(column)
        };
        let odd_features = values(Column::Feats).filter(|it| !are_universal_features(it)).count();
        let several_roots = treebank.has_several_roots_by_convention();
        Self {
            universal: treebank.tag_column() == Column::Upos
                && follows(Column::Upos, &UNIVERSAL_TAGS)
                && follows(Column::Deprel, &UNIVERSAL_LABELS)
                && odd_features * 2 <= values(Column::Feats).count()
                && !several_roots,
            enhanced: treebank.has_any(Column::Deps),
            several_roots,
        }
    }
}

pub(super) fn is_universal_tag(tag: &str) -> bool {
    UNIVERSAL_TAGS.has(Version::Second, tag)
}

pub(super) fn is_universal_label(label: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_lowercase());
    UNIVERSAL_LABELS.has(Version::Second, label) && label.splitn(2, ':').all(is_word)
}

/// Whether they are spelled like `Case=Acc,Dat|Number[psor]=Sing`, with no name or value twice.
pub(super) fn are_universal_features(feats: &str) -> bool {
    let is_made_of = |text: &str, first: fn(&u8) -> bool, rest: fn(&u8) -> bool| {
        text.as_bytes().split_first().is_some_and(|(a, b)| first(a) && b.iter().all(rest))
    };
    let small = |letter: &u8| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    let capital = |letter: &u8| letter.is_ascii_uppercase() || letter.is_ascii_digit();
    let is_name = |name: &str| {
        let layered = name.strip_suffix(']').and_then(|name| name.split_once('['));
        let (name, layer) = layered.map_or((name, None), |(name, layer)| (name, Some(layer)));
        is_made_of(name, u8::is_ascii_uppercase, u8::is_ascii_alphanumeric)
            && layer.is_none_or(|layer| is_made_of(layer, small, small))
    };
    let mut names = Vec::new();
    feats.split('|').all(|feature| {
        let (name, values) = feature.split_once('=').unwrap_or_default();
        let values = Vec::from_iter(values.split(','));
        let is_new = !names.contains(&name) && values.windows(2).all(|pair| pair[0] != pair[1]);
        names.push(name);
        is_new
            && is_name(name)
            && values.iter().all(|value| is_made_of(value, capital, u8::is_ascii_alphanumeric))
    })
}

/// Features and their values in UD's order. Those of another notation keep theirs.
pub(super) fn sorted_features(feats: &str) -> String {
    let sorted = |feature: &str| {
        let (name, values) = feature.split_once('=')?;
        let mut values = Vec::from_iter(values.split(',').map(str::trim));
        values.sort_by_key(|value| value.to_lowercase());
        Some(format!("{}={}", name.trim(), values.join(",")))
    };
    let features = feats.split('|').filter(|feature| !feature.is_empty()).map(sorted);
    let Some(mut features) = features.collect::<Option<Vec<_>>>() else { return feats.into() };
    features.sort_by_key(|feature| feature.to_lowercase());
    features.join("|")
}
