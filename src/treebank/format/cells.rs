//! The cells of one line: what they may hold, and the slips in them that are mended.

use std::borrow::Cow;

use super::report::Diagnostics;
use crate::treebank::row::{COLUMNS, Column, Row};

const QUOTED_QUOTE: &str = "\"\"\"\"";

/// Spaces that people type or paste without seeing them.
const SPACES: [char; 2] = [' ', '\u{a0}'];

/// The first pieces, with blanks for those that are missing, and the number of all.
pub(super) fn first_columns<'a, const N: usize>(
    pieces: &mut dyn Iterator<Item = &'a str>,
) -> ([&'a str; N], usize) {
    let (mut columns, mut count) = (["_"; N], 0);
    for piece in pieces {
        if let Some(slot) = columns.get_mut(count) {
            *slot = piece;
        }
        count += 1;
    }
    (columns, count)
}

/// The row with `_` for empty cells, and without stray spaces. Fails on an empty FORM.
pub(super) fn tidied(row: Row, diagnostics: &mut Diagnostics) -> Result<Row, String> {
    if row.get(Column::Form) == QUOTED_QUOTE {
        diagnostics.warn(row.as_line(), "FORM is four quotes, as a spreadsheet saves one");
    }
    // 0xa0 is the last byte of a no-break space.
    let may_have_spaces = memchr::memchr2(b' ', 0xa0, row.text().as_bytes()).is_some();
    if !may_have_spaces && !row.column_bytes().any(<[u8]>::is_empty) {
        return Ok(row);
    }
    let typed: [&str; COLUMNS] = std::array::from_fn(|at| row.column_at(at));
    // A title or a total is better known by its ID, which is checked later.
    if row.get(Column::Form).is_empty()
        && typed[0].starts_with(|first: char| first.is_ascii_digit())
    {
        return Err("FORM is empty".into());
    }
    if typed[0].is_empty() {
        return Err("ID is empty".into());
    }
    let values: [Cow<str>; COLUMNS] = std::array::from_fn(|at| without_spaces(at, typed[at]));
    if values.iter().any(|value| value.is_empty()) {
        diagnostics.warn(row.as_line(), "an empty cell is read as _");
    }
    if values.iter().zip(typed).any(|(value, typed)| value != typed) {
        diagnostics.warn(row.as_line(), "a value has a stray space, which is ignored");
    }
    let values = values.each_ref().map(|value| if value.is_empty() { "_" } else { value });
    Ok(Row::new(&values, row.line))
}

/// Spaces may stand inside a word, or be one. They mean nothing around a value or its parts.
fn without_spaces(column: usize, typed: &str) -> Cow<'_, str> {
    let is_among = |columns: &[Column]| columns.iter().any(|&other| other as usize == column);
    let value = typed.trim_matches(SPACES);
    if value.is_empty() && is_among(&[Column::Form]) {
        return typed.into();
    }
    if !is_among(&[Column::Feats, Column::Deprel, Column::Deps]) || !value.contains(SPACES) {
        return value.into();
    }
    let marks = ['|', '=', ',', ':'];
    let mut tidy = String::new();
    for part in value.split_inclusive(marks) {
        let text = part.strip_suffix(marks).unwrap_or(part);
        tidy.extend([text.trim_matches(SPACES), &part[text.len()..]]);
    }
    tidy.into()
}

/// To follow the error of a line that shows a spreadsheet's marks.
pub(super) fn spreadsheet_hint(line: &str) -> &'static str {
    let has_columns = |separator| line.matches(separator).count() == COLUMNS - 1;
    if line.starts_with('"') && line.contains('\t') {
        ". Save the file without quotes around its columns"
    } else if !has_columns('\t') && (has_columns(',') || has_columns(';')) {
        ". If this is CSV, save it with tabs between its columns"
    } else {
        ""
    }
}

/// Whether a multiword token has more than UD allows it: a form, MISC and `Typo=Yes`.
pub(super) fn is_annotated(token: &Row) -> bool {
    let blanks =
        [Column::Lemma, Column::Upos, Column::Xpos, Column::Head, Column::Deprel, Column::Deps];
    blanks.iter().any(|&column| token.get(column) != "_")
        || !["_", "Typo=Yes"].contains(&token.get(Column::Feats))
}

/// A number in plain digits, without a sign or a leading zero.
pub(super) fn number(text: &str) -> Option<usize> {
    let plain = text == "0" || !text.starts_with(['0', '+']);
    text.parse::<u32>().ok().filter(|_| plain).map(|value| value as usize)
}
