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

/// A line as in RFC 4180. The `csv` crate's writer would add a 13 KB parser of numbers to the wasm.
fn record(fields: &[String]) -> String {
    let quoted = |field: &String| {
        // A lone empty field would read as a blank line.
        if field.contains([',', '"', '\n', '\r']) || fields == [""] {
            format!("\"{}\"", field.replace('"', "\"\""))
        } else {
            field.clone()
        }
    };
    fields.iter().map(quoted).collect::<Vec<_>>().join(",") + "\n"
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
    fn a_field_is_quoted_only_where_a_reader_needs_it() {
        let written = |fields: &[&str]| record(&Vec::from_iter(fields.iter().map(|&f| f.into())));
        assert_eq!(written(&[r#""""#, r#"""#]), concat!(r#""""""","""""#, "\n"));
        assert_eq!(written(&["a,b", "c\nd", "e\r", "é", ""]), "\"a,b\",\"c\nd\",\"e\r\",é,\n");
        assert_eq!(written(&[""]), "\"\"\n");
    }
}
