//! Reading a file of any size as its bytes come, for parsing. It may hold columns or plain text.

use std::collections::VecDeque;

use super::blocks::Blocks;
use super::content::Content;
use super::decoding::Decoder;
use super::detection::{ColumnGuess, TELLING_BYTES, is_named_conllu};
use super::diagnostic::Line;
use super::reader::{FORMAT, Holding, Reader};
use super::report::{Diagnostics, Report};
use super::unpacking::Unpacker;
use crate::support::error::{Error, Result};
use crate::treebank::sentence::Sentence;

/// What has been read of a file.
pub(crate) enum FilePart {
    /// Plain text, cut anywhere.
    Text(String),
    Sentences(Vec<Sentence>),
    /// The end of plain text.
    EndOfText,
    /// The end of columns.
    Report(Report),
}

pub(crate) struct StreamedFile {
    pub(crate) name: String,
    /// What its columns are read for.
    content: Content,
    skips_faulty: bool,
    unpacker: Unpacker,
    decoder: Decoder,
    blocks: Blocks,
    state: State,
    /// Present if only its content says that it is in columns.
    guess: Option<ColumnGuess>,
    parts: VecDeque<FilePart>,
}

enum State {
    /// Its first lines will tell text from columns.
    Undecided,
    Text,
    Columns(Box<Reader>),
    /// Damage to a packed file shows only at its end, and would explain this fault.
    Doubted(Error),
    Failed(Error),
    Finished,
}

impl StreamedFile {
    /// Without `is_in_columns`, the name or the content tells.
    pub(crate) fn new(
        name: &str,
        is_in_columns: Option<bool>,
        content: Content,
        skips_faulty: bool,
    ) -> Self {
        let state = match is_in_columns.or(is_named_conllu(name).then_some(true)) {
            Some(is_in_columns) => State::reading(name, is_in_columns, content),
            None => State::Undecided,
        };
        Self {
            name: name.into(),
            content,
            skips_faulty,
            unpacker: Unpacker::new(),
            decoder: Decoder::default(),
            blocks: Blocks::default(),
            state,
            guess: None,
            parts: VecDeque::new(),
        }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) {
        self.unpacker.push(bytes);
    }

    /// Says that the last byte has been pushed.
    pub(crate) fn close(&mut self) {
        self.unpacker.close();
    }

    /// Ends the reading with an error that names the file, and returns it.
    pub(crate) fn refuse(&mut self, cause: &str) -> Error {
        let error = Error::Data(format!("{}: {cause}", self.name));
        self.parts.clear();
        self.state = State::Failed(error.clone());
        error
    }

    /// The next part, or `None` until more is pushed. A fault comes after the parts before it.
    pub(crate) fn next_part(&mut self) -> Result<Option<FilePart>> {
        while self.parts.is_empty() {
            match &self.state {
                State::Failed(error) => return Err(error.clone()),
                State::Finished => break,
                _ => {}
            }
            match (self.unpacker.next_piece(), &self.state) {
                (Ok(None), _) => break,
                (Err(cause), _) => {
                    self.state = State::Failed(Line::WHOLE_FILE.error(cause).into_error(&self.name))
                }
                (Ok(Some(piece)), State::Doubted(error)) if piece.is_empty() => {
                    self.state = State::Failed(error.clone())
                }
                (Ok(Some(_)), State::Doubted(_)) => {}
                (Ok(Some(piece)), _) => {
                    if let Err(error) = self.read(&piece) {
                        let is_packed = self.unpacker.is_packed();
                        self.state = if is_packed { State::Doubted } else { State::Failed }(error);
                    }
                }
            }
        }
        Ok(self.parts.pop_front())
    }

    /// Takes the next piece of the content, which is empty at the end.
    fn read(&mut self, piece: &[u8]) -> Result<()> {
        let fault = self.decoder.decode(piece, piece.is_empty(), &mut self.blocks.text).err();
        let is_all = piece.is_empty() && fault.is_none();
        if let State::Undecided = self.state {
            if self.blocks.text.len() <= TELLING_BYTES && !is_all && fault.is_none() {
                return Ok(());
            }
            self.guess = ColumnGuess::of(&self.blocks.text);
            self.state = State::reading(&self.name, self.guess.is_some(), self.content);
        }
        let format = if let State::Text = self.state {
            self.parts.push_back(FilePart::Text(std::mem::take(&mut self.blocks.text)));
            self.parts.extend(is_all.then_some(FilePart::EndOfText));
            "text"
        } else {
            self.read_columns(is_all).map_err(|error| match self.guess {
                Some(guess) => guess.explain(error),
                None => error,
            })?;
            FORMAT
        };
        if is_all {
            self.state = State::Finished;
        }
        fault.map_or(Ok(()), |fault| Err(fault.for_format(format).into_error(&self.name)))
    }

    /// A block with a fault gives no sentences, so neither does a small file with one.
    fn read_columns(&mut self, is_all: bool) -> Result<()> {
        let State::Columns(reader) = &mut self.state else { return Ok(()) };
        let first_fault =
            |it: &Reader| it.diagnostics.first_skipped().filter(|_| !self.skips_faulty);
        let mut must_stop = false;
        while !must_stop && let Some(block) = self.blocks.next(is_all) {
            reader.read_block(block).map_err(|fault| fault.into_error(&self.name))?;
            match first_fault(reader) {
                // The next sentence may add a hint to the error.
                Some(at) => must_stop = reader.sound + reader.diagnostics.skipped() > at + 1,
                None if is_all && self.blocks.text.is_empty() => {}
                None => {
                    let settled = reader.sentences.len().saturating_sub(1);
                    let sentences = reader.sentences.drain(..settled).collect();
                    self.parts.push_back(FilePart::Sentences(sentences));
                }
            }
        }
        if is_all || must_stop {
            let diagnostics = reader.finish(self.decoder.first_return.take());
            let report =
                diagnostics.unwrap_or_else(Diagnostics::of).report(reader.sound, reader.words);
            let verdict =
                if self.skips_faulty { Report::to_result_skipping } else { Report::to_result };
            verdict(&report, &self.name)?;
            let sentences = std::mem::take(&mut reader.sentences);
            self.parts.extend([FilePart::Sentences(sentences), FilePart::Report(report)]);
        }
        Ok(())
    }
}

impl State {
    fn reading(name: &str, is_in_columns: bool, content: Content) -> Self {
        let columns = || Reader::new(name, content, Holding::Sentence).into();
        if is_in_columns { Self::Columns(columns()) } else { Self::Text }
    }
}
