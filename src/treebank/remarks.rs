//! Gathers diagnostics, and keeps them few however odd the file is.

use super::Treebank;
use super::diagnostic::{Diagnostic, Line, Report};
use super::limits::MOST_LISTED_ERRORS;

#[derive(Default)]
pub(super) struct Remarks {
    /// The first warning of each kind, and the number of all.
    warnings: Vec<(Diagnostic, usize)>,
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

    /// Takes the error for which a sentence is left out, after so many sound ones.
    pub(super) fn skip(&mut self, sound: usize, error: Diagnostic) {
        self.gaps.push(sound + self.gaps.len());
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
        for (mut warning, count) in self.warnings {
            if count > 1 {
                warning.message += &format!(" ({count} times in the file)");
            }
            all.insert(all.partition_point(|other| other.line <= warning.line), warning);
        }
        let (sentences, words) = (treebank.sentences.len(), treebank.word_count());
        Report { sentences, words, skipped: self.gaps.len(), diagnostics: all, gaps: self.gaps }
    }
}
