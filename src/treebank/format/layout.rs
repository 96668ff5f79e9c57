//! The ways in which files set out their columns, each turned into CoNLL-U's.

use super::blocks::Text;
use super::cells::first_columns;
use super::conll_2009::{self, Conll2009};
use super::content::Content;
use super::diagnostic::Line;
use super::named_columns::NamedColumns;
use crate::treebank::row::{COLUMNS, Column, Row};

/// So many lines choose the layout, so that a broken first line cannot.
pub(super) const SAMPLE_LINES: usize = 200;

/// TurboParser leaves out the last two columns of CoNLL-X.
const SHORT_COLUMNS: usize = 8;

#[derive(Default)]
pub(super) struct Layout {
    columns: Columns,
    /// Whether spaces stand for tabs, as in text pasted from a PDF or a web page.
    pub(super) is_spaced: bool,
}

#[derive(Default)]
enum Columns {
    /// CoNLL-U and CoNLL-X.
    #[default]
    Ten,
    Eight,
    Conll2009(Conll2009),
    Named(NamedColumns),
}

impl Layout {
    /// The layout that most of the first lines have, or else CoNLL-U's.
    pub(super) fn of(text: &Text, content: Content) -> Self {
        let (mut eight, mut spaced, mut wide, mut all) = (0, 0, 0, 0);
        let rows = text.lines().map(|line| (line.text, line.text.trim()));
        let rows = rows.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        for (typed, line) in rows.take(SAMPLE_LINES) {
            all += 1;
            match line.split('\t').count() {
                1 if line.starts_with(|first: char| first.is_ascii_digit()) => spaced += 1,
                // A spreadsheet's row may end in two empty cells.
                SHORT_COLUMNS if typed.split('\t').count() < COLUMNS => eight += 1,
                _ if conll_2009::fits(line) => wide += 1,
                _ => {}
            }
        }
        let [is_eight, is_spaced, is_wide] = [eight, spaced, wide].map(|votes| votes * 2 > all);
        let columns = if is_eight {
            Columns::Eight
        } else if is_wide {
            Columns::Conll2009(Conll2009::of(text, content))
        } else {
            Columns::Ten
        };
        Self { columns, is_spaced }
    }

    /// Reads the lines that follow by these columns.
    pub(super) fn adopt(&mut self, named: NamedColumns) {
        self.columns = Columns::Named(named);
    }

    /// CoNLL-2009 is read by its own rules, whatever a header row calls its columns.
    pub(super) fn follows_headers(&self) -> bool {
        !matches!(self.columns, Columns::Conll2009(_))
    }

    /// What the user should know of how the columns are read.
    pub(super) fn warnings(&self) -> Vec<String> {
        match &self.columns {
            _ if self.is_spaced => {
                vec!["the columns are separated by spaces, which are read as tabs".into()]
            }
            Columns::Conll2009(columns) => columns.warnings(),
            _ => Vec::new(),
        }
    }

    pub(super) fn is_comment(&self, line: &str) -> bool {
        line.starts_with('#')
            && !matches!(&self.columns, Columns::Named(named) if named.is_row(line))
    }

    /// A line without white space at its end, but with the empty cells that complete its row.
    pub(super) fn trimmed<'a>(&self, typed: Line<'a>) -> Line<'a> {
        let line = typed.trimmed();
        if line.text.len() == typed.text.len() || line.text.is_empty() || self.is_comment(line.text)
        {
            return line;
        }
        let width = match &self.columns {
            Columns::Ten => COLUMNS,
            Columns::Eight => SHORT_COLUMNS,
            Columns::Conll2009(_) => conll_2009::LEAST_COLUMNS,
            Columns::Named(named) => named.width(),
        };
        let last_tab = typed.text.match_indices('\t').take(width - 1).last();
        let end = last_tab.map_or(0, |(at, _)| at + 1).max(line.text.len());
        if self.is_spaced { line } else { Line { text: &typed.text[..end], ..line } }
    }

    /// A word, a multiword token or an empty node, in CoNLL-U's columns. `next` is the number of
    /// the sentence's next word.
    pub(super) fn row(&self, line: Line, next: usize) -> Result<Row, String> {
        let wrong = |expected: &str, found| format!("expected {expected}, found {found}");
        let mut tabbed = line.text.split('\t');
        let mut spaced = line.text.split([' ', '\t', '\u{a0}']).filter(|piece| !piece.is_empty());
        let cells: &mut dyn Iterator<Item = &str> =
            if self.is_spaced { &mut spaced } else { &mut tabbed };
        let columns = match &self.columns {
            Columns::Named(named) => {
                return named.row(&cells.collect::<Vec<_>>(), next, line.number);
            }
            Columns::Ten if self.is_spaced => match first_columns(cells) {
                (columns, COLUMNS) => columns,
                (_, found) => return Err(wrong("10 columns separated by spaces", found)),
            },
            Columns::Ten => {
                return Row::parse(line)
                    .map(without_dashes)
                    .map_err(|found| wrong("10 columns separated by tabs", found));
            }
            Columns::Eight => match first_columns(cells) {
                (columns, SHORT_COLUMNS) => columns,
                (_, found) => {
                    return Err(wrong("8 columns separated by tabs, as elsewhere", found));
                }
            },
            Columns::Conll2009(choice) => choice
                .columns(line.text)
                .map_err(|found| wrong("13 or more columns of CoNLL-2009, as elsewhere", found))?,
        };
        Ok(without_dashes(Row::new(&columns, line.number)))
    }
}

/// MSTParser writes `-` for no value.
fn without_dashes(mut row: Row) -> Row {
    if row.text().ends_with("\t-\t-") {
        row.set(Column::Deps, &["_", "_"]);
        if row.get(Column::Feats) == "-" {
            row.set(Column::Feats, &["_"]);
        }
    }
    row
}
