//! Tables for spreadsheets.

use super::{Cell, Table};

pub(super) fn write(table: &Table) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Text(text) => inert(text),
        _ => cell.to_string(),
    };
    let header: Vec<_> = table.header.iter().map(|title| inert(title)).collect();
    let rows = table.rows.iter().map(|row| row.iter().map(field).collect());
    std::iter::once(header).chain(rows).map(|fields| record(&fields)).collect()
}

/// The `csv` crate, which wraps this writer, would add a parser of numbers to the wasm.
fn record(fields: &[String]) -> String {
    // At worst every byte is a quote to double, and each field has two more and a separator.
    let mut line = vec![0; fields.iter().map(|field| 2 * field.len() + 3).sum::<usize>() + 3];
    let mut writer = csv_core::Writer::new();
    let mut end = 0;
    for (index, field) in fields.iter().enumerate() {
        if index > 0 {
            end += writer.delimiter(&mut line[end..]).1;
        }
        end += writer.field(field.as_bytes(), &mut line[end..]).2;
    }
    end += writer.terminator(&mut line[end..]).1;
    line.truncate(end);
    String::from_utf8(line).expect("every field is text")
}

/// Quotes alone do not stop a spreadsheet from running a formula. A leading apostrophe does.
fn inert(text: &str) -> String {
    let would_run =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if would_run { format!("'{text}") } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::record;

    #[test]
    fn a_record_has_room_for_fields_that_are_all_quotes_or_empty() {
        let written = |fields: &[&str]| record(&Vec::from_iter(fields.iter().map(|&f| f.into())));
        assert_eq!(written(&[r#""""#, r#"""#]), concat!(r#""""""","""""#, "\n"));
        assert_eq!(written(&["a,b", "c\nd", "é", ""]), "\"a,b\",\"c\nd\",é,\n");
        assert_eq!(written(&[""]), "\"\"\n");
    }
}
