//! Words, and the two other kinds of line that have columns: multiword tokens and empty nodes.
//!
//! Each has getters and setters for the columns that UD gives it. A setter refuses a value that
//! would break the line, and then changes nothing.

use std::fmt;
use std::ops::RangeInclusive;

use super::attributes::{self, Attributes};
use super::row::{Column, Row};
use crate::support::error::Result;

/// The getter and the setter of each of these columns.
macro_rules! columns {
    ($($(#[$doc:meta])* $column:ident: $get:ident, $set:ident;)*) => {$(
        $(#[$doc])*
        pub fn $get(&self) -> &str {
            self.row.get(Column::$column)
        }

        #[doc = concat!("Sets [`Self::", stringify!($get), "`], if CoNLL-U allows the value there.")]
        pub fn $set(&mut self, value: &str) -> Result<()> {
            self.row.try_set(Column::$column, value)
        }
    )*};
}

/// The methods that read and change FEATS or MISC by name.
macro_rules! attributes {
    ($($(#[$doc:meta])* $column:ident: $get:ident, $set:ident, $remove:ident;)*) => {$(
        $(#[$doc])*
        pub fn $get(&self) -> Attributes<'_> {
            Attributes::new(self.row.get(Column::$column))
        }

        #[doc = concat!("Adds or changes one of [`Self::", stringify!($get), "`].")]
        pub fn $set(&mut self, name: &str, value: &str) -> Result<()> {
            attributes::try_set(&mut self.row, Column::$column, name, value)
        }

        #[doc = concat!("Removes one of [`Self::", stringify!($get), "`], if it is there.")]
        pub fn $remove(&mut self, name: &str) {
            self.row.set(Column::$column, &[&self.$get().without(name)]);
        }
    )*};
}

/// A syntactic word. A blank column reads `_`. Displaying it writes its line.
///
/// Its head is set through its sentence, by [`Sentence::set_head`](crate::Sentence::set_head).
#[derive(Clone, Debug)]
pub struct Word {
    pub(super) row: Row,
}

impl Word {
    /// Its position in the sentence, from 1.
    pub fn id(&self) -> usize {
        self.row.get(Column::Id).parse().expect("the reader checked it")
    }

    /// The head's position from 1, 0 for the root, or `None` if the column is blank.
    pub fn head(&self) -> Option<usize> {
        self.row.get(Column::Head).parse().ok()
    }

    columns! {
        /// The word as it stands in the text.
        Form: form, set_form;
        /// The lemma.
        Lemma: lemma, set_lemma;
        /// The universal part-of-speech tag.
        Upos: upos, set_upos;
        /// The treebank's own part-of-speech tag.
        Xpos: xpos, set_xpos;
        /// The morphological features, as one text.
        Feats: feats, set_feats;
        /// The relation to the head.
        Deprel: deprel, set_deprel;
        /// The enhanced dependencies.
        Deps: deps, set_deps;
        /// Any other annotation, as one text.
        Misc: misc, set_misc;
    }

    attributes! {
        /// The morphological features. A new one takes its place in alphabetical order.
        Feats: features, set_feature, remove_feature;
        /// The attributes in MISC. A new one comes last.
        Misc: misc_attributes, set_misc_attribute, remove_misc_attribute;
    }

    pub(crate) fn line(&self) -> &str {
        self.row.text()
    }

    pub(crate) fn column(&self, column: Column) -> &str {
        self.row.get(column)
    }

    pub(crate) fn has(&self, column: Column) -> bool {
        self.column(column) != "_"
    }

    /// Sets a value unchecked. Like those of the setters below, it must come from a treebank
    /// or a model, which hold only values that fit a column.
    pub(crate) fn set(&mut self, column: Column, value: &str) {
        self.row.set(column, &[value]);
    }

    /// Sets UPOS, XPOS and FEATS.
    pub(crate) fn set_tags(&mut self, tags: [&str; 3]) {
        self.row.set(Column::Upos, &tags);
    }

    /// Sets those of UPOS, XPOS and FEATS that are blank.
    pub(crate) fn fill_tags(&mut self, tags: [&str; 3]) {
        for (column, value) in Column::TAGS.into_iter().zip(tags) {
            if !self.has(column) {
                self.set(column, value);
            }
        }
    }

    /// Sets HEAD and DEPREL, and clears DEPS, which went with the old arc.
    pub(crate) fn set_arc(&mut self, head: &str, label: &str) {
        self.row.set(Column::Head, &[head, label, "_"]);
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.row.text())
    }
}

/// A token of the text that stands for several words, as French _du_ does for _de le_.
#[derive(Clone, Debug)]
pub struct MultiwordToken {
    pub(super) row: Row,
}

impl MultiwordToken {
    /// The positions of its words, from 1.
    pub fn words(&self) -> RangeInclusive<usize> {
        let (first, last) = id_parts(&self.row, '-');
        first..=last
    }

    pub(crate) fn line(&self) -> &str {
        self.row.text()
    }

    columns! {
        /// The token as it stands in the text.
        Form: form, set_form;
        /// Any other annotation, as one text.
        Misc: misc, set_misc;
    }

    attributes! {
        /// The attributes in MISC. A new one comes last.
        Misc: misc_attributes, set_misc_attribute, remove_misc_attribute;
    }
}

/// An elided word, which only the enhanced graph has. It is never trained on or scored.
#[derive(Clone, Debug)]
pub struct EmptyNode {
    pub(super) row: Row,
}

impl EmptyNode {
    /// The word that it follows, and its number among the nodes there: `(8, 1)` for `8.1`.
    pub fn id(&self) -> (usize, usize) {
        id_parts(&self.row, '.')
    }

    pub(crate) fn line(&self) -> &str {
        self.row.text()
    }

    columns! {
        /// The word that was left out.
        Form: form, set_form;
        /// The lemma.
        Lemma: lemma, set_lemma;
        /// The universal part-of-speech tag.
        Upos: upos, set_upos;
        /// The treebank's own part-of-speech tag.
        Xpos: xpos, set_xpos;
        /// The morphological features, as one text.
        Feats: feats, set_feats;
        /// The enhanced dependencies.
        Deps: deps, set_deps;
        /// Any other annotation, as one text.
        Misc: misc, set_misc;
    }

    attributes! {
        /// The morphological features. A new one takes its place in alphabetical order.
        Feats: features, set_feature, remove_feature;
        /// The attributes in MISC. A new one comes last.
        Misc: misc_attributes, set_misc_attribute, remove_misc_attribute;
    }
}

fn id_parts(row: &Row, separator: char) -> (usize, usize) {
    let parts = row.get(Column::Id).split_once(separator);
    let numbers = parts.and_then(|(left, right)| left.parse().ok().zip(right.parse().ok()));
    numbers.expect("the reader checked it")
}
