//! What a parser may know about a word: some attributes of its form, then some of its tag.

use serde::{Deserialize, Serialize};

/// One thing that a parser may know about a word. Models store these by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Attribute {
    Form,
    Prefix,
    Suffix1,
    Suffix2,
    Suffix3,
    Suffix4,
    Shape,
    Upos,
    Xpos,
    Feats,
    Case,
}

pub(super) const FORM_ATTRIBUTES: usize = Attribute::Upos as usize;
pub(super) const ATTRIBUTES: usize = Attribute::Case as usize + 1;

/// The value of an attribute that is withheld or not annotated.
pub(crate) const ABSENT: u32 = 0;
