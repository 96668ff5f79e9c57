//! What an unfinished treebank has of tags and trees, and what it lacks.

use super::corpus::Treebank;
use super::row::Column;
use super::sentence::Sentence;
use crate::support::error::{Error, Result};

/// Taggers learn UPOS if one sentence has it for so many that have XPOS.
const UPOS_SHARE: usize = 10;

impl Sentence {
    pub(crate) fn has_all(&self, column: Column) -> bool {
        self.words.iter().all(|word| word.has(column))
    }

    pub(crate) fn has_any(&self, column: Column) -> bool {
        self.words.iter().any(|word| word.has(column))
    }
}

impl Treebank {
    pub(crate) fn has_any(&self, column: Column) -> bool {
        self.sentences.iter().any(|sentence| sentence.has_any(column))
    }

    /// Fails, with this consequence, if there are words and the column is blank on all of them.
    pub(crate) fn require(&self, column: Column, consequence: &str) -> Result<()> {
        match self.sentences.first() {
            Some(first) if !self.has_any(column) => {
                let cause = format!("{} is blank on every word, so {consequence}", column.name());
                Err(first.error_at(&first.words[0], cause))
            }
            _ => Ok(()),
        }
    }

    /// The error for a treebank in which no sentence has this column on every word.
    pub(crate) fn nothing_whole(&self, column: Column, consequence: &str) -> Error {
        let cause = format!("{} is blank here, and somewhere in every sentence", column.name());
        let mut blanks = self.sentences.iter().filter_map(|sentence| {
            let word = sentence.words.iter().find(|word| !word.has(column))?;
            Some(sentence.error_at(word, format!("{cause}, so {consequence}")))
        });
        self.require(column, consequence)
            .err()
            .or_else(|| blanks.next())
            .unwrap_or_else(|| Error::Data("there are no sentences to train on".into()))
    }

    /// The column that holds the part of speech: UPOS, unless hardly any sentence has it beside XPOS.
    pub(crate) fn tag_column(&self) -> Column {
        let with_upos = self.sentences.iter().filter(|it| it.has_all(Column::Upos)).count();
        let with_xpos = self.sentences.iter().filter(|it| it.has_any(Column::Xpos)).count();
        if with_upos * UPOS_SHARE < with_xpos { Column::Xpos } else { Column::Upos }
    }

    /// The sentences that have a head on one word or more.
    pub(crate) fn with_any_head(&self) -> Self {
        self.sentences.iter().filter(|sentence| sentence.has_any(Column::Head)).cloned().collect()
    }

    /// A note, if a stage cannot learn from some of these training sentences.
    pub(crate) fn left_out_note(
        &self,
        left_out: &[&Sentence],
        stage: &str,
        cause: &str,
    ) -> Option<String> {
        let (first, count, all) = (left_out.first()?, left_out.len(), self.sentences.len());
        let place = first.place_of(&first.words[0]);
        Some(format!(
            "The {stage} leaves out {count} of the {all} training sentences, in which {cause}. The \
             first is at {place}."
        ))
    }

    /// A note, if some words of this gold data lack what a score needs. `name` is that of its role,
    /// and `tags` the column on which taggers are scored.
    pub(crate) fn gaps_note(&self, name: &str, tags: Column) -> Option<String> {
        let count = |columns: &[Column]| {
            self.all_words().filter(|word| columns.iter().all(|&column| word.has(column))).count()
        };
        let (words, tags) = (self.word_count(), count(&[tags]));
        let (heads, labels) = (count(&[Column::Head]), count(&[Column::Head, Column::Deprel]));
        (tags.min(labels) < words).then(|| {
            format!(
                "Of the {words} {name} words, {tags} have a tag, {heads} a head, and {labels} a head \
                 and a label. Each score counts only the words that have gold for it."
            )
        })
    }
}
