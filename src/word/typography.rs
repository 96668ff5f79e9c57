//! Reading a word whatever its typography.
//!
//! A treebank may have _l'_ where a word processor writes _l’_. To a tagger that would be an unknown
//! word, so it is read as the known one. What is written stays as it was typed.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::support::unicode::{composed, is_invisible, plain_punctuation};

/// The known forms that have an apostrophe, a quotation mark, a dash or an ellipsis, by the way
/// that a typewriter would write them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Typography(BTreeMap<String, BTreeSet<String>>);

impl Typography {
    /// From the forms that training saw, in NFC.
    pub(crate) fn new<'a>(known_forms: impl IntoIterator<Item = &'a str>) -> Self {
        let mut by_plain = BTreeMap::<_, BTreeSet<_>>::new();
        for form in known_forms {
            if let Some(plain) = typewritten(form) {
                by_plain.entry(plain).or_default().insert(form.to_owned());
            }
        }
        Self(by_plain)
    }

    /// A known form that differs from an unknown one only in typography, or else the form itself,
    /// without its invisible characters.
    pub(crate) fn read<'a>(&'a self, form: &'a str) -> Cow<'a, str> {
        let known = typewritten(form).and_then(|plain| self.0.get(&plain));
        match known {
            Some(known) if known.contains(&*composed(form)) => form.into(),
            Some(known) => known.first().map_or(form, String::as_str).into(),
            None if form.contains(is_invisible) && !form.chars().all(is_invisible) => {
                form.replace(is_invisible, "").into()
            }
            None => form.into(),
        }
    }
}

/// The form with a typewriter's marks, if it has any such mark.
fn typewritten(form: &str) -> Option<String> {
    let plain = |letter| match plain_punctuation(letter) {
        '«' | '»' => '"',
        '‐'..='—' => '-',
        letter => letter,
    };
    let is_mark = |letter| matches!(plain(letter), '\'' | '"' | '-' | '…') || is_invisible(letter);
    let letters =
        || String::from_iter(composed(form).chars().filter(|&it| !is_invisible(it)).map(plain));
    (form.contains(is_mark) || form == "...").then(|| letters().replace('…', "..."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unknown_form_is_read_as_its_known_variant() {
        let typography = Typography::new(["l'", "„", "“", "–", "-", "..."]);
        let read = ["l’", "\"", "„", "–", "—", "…", "d’", "word"].map(|form| typography.read(form));
        assert_eq!(read, ["l'", "“", "„", "–", "-", "...", "d’", "word"]);
        assert_eq!(typography.read("\u{200e}wo\u{ad}men"), "women");
    }
}
