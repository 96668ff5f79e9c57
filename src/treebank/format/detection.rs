//! Telling a file in columns from plain text, by its name and its first lines.
//!
//! A doubtful file is taken for columns. Their reader refuses it if that was wrong, whereas anything
//! can be parsed as text.

use super::blocks::Text;
use super::conll_2009;
use super::decoding::decode;
use super::named_columns::NamedColumns;
use super::spreadsheet::Spreadsheet;
use crate::support::error::{Error, Result};
use crate::treebank::corpus::Treebank;
use crate::treebank::row::{COLUMNS, Column};

/// So much of a file tells columns from plain text.
pub(super) const TELLING_BYTES: usize = 1 << 16;

const WAY_OUT: &str = ". The file was taken for columns: if it is plain text, say so with \
    --input text, or in JavaScript with input: \"text\"";

/// A file's text with `\n` between its lines, or `None` if the file is in columns.
pub fn running_text(name: &str, bytes: &[u8]) -> Result<Option<String>> {
    Ok(decode_unless_columns(name, bytes)?.map(|text| text.content))
}

impl Treebank {
    /// Whether a file holds columns, as its name or its first lines show, and not plain text.
    pub fn is_in_columns(name: &str, bytes: &[u8]) -> bool {
        matches!(decode_unless_columns(name, bytes), Ok(None))
    }
}

pub(super) fn decode_unless_columns(name: &str, bytes: &[u8]) -> Result<Option<Text>> {
    if is_named_conllu(name) {
        return Ok(None);
    }
    let text = decode(bytes, "text").map_err(|fault| fault.into_error(name))?;
    Ok(ColumnGuess::of(&text.content).is_none().then_some(text))
}

pub(super) fn is_named_conllu(name: &str) -> bool {
    [".conllu", ".conllup"].iter().any(|end| name.trim_end_matches(".gz").ends_with(end))
}

/// The finding that a text is in columns.
#[derive(Clone, Copy)]
pub(super) struct ColumnGuess {
    /// The number of the first line that is neither blank nor a comment.
    first_row: Option<usize>,
}

impl ColumnGuess {
    /// Judges the lines within a text's first [`TELLING_BYTES`]. Plain text gives `None`.
    pub(super) fn of(text: &str) -> Option<Self> {
        let end = (0..=text.len().min(TELLING_BYTES)).rfind(|&end| text.is_char_boundary(end));
        let mut start = &text[..end.expect("a text begins at a boundary")];
        if start.len() < text.len() {
            start = start.rsplit_once('\n').map_or(start, |(whole_lines, _)| whole_lines);
        }
        let text = Text { content: start.into(), lines_before: 0 };
        let text = Spreadsheet::of(&text).map(|sheet| sheet.undo(&text)).unwrap_or(text);
        let first = text.token_lines().next();
        let is_telling = |line| is_word_row(line) || NamedColumns::declared_in(line).is_some();
        let is_in_columns =
            first.is_some_and(may_open_columns) || text.lines().any(|line| is_telling(line.text));
        let first_row = text.lines().find(|line| Some(line.text.trim()) == first);
        is_in_columns.then(|| Self { first_row: first_row.map(|line| line.number) })
    }

    /// An error on the very first row casts doubt on the guess, and so says how to overrule it.
    pub(super) fn explain(self, mut error: Error) -> Error {
        if let Error::Line { line, cause, .. } = &mut error
            && Some(*line) == self.first_row
        {
            *cause += WAY_OUT;
        }
        error
    }
}

/// Loose enough for a broken file to get the reader's message.
fn may_open_columns(line: &str) -> bool {
    // Prose such as "1,200 came, saw, ate, and left" passes for a spreadsheet's row, but for its spaces.
    let has_cells = line.matches('\t').count() > 2 && !line.contains("\t ");
    has_cells && line.starts_with(|first: char| first.is_ascii_digit())
        || NamedColumns::of_header(line).is_some()
}

/// Strict enough that no line of prose is one: ID, HEAD and DEPREL must be in their places.
fn is_word_row(line: &str) -> bool {
    let is_tabbed = line.contains('\t');
    let cells: Vec<_> = if is_tabbed {
        line.split('\t').map(str::trim).collect()
    } else {
        line.split_whitespace().collect()
    };
    let is_number = |cell: &str| !cell.is_empty() && cell.bytes().all(|it| it.is_ascii_digit());
    let is_id = |cell: &str| cell.splitn(2, ['-', '.']).all(is_number);
    let has_arc = match cells.get(Column::Head as usize..=Column::Deprel as usize) {
        Some(&[head, label]) => {
            (is_number(head) || ["_", ""].contains(&head))
                && !label.starts_with(|first: char| first.is_ascii_digit())
        }
        _ => false,
    };
    let has_row_shape = if is_tabbed {
        has_arc || conll_2009::fits(line)
    } else {
        has_arc && cells.len() == COLUMNS && cells.contains(&"_")
    };
    has_row_shape && is_id(cells[0])
}
