//! The marks by which a file tells a parser's guesses from a person's annotation.
//!
//! `Unchecked=UPOS,HEAD` in MISC names a word's columns that nobody has set or approved. The comment
//! `annotation_status` stands on a sentence until it is approved. Both are in users' files, so their
//! spelling never changes.

use super::row::Column;
use super::sentence::Sentence;
use super::word::Word;

pub(crate) const UNCHECKED: &str = "Unchecked";

pub(crate) const STATUS: &str = "annotation_status";
/// The status of text that nobody has touched.
pub(crate) const RAW: &str = "raw";
/// The status of a sentence that is being annotated.
pub(crate) const DRAFT: &str = "draft";

impl Column {
    /// Those that a model predicts.
    pub(crate) const GUESSABLE: [Self; 6] =
        [Self::Lemma, Self::Upos, Self::Xpos, Self::Feats, Self::Head, Self::Deprel];
}

impl Word {
    /// The columns in which any value is only a guess.
    pub(crate) fn unchecked(&self) -> Vec<Column> {
        let Some(names) = self.misc_attributes().get(UNCHECKED) else { return Vec::new() };
        let is_named = |column: &Column| names.split(',').any(|name| name == column.name());
        Column::GUESSABLE.into_iter().filter(is_named).collect()
    }

    /// Adds these columns to those that hold guesses.
    pub(crate) fn mark_unchecked(&mut self, columns: &[Column]) {
        let old = self.unchecked();
        let marked = Column::GUESSABLE.iter().filter(|it| old.contains(it) || columns.contains(it));
        let names = Vec::from_iter(marked.map(|column| column.name())).join(",");
        if !names.is_empty() {
            self.set(Column::Misc, &self.misc_attributes().with(Column::Misc, UNCHECKED, &names));
        }
    }

    /// Blanks the guesses, and returns whether there were any.
    pub(super) fn forget_guesses(&mut self) -> bool {
        if !self.misc().contains(UNCHECKED) {
            return false;
        }
        let mut guessed = self.unchecked();
        guessed.retain(|&column| self.has(column));
        guessed.iter().for_each(|&column| self.set(column, "_"));
        !guessed.is_empty()
    }
}

impl Sentence {
    /// Whether even its division into words may be a guess.
    pub(crate) fn is_unapproved(&self) -> bool {
        matches!(self.comment(STATUS), Some(RAW | DRAFT))
    }
}
