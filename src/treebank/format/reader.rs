//! Reading a treebank, line by line. A faulty sentence is left out and reported, and the reading
//! goes on. A fault of the whole file leaves no sentences.

use super::annotation::check_annotation;
use super::content::Content;
use super::decoding::{Text, decode, not_text};
use super::diagnostic::{Diagnostic, Line};
use super::layout::Layout;
use super::named_columns::NamedColumns;
use super::report::{Diagnostics, Report};
use super::sentence_builder::SentenceBuilder;
use super::spreadsheet::Spreadsheet;
use super::unsupported;
use crate::support::error::Error;
use crate::treebank::comment::Comment;
use crate::treebank::corpus::Treebank;
use crate::treebank::limits::{self, MOST_LINES};
use crate::treebank::sentence::{OtherLine, Sentence};

const FORMAT: &str = "CoNLL-U";

impl Treebank {
    /// The most bytes that a file may hold, packed or unpacked.
    pub const LARGEST_FILE: usize = limits::LARGEST_FILE;

    /// Reads a CoNLL-U file, or fails on its first error. `name` appears in messages.
    ///
    /// CoNLL-U Plus, CoNLL-X and CoNLL-2009 are read too, and any of them may be packed with gzip.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (treebank, report) = Self::read_leniently(name, bytes);
        report.to_result(name).map(|()| treebank)
    }

    /// Reads an outside parser's output, or fails on its first error.
    ///
    /// Heads may form cycles. Such sentences can be scored and can vote, but training refuses them.
    pub fn read_output(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (treebank, report) = Self::read_as(name, bytes, Content::Output);
        report.to_result(name).map(|()| treebank)
    }

    /// Reads the sound sentences of a CoNLL-U file, and reports on all of them.
    pub fn read_leniently(name: &str, bytes: &[u8]) -> (Self, Report) {
        Self::read_as(name, bytes, Content::Annotation)
    }

    /// Like [`Self::read_leniently`], for any content.
    pub fn read_as(name: &str, bytes: &[u8], content: Content) -> (Self, Report) {
        let read = decode(bytes, FORMAT).and_then(|text| read_text(name, &text, content));
        let (treebank, diagnostics) =
            read.unwrap_or_else(|error| (Self::default(), Diagnostics::of(error)));
        let report = diagnostics.report_on(&treebank);
        (treebank, report)
    }
}

fn read_text(
    name: &str,
    text: &Text,
    content: Content,
) -> Result<(Treebank, Diagnostics), Diagnostic> {
    let spreadsheet = Spreadsheet::of(text);
    let undone = spreadsheet.map(|spreadsheet| spreadsheet.undo(text));
    let text = undone.as_ref().unwrap_or(text);
    let mut reader = Reader {
        builder: SentenceBuilder::new(name.into(), content),
        layout: Layout::of(text, content),
        has_named_columns: false,
        sentences: Vec::new(),
        diagnostics: Diagnostics::default(),
        comments: Vec::new(),
        last_line: Line::WHOLE_FILE,
    };
    let mut filled = 0;
    for line in text.lines() {
        reader.read_line(line)?;
        filled += usize::from(!reader.last_line.text.is_empty());
        if filled > MOST_LINES {
            let most = MOST_LINES / 1_000_000;
            return Err(
                line.error(format!("a file may have {most} million lines at most: split it"))
            );
        }
    }
    let (warnings, has_named_columns) = (reader.layout.warnings(), reader.has_named_columns);
    let (treebank, mut diagnostics) = reader.finish();
    if treebank.sentences.is_empty() && diagnostics.has_skipped() {
        // UTF-16 without its mark, and archives, can pass for UTF-8.
        if text.content.contains('\0') {
            return Err(not_text(text, '\0', FORMAT));
        }
        if let Some(error) = unsupported::text_format(text).filter(|_| !has_named_columns) {
            return Err(error);
        }
    }
    if let Some(line) = text.first_return.and_then(|number| text.lines().nth(number - 1)) {
        diagnostics.warn(line, "lines end in a carriage return, which is ignored");
    }
    match treebank.all_words().next() {
        Some(first) => {
            let all = warnings
                .iter()
                .map(String::as_str)
                .chain(spreadsheet.map(|spreadsheet| spreadsheet.warning()));
            all.for_each(|warning| diagnostics.warn(first.row.as_line(), warning));
        }
        None if !diagnostics.has_skipped() => {
            diagnostics.warn(Line::WHOLE_FILE, "the file has no sentences")
        }
        None => {}
    }
    check_annotation(&treebank, content, &mut diagnostics);
    Ok((treebank, diagnostics))
}

