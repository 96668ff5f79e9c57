//! Lines to sentences.

use super::decoding::{Text, decode, not_text};
use super::diagnostic::{Diagnostic, Line, Report};
use super::layout::Layout;
use super::limits::MOST_LINES;
use super::remarks::Remarks;
use super::sentence::{OtherLine, Sentence};
use super::sentence_builder::SentenceBuilder;
use super::{Column, Content, Treebank};

const FORMAT: &str = "CoNLL-U";

/// Returns the sound sentences. A fault of the whole file leaves none.
pub(super) fn read(name: &str, bytes: &[u8], content: Content) -> (Treebank, Report) {
    let read = decode(bytes, FORMAT).and_then(|text| read_text(name, &text, content));
    let (treebank, remarks) =
        read.unwrap_or_else(|error| (Treebank::default(), Remarks::of(error)));
    let report = remarks.report_on(&treebank);
    (treebank, report)
}

fn read_text(name: &str, text: &Text, content: Content) -> Result<(Treebank, Remarks), Diagnostic> {
    let layout = Layout::of(text, content);
    let mut reader = Reader {
        builder: SentenceBuilder::new(name.into(), layout, content),
        is_indented: matches!(layout, Layout::Spaced),
        sentences: Vec::new(),
        remarks: Remarks::default(),
        comments: Vec::new(),
        last_line: Line::WHOLE_FILE,
    };
    let mut filled = 0;
    for line in text.lines() {
        reader.read_line(line);
        filled += usize::from(!reader.last_line.text.is_empty());
        if filled > MOST_LINES {
            let most = MOST_LINES / 1_000_000;
            return Err(
                line.error(format!("a file may have {most} million lines at most: split it"))
            );
        }
    }
    let (treebank, mut remarks) = reader.finish();
    // UTF-16 without its mark, and archives, can pass for UTF-8.
    if treebank.sentences.is_empty() && remarks.has_skipped() && text.content.contains('\0') {
        return Err(not_text(text, '\0', FORMAT));
    }
    if let Some(line) = text.first_return.and_then(|number| text.lines().nth(number - 1)) {
        remarks.warn(line, "lines end in a carriage return, which is ignored");
    }
    match treebank.all_words().next() {
        Some(first) => {
            let warnings = layout.warnings().into_iter().chain(blank_columns(&treebank, content));
            warnings.for_each(|warning| remarks.warn(first.as_line(), &warning));
        }
        None if !remarks.has_skipped() => {
            remarks.warn(Line::WHOLE_FILE, "the file has no sentences")
        }
        None => {}
    }
    Ok((treebank, remarks))
}

/// What the treebank is of no use for.
fn blank_columns(treebank: &Treebank, content: Content) -> impl Iterator<Item = String> {
    let needs = [
        (
            Column::Form,
            "no tagger can learn from it or tag it, and parsers have only its tags to go by",
        ),
        (Column::Upos, "it can neither train a tagger nor score one"),
        (Column::Head, "it can neither train a parser nor score one"),
    ];
    let needed = match content {
        Content::Annotation => needs.len(),
        Content::Text => 1,
        Content::Output => 0,
    };
    let blank = needs.into_iter().take(needed);
    let blank =
        blank.filter(|&(column, _)| treebank.all_words().all(|word| word.column(column) == "_"));
    blank.map(|(column, loss)| format!("{} is blank throughout the file, so {loss}", column.name()))
}

struct Reader<'a> {
    builder: SentenceBuilder<'a>,
    /// Whether lines may begin with white space.
    is_indented: bool,
    sentences: Vec<Sentence>,
    remarks: Remarks,
    /// Comments that wait for their sentence.
    comments: Vec<Line<'a>>,
    last_line: Line<'a>,
}

impl<'a> Reader<'a> {
    #[inline(never)]
    fn read_line(&mut self, mut typed: Line<'a>) {
        if self.is_indented {
            typed.text = typed.text.trim_start();
        }
        let line = typed.trimmed();
        if line.text.len() < typed.text.len() {
            self.remarks.warn(typed, "the line ends in white space, which is ignored");
        }
        if line.text.is_empty() {
            self.read_blank_line(line);
        } else if line.text.starts_with('#') {
            self.comments.push(line);
        } else {
            self.keep_comments("a comment stands inside a sentence");
            self.builder.read(line, &mut self.remarks);
        }
        self.last_line = line;
    }

    fn read_blank_line(&mut self, line: Line<'a>) {
        if self.builder.is_open() {
            self.close_sentence();
        } else if self.last_line.text.is_empty() {
            self.remarks.warn(line, "an extra blank line is ignored");
        } else {
            self.remarks
                .warn(self.last_line, "a blank line follows this comment, instead of a word");
        }
    }

    fn keep_comments(&mut self, if_open: &str) {
        let Some(&first) = self.comments.first() else { return };
        if self.builder.is_open() {
            self.remarks.warn(first, if_open);
        }
        self.comments.drain(..).for_each(|comment| self.builder.read_comment(comment));
    }

    fn close_sentence(&mut self) {
        self.keep_comments("a comment follows the sentence's last word");
        match self.builder.finish(&mut self.remarks) {
            Ok(sentence) => self.sentences.push(sentence),
            Err(error) => self.remarks.skip(self.sentences.len(), error),
        }
    }

    fn finish(mut self) -> (Treebank, Remarks) {
        if self.builder.is_open() {
            let sound = self.sentences.len();
            self.close_sentence();
            if self.sentences.len() > sound {
                let doubt = "no blank line follows the last sentence: is the file cut short?";
                self.remarks.warn(self.last_line, doubt);
            }
        }
        if let Some(&comment) = self.comments.first() {
            self.remarks.warn(comment, "no sentence follows this comment");
        }
        if let Some(last) = self.sentences.last_mut() {
            let words_before = last.words.len();
            let kept = |line: &Line| OtherLine { words_before, text: line.text.into() };
            last.other_lines.extend(self.comments.iter().map(kept));
        }
        (Treebank { sentences: self.sentences }, self.remarks)
    }
}
