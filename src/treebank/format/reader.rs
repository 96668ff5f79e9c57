//! Reading columns, line by line. A faulty sentence is left out and reported, and the reading goes
//! on, unless the fault is one of the whole file.

use super::annotation::blank_throughout;
use super::blocks::Text;
use super::content::Content;
use super::decoding::NotText;
use super::diagnostic::{Diagnostic, Line, OwnedLine};
use super::layout::Layout;
use super::named_columns::NamedColumns;
use super::report::Diagnostics;
use super::sentence_builder::SentenceBuilder;
use super::spreadsheet::Spreadsheet;
use super::unsupported;
use crate::treebank::comment::Comment;
use crate::treebank::limits::MOST_LINES;
use crate::treebank::row::Column;
use crate::treebank::sentence::{OtherLine, Sentence};

pub(super) const FORMAT: &str = "CoNLL-U";

/// How much must be in memory at once, and so falls under the limit on lines.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holding {
    File,
    /// The caller takes the sentences as they come.
    Sentence,
}

pub(super) struct Reader {
    content: Content,
    holding: Holding,
    spreadsheet: Option<Spreadsheet>,
    /// The first block with a quote decides whether quotes are a spreadsheet's.
    has_seen_quotes: bool,
    layout: Layout,
    has_named_columns: bool,
    /// What the file seems to be, in case none of it can be read.
    other_format: Option<Diagnostic>,
    builder: SentenceBuilder,
    /// Comments that wait for their sentence.
    comments: Vec<OwnedLine>,
    last_line: OwnedLine,
    /// Of those that are not blank.
    held_lines: usize,
    first_word: Option<OwnedLine>,
    has_forms: bool,
    /// The sound sentences that have not been taken. Comments at the end of the file join the last.
    pub(super) sentences: Vec<Sentence>,
    /// The number of all sound sentences so far.
    pub(super) sound: usize,
    /// The number of words in them.
    pub(super) words: usize,
    pub(super) diagnostics: Diagnostics,
}

impl Reader {
    pub(super) fn new(name: &str, content: Content, holding: Holding) -> Self {
        Self {
            content,
            holding,
            spreadsheet: None,
            has_seen_quotes: false,
            layout: Layout::default(),
            has_named_columns: false,
            other_format: None,
            builder: SentenceBuilder::new(name.into(), content),
            comments: Vec::new(),
            last_line: OwnedLine::default(),
            held_lines: 0,
            first_word: None,
            has_forms: false,
            sentences: Vec::new(),
            sound: 0,
            words: 0,
            diagnostics: Diagnostics::default(),
        }
    }

    /// Reads the next block. The first decides the layout.
    pub(super) fn read_block(&mut self, mut block: Text) -> Result<(), Diagnostic> {
        let is_first = block.lines_before == 0;
        if is_first {
            self.spreadsheet = Spreadsheet::of(&block);
        } else if self.spreadsheet.is_none() && !self.has_seen_quotes {
            self.spreadsheet = Spreadsheet::by_quotes(&block);
        }
        self.has_seen_quotes = self.has_seen_quotes || block.content.contains('"');
        if let Some(spreadsheet) = self.spreadsheet {
            block = spreadsheet.undo(&block);
        }
        if is_first {
            self.layout = Layout::of(&block, self.content);
        }
        for line in block.lines() {
            self.read_line(line)?;
            self.count_line(line)?;
        }
        if is_first && self.sound == 0 {
            // UTF-16 without its mark, and archives, can pass for UTF-8.
            self.other_format = match block.lines().find(|line| line.text.contains('\0')) {
                Some(line) => Some(NotText::Encoding(line.into()).for_format(FORMAT)),
                None => unsupported::text_format(&block).filter(|_| !self.has_named_columns),
            };
        }
        Ok(())
    }

    fn count_line(&mut self, line: Line) -> Result<(), Diagnostic> {
        self.held_lines += usize::from(!self.last_line.text.is_empty());
        if self.held_lines <= MOST_LINES {
            return Ok(());
        }
        let most = MOST_LINES / 1_000_000;
        Err(line.error(match self.holding {
            Holding::File => format!("a file may have {most} million lines at most: split it"),
            Holding::Sentence => format!("no sentence has ended in {most} million lines"),
        }))
    }