struct Reader<'a> {
    builder: SentenceBuilder<'a>,
    layout: Layout,
    has_named_columns: bool,
    sentences: Vec<Sentence>,
    diagnostics: Diagnostics,
    /// Comments that wait for their sentence.
    comments: Vec<Line<'a>>,
    last_line: Line<'a>,
}

impl<'a> Reader<'a> {
    /// Fails only on a line without which no later one can be read.
    #[inline(never)]
    fn read_line(&mut self, mut typed: Line<'a>) -> Result<(), Diagnostic> {
        if self.layout.is_spaced {
            typed.text = typed.text.trim_start();
        }
        if self.read_column_names(typed.trimmed())? {
            return Ok(());
        }
        let line = self.layout.trimmed(typed);
        if line.text.len() < typed.text.len() {
            self.diagnostics.warn(typed, "the line ends in white space, which is ignored");
        }
        if line.text.is_empty() {
            self.read_blank_line(line);
        } else if self.layout.is_comment(line.text) {
            self.comments.push(line);
        } else {
            self.keep_comments("a comment stands inside a sentence");
            self.builder.read(line, &self.layout, &mut self.diagnostics);
        }
        self.last_line = line;
        Ok(())
    }

    /// Follows a line that names the columns, wherever it stands, since files get joined. Returns
    /// whether the line is used up: it is, unless it is a comment that is true of the output too.
    fn read_column_names(&mut self, line: Line) -> Result<bool, Diagnostic> {
        let header = NamedColumns::of_header(line.text);
        let is_header = header.is_some();
        let Some(named) = header.or_else(|| NamedColumns::declared_in(line.text)) else {
            return Ok(false);
        };
        let named = named.map_err(|cause| line.error(cause))?;
        if self.builder.is_open() {
            self.close_sentence();
        }
        if is_header {
            self.diagnostics.warn(line, "this header row names the columns, and is not a word");
        }
        let is_used_up = is_header || !named.are_standard();
        if !is_header || self.layout.follows_headers() {
            named.warning().iter().for_each(|warning| self.diagnostics.warn(line, warning));
            self.layout.adopt(named);
        }
        self.has_named_columns = true;
        Ok(is_used_up)
    }

    fn read_blank_line(&mut self, line: Line<'a>) {
        if self.builder.is_open() {
            self.close_sentence();
        } else if self.last_line.text.is_empty() {
            self.diagnostics.warn(line, "an extra blank line is ignored");
        } else {
            self.diagnostics
                .warn(self.last_line, "a blank line follows this comment, instead of a word");
        }
    }

    fn keep_comments(&mut self, if_open: &str) {
        let Some(&first) = self.comments.first() else { return };
        if self.builder.is_open() {
            self.diagnostics.warn(first, if_open);
        }
        self.comments.drain(..).for_each(|comment| self.builder.read_comment(comment));
    }

    fn close_sentence(&mut self) {
        self.keep_comments("a comment follows the sentence's last word");
        match self.builder.finish(&mut self.diagnostics) {
            Ok(sentence) => self.sentences.push(sentence),
            Err(error) => self.diagnostics.skip(self.sentences.len(), error),
        }
    }

    fn finish(mut self) -> (Treebank, Diagnostics) {
        if self.builder.is_open() {
            let sound = self.sentences.len();
            self.close_sentence();
            if self.sentences.len() > sound {
                let doubt = "no blank line follows the last sentence: is the file cut short?";
                self.diagnostics.warn(self.last_line, doubt);
            }
        }
        if let Some(&comment) = self.comments.first() {
            self.diagnostics.warn(comment, "no sentence follows this comment");
        }
        if let Some(last) = self.sentences.last_mut() {
            let words_before = last.words.len();
            let kept = |line: &Line| {
                (words_before, OtherLine::Comment(Comment { line: line.text.into() }))
            };
            last.other_lines.extend(self.comments.iter().map(kept));
        }
        (Treebank { sentences: self.sentences }, self.diagnostics)
    }
}
