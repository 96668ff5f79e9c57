//! Columns that the file names itself: by CoNLL-U Plus's `# global.columns`, or in a header row.

use super::diagnostic::quote;
use crate::treebank::row::{COLUMN_NAMES, COLUMNS, Column, Row};

const ID: usize = Column::Id as usize;
const FORM: usize = Column::Form as usize;
const DEPS: usize = Column::Deps as usize;
const MISC: usize = Column::Misc as usize;

/// What UD 1, CoNLL-X and spreadsheets call CoNLL-U's columns.
const OTHER_NAMES: [(&str, Column); 9] = [
    ("WORD", Column::Form),
    ("TOKEN", Column::Form),
    ("UPOSTAG", Column::Upos),
    ("CPOSTAG", Column::Upos),
    ("POS", Column::Upos),
    ("XPOSTAG", Column::Xpos),
    ("POSTAG", Column::Xpos),
    ("FEAT", Column::Feats),
    ("FEATURES", Column::Feats),
];

/// A file's columns, from left to right.
pub(super) struct NamedColumns {
    names: Vec<String>,
    /// The place of each in CoNLL-U, if it has one.
    places: Vec<Option<usize>>,
    /// So many must be on a line. A spreadsheet may leave out empty cells at a row's end.
    least: usize,
}

impl NamedColumns {
    /// The columns of a `# global.columns` line, if this is one.
    pub(super) fn declared_in(line: &str) -> Option<Result<Self, String>> {
        let rest = line.strip_prefix('#')?.trim_start().strip_prefix("global.columns")?;
        let columns = Self::new(rest.trim_start().strip_prefix('=')?.split_whitespace());
        Some(columns.checked("global.columns"))
    }

    /// The columns of a header row, if this is one.
    pub(super) fn of_header(line: &str) -> Option<Result<Self, String>> {
        if line.starts_with(|first: char| first.is_ascii_digit() || first == '#') {
            return None;
        }
        let mut columns = if line.contains('\t') {
            Self::new(line.split('\t').map(str::trim))
        } else {
            // A sentence of plain text may hold the words "ID" and "form" too.
            Some(Self::new(line.split_whitespace())).filter(|all| !all.places.contains(&None))?
        };
        let known = || (0..).zip(&columns.places).filter_map(|(at, place)| Some((at, (*place)?)));
        if columns.width() == COLUMNS && known().count() > 2 && known().all(|(at, to)| at == to) {
            columns = Self::new(COLUMN_NAMES.into_iter());
        }
        let is_needed = |place: &Option<usize>| place.is_some_and(|place| place < DEPS);
        columns.least = columns.places.iter().rposition(is_needed)? + 1;
        let is_header = columns.has(FORM) || columns.places.iter().flatten().count() > 3;
        (is_header && columns.has(ID)).then(|| columns.checked("the header row"))
    }

    fn checked(self, source: &str) -> Result<Self, String> {
        match self.repeated() {
            Some(name) => Err(format!("{source} names {name} twice")),
            None if !self.has(FORM) => Err(format!("{source} names no FORM column")),
            None => Ok(self),
        }
    }

    fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let names: Vec<_> = names.map(str::to_owned).collect();
        let own =
            |name: &String| COLUMN_NAMES.iter().position(|own| own.eq_ignore_ascii_case(name));
        let mut places: Vec<_> = names.iter().map(own).collect();
        for (other, column) in OTHER_NAMES {
            let found = names.iter().position(|name| name.eq_ignore_ascii_case(other));
            if let Some(at) = found.filter(|_| !places.contains(&Some(column as usize))) {
                places[at] = Some(column as usize);
            }
        }
        Self { least: names.len(), names, places }
    }

    fn has(&self, place: usize) -> bool {
        self.places.contains(&Some(place))
    }

    fn repeated(&self) -> Option<&'static str> {
        let count = |place| self.places.iter().filter(|&&other| other == Some(place)).count();
        (0..COLUMNS).find(|&place| count(place) > 1).map(|place| COLUMN_NAMES[place])
    }

    pub(super) fn width(&self) -> usize {
        self.places.len()
    }

    /// Whether they are CoNLL-U's own.
    pub(super) fn are_standard(&self) -> bool {
        self.places.iter().copied().eq((0..COLUMNS).map(Some))
    }

    /// Whether a line that begins with `#` is the word `#`, and no comment.
    pub(super) fn is_row(&self, line: &str) -> bool {
        self.places[0] != Some(ID) && line.split('\t').count() == self.width() && self.width() > 1
    }

    /// What becomes of the columns that CoNLL-U lacks.
    pub(super) fn warning(&self) -> Option<String> {
        let extra = (0..self.width()).filter(|&at| self.places[at].is_none());
        let names = extra.map(|at| self.key(at)).collect::<Vec<_>>().join(", ");
        (!names.is_empty()).then(|| {
            format!("CoNLL-U has no column for {}: the values are kept in MISC", quote(&names))
        })
    }

    /// The name under which a column's values go into MISC.
    fn key(&self, at: usize) -> String {
        match self.names[at].as_str() {
            "" => format!("Column{}", at + 1),
            name => name.replace([' ', '|', '='], "_"),
        }
    }

    /// The cells in CoNLL-U's columns. Without an ID column, the word is number `next`.
    pub(super) fn row(&self, cells: &[&str], next: usize, line: usize) -> Result<Row, String> {
        if !(self.least..=self.width()).contains(&cells.len()) {
            let (width, found) = (self.width(), cells.len());
            return Err(format!("expected the {width} columns that the file names, found {found}"));
        }
        let id = next.to_string();
        let (mut columns, mut misc) = (["_"; COLUMNS], Vec::new());
        columns[ID] = &id;
        let is_blank = |value: &str| ["", "_"].contains(&value.trim());
        for (at, &value) in cells.iter().enumerate() {
            match self.places[at] {
                Some(place) => columns[place] = value,
                None if is_blank(value) => {}
                // UD writes a bar inside a value of MISC as \p.
                None => misc.push(format!("{}={}", self.key(at), value.trim().replace('|', "\\p"))),
            }
        }
        if misc.is_empty() {
            return Ok(Row::new(&columns, line));
        }
        if !is_blank(columns[MISC]) {
            misc.insert(0, columns[MISC].trim().into());
        }
        let misc = misc.join("|");
        columns[MISC] = &misc;
        Ok(Row::new(&columns, line))
    }
}
