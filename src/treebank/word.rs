//! One word line.

use std::fmt;

use super::diagnostic::Line;

/// The number of columns in CoNLL-U.
pub(super) const COLUMNS: usize = 10;

pub(super) const COLUMN_NAMES: [&str; COLUMNS] =
    ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/// The columns of CoNLL-U.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Form = 1,
    Lemma,
    Upos,
    Xpos,
    Feats,
    Head,
    Deprel,
    Deps,
    Misc,
}

impl Column {
    pub(crate) fn name(self) -> &'static str {
        COLUMN_NAMES[self as usize]
    }
}

/// A syntactic word, with all ten columns as they were typed. A blank column reads `_`.
#[derive(Clone, Debug)]
pub struct Word {
    text: Box<str>,
    /// Where each column ends in `text`.
    ends: [u32; COLUMNS],
    /// The line's number in its file.
    pub(super) line: usize,
}

impl Word {
    pub(super) fn new(columns: &[&str; COLUMNS], line: usize) -> Self {
        let mut next_start = 0;
        let ends = columns.map(|column| {
            next_start += column.len() as u32 + 1;
            next_start - 1
        });
        Self { text: columns.join("\t").into(), ends, line }
    }

    /// A line of ten columns between tabs, or else the number of its columns.
    pub(super) fn of_line(Line { number, text }: Line) -> Result<Self, usize> {
        // Each byte overwrites its column's end until a tab moves on, so there is no branch to
        // mispredict. Too many columns wrap around, and are refused below.
        let (mut ends, mut tabs) = ([0; COLUMNS.next_power_of_two()], 0);
        for (place, byte) in text.bytes().enumerate() {
            ends[tabs % ends.len()] = place as u32;
            tabs += usize::from(byte == b'\t');
        }
        if tabs + 1 != COLUMNS {
            return Err(tabs + 1);
        }
        ends[tabs] = text.len() as u32;
        Ok(Self { text: text.into(), ends: std::array::from_fn(|index| ends[index]), line: number })
    }

    /// The word as it stands in the text.
    pub fn form(&self) -> &str {
        self.column(Column::Form)
    }

    /// The lemma.
    pub fn lemma(&self) -> &str {
        self.column(Column::Lemma)
    }

    /// The universal part-of-speech tag.
    pub fn upos(&self) -> &str {
        self.column(Column::Upos)
    }

    /// The treebank's own part-of-speech tag.
    pub fn xpos(&self) -> &str {
        self.column(Column::Xpos)
    }

    /// The morphological features.
    pub fn feats(&self) -> &str {
        self.column(Column::Feats)
    }

    /// The head's position from 1, 0 for the root, or `None` if the column is blank.
    pub fn head(&self) -> Option<usize> {
        self.column(Column::Head).parse().ok()
    }

    /// The relation to the head.
    pub fn deprel(&self) -> &str {
        self.column(Column::Deprel)
    }

    /// The enhanced dependencies.
    pub fn deps(&self) -> &str {
        self.column(Column::Deps)
    }

    /// Any other annotation.
    pub fn misc(&self) -> &str {
        self.column(Column::Misc)
    }

    pub(crate) fn column(&self, column: Column) -> &str {
        self.column_at(column as usize)
    }

    /// A copy with some columns replaced. No value may hold a tab or a line break.
    pub(crate) fn with(&self, changes: &[(Column, &str)]) -> Self {
        let mut columns = std::array::from_fn(|index| self.column_at(index));
        for &(column, value) in changes {
            columns[column as usize] = value;
        }
        Self::new(&columns, self.line)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn as_line(&self) -> Line<'_> {
        Line { number: self.line, text: &self.text }
    }

    /// Both columns, and the tab between them.
    pub(super) fn form_and_lemma(&self) -> &str {
        &self.text[self.ends[0] as usize + 1..self.ends[Column::Lemma as usize] as usize]
    }

    pub(super) fn column_bytes(&self) -> impl Iterator<Item = &[u8]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| {
            &self.text.as_bytes()[std::mem::replace(&mut start, end as usize + 1)..end as usize]
        })
    }

    pub(super) fn column_at(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous] + 1);
        &self.text[start as usize..self.ends[index] as usize]
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}
