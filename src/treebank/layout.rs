//! The ways in which files set out their columns, each turned into CoNLL-U's.

use super::Content;
use super::conll_2009::{self, Conll2009};
use super::decoding::Text;
use super::diagnostic::Line;
use super::word::{COLUMNS, Column, Word};

/// So many lines choose the layout, so that a broken first line cannot.
const VOTERS: usize = 200;

/// TurboParser leaves out the last two columns of CoNLL-X.
const SHORT_COLUMNS: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// CoNLL-U and CoNLL-X.
    Ten,
    Eight,
    /// Ten columns, as pasted from a PDF or a web page.
    Spaced,
    Conll2009(Conll2009),
}

impl Layout {
    /// The layout that most of the first lines have, or else CoNLL-U's.
    pub(super) fn of(text: &Text, content: Content) -> Self {
        let (mut eight, mut spaced, mut wide, mut all) = (0, 0, 0, 0);
        for line in text.token_lines().take(VOTERS) {
            all += 1;
            match line.split('\t').count() {
                1 if line.starts_with(|first: char| first.is_ascii_digit()) => spaced += 1,
                SHORT_COLUMNS => eight += 1,
                _ if conll_2009::fits(line) => wide += 1,
                _ => {}
            }
        }
        match [eight, spaced, wide].map(|votes| votes * 2 > all) {
            [true, ..] => Self::Eight,
            [_, true, _] => Self::Spaced,
            [.., true] => Self::Conll2009(Conll2009::survey(text, content)),
            _ => Self::Ten,
        }
    }

    /// What the user should know of how the columns are read.
    pub(super) fn warnings(self) -> Vec<String> {
        match self {
            Self::Ten | Self::Eight => Vec::new(),
            Self::Spaced => {
                vec!["the columns are separated by spaces, which are read as tabs".into()]
            }
            Self::Conll2009(columns) => columns.warnings(),
        }
    }

    /// A word, a multiword token or an empty node, in CoNLL-U's columns.
    pub(super) fn row(self, line: Line) -> Result<Word, String> {
        let wrong = |expected: &str, found| format!("expected {expected}, found {found}");
        let columns = match self {
            Self::Ten => {
                return Word::of_line(line)
                    .map(without_dashes)
                    .map_err(|found| wrong("10 columns separated by tabs", found));
            }
            Self::Eight => match first_columns(&mut line.text.split('\t')) {
                (columns, SHORT_COLUMNS) => columns,
                (_, found) => {
                    return Err(wrong("8 columns separated by tabs, as elsewhere", found));
                }
            },
            Self::Spaced => {
                let pieces = line.text.split([' ', '\t', '\u{a0}']);
                match first_columns(&mut pieces.filter(|piece| !piece.is_empty())) {
                    (columns, COLUMNS) => columns,
                    (_, found) => return Err(wrong("10 columns separated by spaces", found)),
                }
            }
            Self::Conll2009(choice) => choice
                .columns(line.text)
                .map_err(|found| wrong("13 or more columns of CoNLL-2009, as elsewhere", found))?,
        };
        Ok(without_dashes(Word::new(&columns, line.number)))
    }
}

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

/// MSTParser writes `-` for no value.
fn without_dashes(word: Word) -> Word {
    if !word.text().ends_with("\t-\t-") {
        return word;
    }
    let feats = if word.feats() == "-" { "_" } else { word.feats() };
    word.with(&[(Column::Feats, feats), (Column::Deps, "_"), (Column::Misc, "_")])
}
