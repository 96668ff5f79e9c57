//! What taggers and parsers predict from: words as integers, with no place for a gold answer.
//!
//! Strings are interned by a fixed hash, so words from different treebanks are comparable and a
//! parser stores no vocabulary.

mod attribute;
mod edit_rule;
mod form;
mod layer;
mod tag;
mod tagged_word;
mod typography;

pub(crate) use attribute::{ABSENT, Attribute};
pub(crate) use edit_rule::{Capitals, EditRule, EditRules, Letters, RuleId};
pub(crate) use form::Form;
pub use layer::Layer;
pub(crate) use tag::{SingleFeatures, Tag, TagId, TagSet, is_universal};
pub(crate) use tagged_word::TaggedWord;
pub(crate) use typography::Typography;