    /// Fails only on a line without which no later one can be read.
    #[inline(never)]
    fn read_line(&mut self, mut typed: Line) -> Result<(), Diagnostic> {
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
            self.comments.push(line.into());
        } else {
            self.keep_comments("a comment stands inside a sentence");
            self.builder.read(line, &self.layout, &mut self.diagnostics);
        }
        self.last_line.set(line);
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

    fn read_blank_line(&mut self, line: Line) {
        if self.builder.is_open() {
            self.close_sentence();
        } else if self.last_line.text.is_empty() {
            self.diagnostics.warn(line, "an extra blank line is ignored");
        } else {
            self.diagnostics.warn(
                self.last_line.as_line(),
                "a blank line follows this comment, instead of a word",
            );
        }
    }

    fn keep_comments(&mut self, if_open: &str) {
        let Some(first) = self.comments.first() else { return };
        if self.builder.is_open() {
            self.diagnostics.warn(first.as_line(), if_open);
        }
        self.comments.drain(..).for_each(|comment| self.builder.read_comment(comment.as_line()));
    }

    fn close_sentence(&mut self) {
        self.keep_comments("a comment follows the sentence's last word");
        if self.holding == Holding::Sentence {
            self.held_lines = 0;
        }
        match self.builder.finish(&mut self.diagnostics) {
            Ok(sentence) => {
                self.first_word.get_or_insert_with(|| sentence.words[0].row.as_line().into());
                self.has_forms = self.has_forms || sentence.has_any(Column::Form);
                self.sound += 1;
                self.words += sentence.words.len();
                self.sentences.push(sentence);
            }
            Err(error) => self.diagnostics.skip(self.sound, error),
        }
    }

    /// Ends the last sentence, and gives up the diagnostics. Fails if the file is in another format.
    pub(super) fn finish(
        &mut self,
        first_return: Option<OwnedLine>,
    ) -> Result<Diagnostics, Diagnostic> {
        self.close_file();
        if self.sound == 0
            && self.diagnostics.skipped() > 0
            && let Some(error) = self.other_format.take()
        {
            return Err(error);
        }
        let mut diagnostics = std::mem::take(&mut self.diagnostics);
        if let Some(line) = first_return {
            diagnostics.warn(line.as_line(), "lines end in a carriage return, which is ignored");
        }
        match &self.first_word {
            Some(first) => {
                self.warnings().iter().for_each(|it| diagnostics.warn(first.as_line(), it));
            }
            None if diagnostics.skipped() == 0 => diagnostics.warn_of_emptiness(),
            None => {}
        }
        Ok(diagnostics)
    }

    fn close_file(&mut self) {
        if self.builder.is_open() {
            let sound = self.sound;
            self.close_sentence();
            if self.sound > sound {
                let doubt = "no blank line follows the last sentence: is the file cut short?";
                self.diagnostics.warn(self.last_line.as_line(), doubt);
            }
        }
        if let Some(comment) = self.comments.first() {
            self.diagnostics.warn(comment.as_line(), "no sentence follows this comment");
        }
        if let Some(last) = self.sentences.last_mut() {
            let words_before = last.words.len();
            let kept = |line: OwnedLine| {
                (words_before, OtherLine::Comment(Comment { line: line.text.into() }))
            };
            last.other_lines.extend(self.comments.drain(..).map(kept));
        }
    }

    /// Those on the file as a whole.
    fn warnings(&self) -> Vec<String> {
        let mut warnings = self.layout.warnings();
        warnings.extend(self.spreadsheet.map(|spreadsheet| spreadsheet.warning().into()));
        if self.content != Content::Output && !self.has_forms {
            let loss =
                "no tagger can learn from it or tag it, and parsers have only its tags to go by";
            warnings.push(blank_throughout(Column::Form, loss));
        }
        warnings
    }
}
