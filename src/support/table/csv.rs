//! Tables for spreadsheets.

use super::Table;
use super::cell::Cell;

pub(super) fn write(table: &Table) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Text(text) => inert(text),
        _ => cell.to_string(),
    };
    let header: Vec<_> = table.header.iter().map(|title| inert(title)).collect();
    let rows = table.rows.iter().map(|row| row.iter().map(field).collect());
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in std::iter::once(header).chain(rows) {
        writer.write_record(record).expect("each row is as long as the header");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("every field is text")
}

/// Quotes alone do not stop a spreadsheet from running a formula. A leading apostrophe does.
fn inert(text: &str) -> String {
    let would_run =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if would_run { format!("'{text}") } else { text.to_owned() }
}
