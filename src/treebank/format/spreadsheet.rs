//! Undoing what a spreadsheet does on export: quotes around cells, and commas or semicolons for tabs.

use super::blocks::Text;
use super::layout::SAMPLE_LINES;

/// How a spreadsheet wrote its cells, if not as CoNLL-U does.
#[derive(Clone, Copy)]
pub(super) struct Spreadsheet {
    separator: char,
}

impl Spreadsheet {
    pub(super) fn of(text: &Text) -> Option<Self> {
        let separator = [',', ';'].into_iter().find(|&mark| is_separated_by(text, mark));
        separator.map(|separator| Self { separator }).or_else(|| Self::by_quotes(text))
    }

    /// One with tabs, which shows only by its quotes.
    pub(super) fn by_quotes(text: &Text) -> Option<Self> {
        has_quoted_cells(text).then_some(Self { separator: '\t' })
    }

    pub(super) fn warning(self) -> &'static str {
        match self.separator {
            ',' => "the columns are separated by commas, which are read as tabs",
            ';' => "the columns are separated by semicolons, which are read as tabs",
            _ => "cells are in quotes, as a spreadsheet saves them, and are read without",
        }
    }

    /// The same lines, with bare cells between tabs.
    pub(super) fn undo(self, text: &Text) -> Text {
        let mut cells = csv_core::ReaderBuilder::new().delimiter(self.separator as u8).build();
        let mut content = Vec::with_capacity(text.content.len());
        for line in text.lines() {
            if line.text.starts_with('#') {
                content.extend(line.text.trim_end_matches(self.separator).as_bytes());
            } else {
                copy_cells(&mut cells, line.text.as_bytes(), &mut content);
            }
            content.push(b'\n');
        }
        let content = String::from_utf8(content).expect("only ASCII marks were changed");
        Text { content, lines_before: text.lines_before }
    }
}

/// Each line is read alone, so that a stray quote cannot swallow those after it.
fn copy_cells(reader: &mut csv_core::Reader, mut line: &[u8], out: &mut Vec<u8>) {
    use csv_core::ReadFieldResult::{End, Field};
    reader.reset();
    let mut cell = [0; 256];
    loop {
        let (result, read, written) = reader.read_field(line, &mut cell);
        line = &line[read..];
        out.extend(&cell[..written]);
        match result {
            Field { record_end: false } => out.push(b'\t'),
            Field { record_end: true } | End => return,
            _ => {}
        }
    }
}

/// Whether most of the first lines are an ID and at least four more cells, with no tab.
fn is_separated_by(text: &Text, mark: char) -> bool {
    let is_row = |line: &&str| {
        let id = line.split(mark).next().unwrap_or_default().trim_matches('"');
        id.starts_with(|first: char| first.is_ascii_digit())
            && id.bytes().all(|byte| byte.is_ascii_digit() || b"-.".contains(&byte))
            && line.matches(mark).count() >= 4
            && !line.contains('\t')
    };
    let is_filled =
        |line: &&str| !line.starts_with("\"#") && line.contains(|c| c != mark && c != '"');
    let lines: Vec<_> = text.token_lines().filter(is_filled).take(SAMPLE_LINES).collect();
    lines.iter().copied().filter(is_row).count() * 2 > lines.len()
}

/// Quotes are ordinary characters in CoNLL-U. So every one in the text must fit a spreadsheet's
/// rules, and something must show that they are not part of words such as `"Hamlet"`.
fn has_quoted_cells(text: &Text) -> bool {
    if !text.content.contains('"') {
        return false;
    }
    let mut is_exported = false;
    for line in text.lines() {
        is_exported |= line.text.starts_with("\t\t");
        if !line.text.contains('"') {
            continue;
        }
        for (column, cell) in line.text.split('\t').enumerate().filter(|(_, c)| c.contains('"')) {
            let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            let Some(inside) = inside.filter(|inside| !inside.replace("\"\"", "").contains('"'))
            else {
                return false;
            };
            let is_free_text = [1, 2, 9].contains(&column);
            is_exported |=
                ["\"\"", ",", ";"].contains(&inside) || !(is_free_text || inside.is_empty());
        }
    }
    is_exported
}
