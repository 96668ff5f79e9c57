//! Gathers diagnostics, and keeps them few however odd the file is.

use super::Treebank;
use super::diagnostic::{Diagnostic, Line, Report};
use super::limits::{MOST_LISTED_ERRORS, MOST_LISTED_WARNINGS};
use super::sentence_builder::SPLIT_HINT;

#[derive(Default)]
pub(super) struct Remarks {
    /// The first warning of each kind, and the number of all.
    warnings: Vec<(Diagnostic, usize)>,
    /// The warnings that name each of their lines.
    listed: Vec<Diagnostic>,
    errors: Vec<Diagnostic>,
    /// The positions of the sentences with an error, from 0.
    gaps: Vec<usize>,
}

impl Remarks {
    /// A fault of the whole file.
    pub(super) fn of(error: Diagnostic) -> Self {
        Self { errors: vec![error], ..Self::default() }
    }

    /// Warnings with the same message are one kind.
    #[cold]
    pub(super) fn warn(&mut self, line: Line, message: &str) {
        match self.warnings.iter_mut().find(|(first, _)| first.message == message) {
            Some((_, count)) => *count += 1,
            None => self.warnings.push((line.warning(message), 1)),
        }
    }

    /// For a fault that the user will want to correct line by line.
    pub(super) fn warn_of_each(&mut self, line: Line, message: &str) {
        if self.listed.len() < MOST_LISTED_WARNINGS {
            self.listed.push(line.warning(message));
        } else {
            self.warn(line, message);
        }
    }

    /// Takes the error for which a sentence is left out, after so many sound ones.
    pub(super) fn skip(&mut self, sound: usize, error: Diagnostic) {
        let position = sound + self.gaps.len();
        // The first half of a split sentence is told first, and so needs the hint too.
        if error.message.ends_with(SPLIT_HINT)
            && self.gaps.last().is_some_and(|&last| last + 1 == position)
            && let Some(half) = self.errors.get_mut(self.gaps.len() - 1)
            && half.message.contains("but the last word is")
        {
            half.message += SPLIT_HINT;
        }
        self.gaps.push(position);
        if self.gaps.len() <= MOST_LISTED_ERRORS {
            self.errors.push(error);
        } else {
            let line = Line { number: error.line, text: &error.text };
            self.warn(line, "the errors from here on are not listed");
        }
    }

    pub(super) fn has_skipped(&self) -> bool {
        !self.gaps.is_empty()
    }

    pub(super) fn report_on(self, treebank: &Treebank) -> Report {
        let mut all = self.errors;
        let listed = self.listed.into_iter().map(|warning| (warning, 1));
        for (mut warning, count) in self.warnings.into_iter().chain(listed) {
            if count > 1 {
                warning.message += &format!(" ({count} times in the file)");
            }
            all.insert(all.partition_point(|other| other.line <= warning.line), warning);
        }
        let (sentences, words) = (treebank.sentences.len(), treebank.word_count());
        Report { sentences, words, skipped: self.gaps.len(), diagnostics: all, gaps: self.gaps }
    }
}
