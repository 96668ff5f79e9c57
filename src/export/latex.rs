//! Tables for papers.

use super::{Cell, Table};

pub(super) fn write(table: &Table) -> String {
    let alignment = |column| if table.is_numeric(column) { 'r' } else { 'l' };
    let columns: String = (0..table.header.len()).map(alignment).collect();
    let mut latex = format!("\\begin{{tabular}}{{{columns}}}\n\\toprule\n");
    latex += &line(table.header.iter().map(|title| escape(title)));
    for (index, row) in table.rows.iter().enumerate() {
        if index == 0 || Some(index) == table.footer {
            latex += "\\midrule\n";
        }
        latex += &line(row.iter().map(typeset));
    }
    latex + "\\bottomrule\n\\end{tabular}\n"
}

fn line(cells: impl Iterator<Item = String>) -> String {
    cells.collect::<Vec<_>>().join(" & ") + " \\\\\n"
}

fn typeset(cell: &Cell) -> String {
    let Cell::Number { best, .. } = cell else { return escape(&cell.to_string()) };
    let number = cell.to_string().replace('-', "$-$");
    if *best { format!("\\textbf{{{number}}}") } else { number }
}

fn escape(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{letter}"),
        // At the start of a row, the `\\` before would take these for its own arguments.
        '[' | ']' | '*' => format!("{{{letter}}}"),
        '\\' => r"\textbackslash{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '→' => r"$\to$".into(),
        _ if letter.is_control() => " ".into(),
        _ => letter.into(),
    };
    text.chars().map(escaped).collect()
}
