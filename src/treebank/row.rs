//! The ten columns of a word, a multiword token or an empty node.
//!
//! They are stored as the line that was read, with the place where each ends. So a row takes one
//! allocation, is written in one copy, and keeps whatever its file's author typed.

use super::format::diagnostic::{Line, quote};
use super::limits::check_line_length;
use crate::support::error::{Error, Result};

/// The number of columns in CoNLL-U.
pub(super) const COLUMNS: usize = 10;

pub(super) const COLUMN_NAMES: [&str; COLUMNS] =
    ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/// The columns of CoNLL-U.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Id,
    Form,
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
    /// Those that taggers predict.
    pub(crate) const TAGS: [Self; 3] = [Self::Upos, Self::Xpos, Self::Feats];

    pub(crate) fn name(self) -> &'static str {
        COLUMN_NAMES[self as usize]
    }

    /// Fails on a value that CoNLL-U does not allow here, or that would not be read back as it is.
    pub(crate) fn check(self, value: &str) -> Result<()> {
        let may_have_spaces = matches!(self, Self::Form | Self::Lemma | Self::Misc);
        let cause = if value.is_empty() {
            "be empty"
        } else if value.contains(char::is_control) {
            "hold a tab, a line break or another control character"
        } else if value.trim() != value {
            "begin or end with a space"
        } else if !may_have_spaces && value.contains(char::is_whitespace) {
            "hold a space"
        } else if self == Self::Deprel && value.parse::<u32>().is_ok() {
            "be a number"
        } else if self == Self::Deps && value != "_" && !value.contains(':') {
            "be without a head and a label"
        } else {
            return Ok(());
        };
        Err(Error::Data(format!("{} cannot {cause}: '{}'", self.name(), quote(value))))
    }
}

/// Whether a text can stand in a column without breaking its line.
pub(crate) fn fits_a_column(text: &str) -> bool {
    !text.is_empty() && !text.bytes().any(|byte| matches!(byte, b'\t' | b'\n' | b'\r'))
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    text: Box<str>,
    /// Where each column ends in `text`.
    ends: [u32; COLUMNS],
    /// The line's number in its file.
    pub(super) line: usize,
}

impl Row {
    pub(super) fn new(columns: &[&str; COLUMNS], line: usize) -> Self {
        let mut next_start = 0;
        let ends = columns.map(|column| {
            next_start += column.len() as u32 + 1;
            next_start - 1
        });
        Self { text: columns.join("\t").into(), ends, line }
    }

    /// A line of ten columns between tabs, or else the number of its columns.
    pub(super) fn parse(Line { number, text }: Line) -> std::result::Result<Self, usize> {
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

    pub(super) fn get(&self, column: Column) -> &str {
        self.column_at(column as usize)
    }

    /// Replaces the columns from `first` on by these values, which must fit a column.
    pub(super) fn set(&mut self, first: Column, values: &[&str]) {
        let (first, last) = (first as usize, first as usize + values.len() - 1);
        let (start, old_end) = (self.start_of(first), self.ends[last]);
        let (before, after) = (&self.text[..start], &self.text[old_end as usize..]);
        let length = values.iter().map(|value| value.len() + 1).sum::<usize>() - 1;
        let mut text = String::with_capacity(before.len() + length + after.len());
        text.push_str(before);
        for (index, value) in (first..).zip(values) {
            if index > first {
                text.push('\t');
            }
            text.push_str(value);
            self.ends[index] = text.len() as u32;
        }
        for end in &mut self.ends[last + 1..] {
            *end = *end - old_end + text.len() as u32;
        }
        text.push_str(after);
        self.text = text.into();
    }

    /// Like [`Self::set`], for one value that comes from outside the crate.
    pub(super) fn try_set(&mut self, column: Column, value: &str) -> Result<()> {
        column.check(value)?;
        let length = self.text.len() - self.get(column).len() + value.len();
        check_line_length(length).map_err(Error::Data)?;
        self.set(column, &[value]);
        Ok(())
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
        &self.text[self.start_of(index)..self.ends[index] as usize]
    }

    fn start_of(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |previous| self.ends[previous] as usize + 1)
    }
}
