//! Gathers diagnostics, and keeps them few however odd the file is.

use super::diagnostic::{Diagnostic, Line};
use super::limits::MOST_LISTED_ERRORS;

#[derive(Default)]
pub(super) struct Remarks {
    /// The first warning of each kind, and the number of all.
    warnings: Vec<(Diagnostic, usize)>,
    errors: Vec<Diagnostic>,
    /// The number of sentences with an error.
    pub(super) skipped: usize,
}

impl Remarks {
    /// Warnings with the same message are one kind.
    #[cold]
    pub(super) fn warn(&mut self, line: Line, message: &str) {
        match self.warnings.iter_mut().find(|(first, _)| first.message == message) {
            Some((_, count)) => *count += 1,
            None => self.warnings.push((line.warning(message), 1)),
        }
    }

    /// Takes the error for which a sentence is left out.
    pub(super) fn skip(&mut self, error: Diagnostic) {
        self.skipped += 1;
        if self.skipped <= MOST_LISTED_ERRORS {
            self.errors.push(error);
        } else {
            let line = Line { number: error.line, text: &error.text };
            self.warn(line, "the errors from here on are not listed");
        }
    }

    /// All diagnostics, in order of line.
    pub(super) fn finish(self) -> Vec<Diagnostic> {
        let mut all = self.errors;
        for (mut warning, count) in self.warnings {
            if count > 1 {
                warning.message += &format!(" ({count} times in the file)");
            }
            all.insert(all.partition_point(|other| other.line <= warning.line), warning);
        }
        all
    }
}
