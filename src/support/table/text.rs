//! Tables for the terminal.

use unicode_width::UnicodeWidthStr;

use super::Table;

const GAP: &str = "  ";

pub(super) fn write(table: &Table) -> String {
    let header = table.header.iter().map(printable).collect();
    let rows = table.rows.iter().map(|row| row.iter().map(printable).collect());
    let rows: Vec<Vec<String>> = std::iter::once(header).chain(rows).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let columns: Vec<_> =
        (0..table.header.len()).map(|column| (widest(column), table.is_numeric(column))).collect();

    let pad = |(text, &(width, numeric)): (&String, &(usize, bool))| {
        let padding = " ".repeat(width - text.width());
        if numeric { padding + text } else { format!("{text}{padding}") }
    };
    let line = |row: &Vec<String>| row.iter().zip(&columns).map(pad).collect::<Vec<_>>().join(GAP);
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    if let Some(footer) = table.footer {
        lines.insert(footer + 1, "-".repeat(lines[0].width()));
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// A name must not move the cursor or break its row.
fn printable(text: impl ToString) -> String {
    text.to_string().replace(char::is_control, " ")
}
