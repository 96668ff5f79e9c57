//! Tables for papers.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Table;
use super::cell::Cell;

/// What a page of the standard classes holds, at any of their font sizes.
const LINES_ON_A_PAGE: usize = 32;
const EMS_IN_A_LINE: f64 = 31.0;

/// Longer text, such as a path, goes on in the next line of its cell.
const LETTERS_IN_A_CELL: usize = 36;

/// Scales its argument down to the line's width, and never up.
const SHRINK: &str = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}";

/// A long table becomes several, between which a page may break: a `longtable` cannot be scaled.
pub(super) fn write(table: &Table) -> String {
    let parts = pages(table).into_iter().map(|rows| tabular(table, rows));
    if width_in_ems(table) <= EMS_IN_A_LINE {
        return parts.collect::<Vec<_>>().join("\\par\\medskip\n");
    }
    let shrunk = parts.map(|part| format!("\\noindent{SHRINK}{{%\n{}}}\n", part.trim_end()));
    let body = shrunk.collect::<Vec<_>>().join("\\par\\medskip\n");
    format!("% Needs \\usepackage{{booktabs,graphicx}}\n{body}")
}

/// The rows of each part.
fn pages(table: &Table) -> Vec<Range<usize>> {
    let (mut pages, mut start, mut filled) = (Vec::new(), 0, 0);
    for (index, row) in table.rows.iter().enumerate() {
        let height = row.iter().map(|cell| lines_of(cell).len()).max().unwrap_or(1);
        if filled > 0 && filled + height > LINES_ON_A_PAGE {
            pages.push(start..index);
            (start, filled) = (index, 0);
        }
        filled += height;
    }
    pages.push(start..table.rows.len());
    pages
}

/// A generous estimate, since only TeX knows the font.
fn width_in_ems(table: &Table) -> f64 {
    const GAP: f64 = 1.2;
    let letter = |letter: char| {
        let is_broad = letter.is_uppercase() || "mw%→".contains(letter);
        letter.width().unwrap_or(1) as f64 * if is_broad { 0.8 } else { 0.55 }
    };
    let column = |(at, title): (usize, &String)| {
        let lines = table.rows.iter().flat_map(|row| lines_of(&row[at])).chain([title.clone()]);
        GAP + lines.map(|line| line.chars().map(letter).sum()).fold(0.0, f64::max)
    };
    table.header.iter().enumerate().map(column).sum()
}

fn tabular(table: &Table, rows: Range<usize>) -> String {
    let alignment = |column| if table.is_numeric(column) { 'r' } else { 'l' };
    let columns: String = (0..table.header.len()).map(alignment).collect();
    let mut latex = format!("\\begin{{tabular}}{{{columns}}}\n\\toprule\n");
    latex += &line(table.header.iter().map(|title| escape(title)));
    for index in rows.clone() {
        if index == rows.start || Some(index) == table.footer {
            latex += "\\midrule\n";
        }
        latex += &line(table.rows[index].iter().map(typeset));
    }
    latex + "\\bottomrule\n\\end{tabular}\n"
}

fn line(cells: impl Iterator<Item = String>) -> String {
    cells.collect::<Vec<_>>().join(" & ") + " \\\\\n"
}

/// A cell's text, broken between words.
fn lines_of(cell: &Cell) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in cell.to_string().split_word_bounds() {
        match lines.last_mut() {
            Some(last) if last.is_empty() || last.width() + word.width() <= LETTERS_IN_A_CELL => {
                *last += word;
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

fn typeset(cell: &Cell) -> String {
    if let Cell::Number { best, .. } = cell {
        let number = cell.to_string().replace('-', "$-$");
        return if *best { format!("\\textbf{{{number}}}") } else { number };
    }
    let lines: Vec<_> = lines_of(cell).iter().map(|line| escape(line)).collect();
    match &lines[..] {
        [only] => only.clone(),
        _ => format!(r"\begin{{tabular}}[t]{{@{{}}l@{{}}}}{}\end{{tabular}}", lines.join(r"\\")),
    }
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
