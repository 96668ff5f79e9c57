//! Which letters of a lemma are capitals.

use serde::{Deserialize, Serialize};

use crate::word::{EditRule, Letters};

/// Models store these by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Casing {
    Lower,
    AsTyped,
    Capitalised,
    Upper,
}

impl Casing {
    pub(super) const ALL: [Self; 4] = [Self::Lower, Self::AsTyped, Self::Capitalised, Self::Upper];

    /// The first that gives this lemma, if any does.
    pub(super) fn of(lemma: &Letters, rule: &EditRule, form: &Letters) -> Option<Self> {
        let mut written = String::new();
        Self::ALL.into_iter().find(|casing| {
            casing.write(rule, form, &mut written);
            written.chars().eq(lemma.typed.iter().copied())
        })
    }

    /// Makes `lemma` of a form, by a rule that fits it.
    pub(super) fn write(self, rule: &EditRule, form: &Letters, lemma: &mut String) {
        let mut lower = rule.apply(&form.lower);
        lemma.clear();
        match self {
            Self::Lower => lemma.extend(lower),
            Self::AsTyped => lemma.extend(rule.apply(&form.typed)),
            Self::Capitalised => {
                lemma.extend(lower.next().into_iter().flat_map(char::to_uppercase).chain(lower));
            }
            Self::Upper => lemma.extend(lower.flat_map(char::to_uppercase)),
        }
    }
}
