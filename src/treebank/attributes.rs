//! FEATS and MISC, which are both lists such as `Case=Nom|Number=Sing`.

use super::format::diagnostic::quote;
use super::row::{Column, Row};
use crate::support::error::{Error, Result};

/// The named values in FEATS or in MISC.
///
/// An item without `=`, as older treebanks have, is kept through every edit but is not listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attributes<'a>(&'a str);

impl<'a> Attributes<'a> {
    pub(crate) fn new(column: &'a str) -> Self {
        Self(column)
    }

    /// The value that has this name.
    pub fn get(self, name: &str) -> Option<&'a str> {
        self.items().find_map(|item| value_of(item, name))
    }

    /// Each name and its value, in the order written.
    pub fn iter(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.items().filter_map(|item| item.split_once('='))
    }

    /// One attribute alone, as a column: `Case=Nom`, or `_` if there is none.
    pub(crate) fn only(self, name: &str) -> &'a str {
        self.items().find(|item| value_of(item, name).is_some()).unwrap_or("_")
    }

    /// The column without this attribute.
    pub(crate) fn without(self, name: &str) -> String {
        let kept =
            Vec::from_iter(self.items().filter(|item| value_of(item, name).is_none())).join("|");
        if kept.is_empty() { "_".into() } else { kept }
    }

    /// The column with this attribute in the place of its old value. A new feature goes where UD
    /// sorts it, and a new attribute of MISC goes last.
    pub(crate) fn with(self, column: Column, name: &str, value: &str) -> String {
        let new = format!("{name}={value}");
        let is_old = |item: &str| value_of(item, name).is_some();
        let is_later =
            |item: &str| column == Column::Feats && item.to_lowercase() > new.to_lowercase();
        let place = self.items().position(is_old).or_else(|| self.items().position(is_later));
        let mut items: Vec<_> = self.items().filter(|item| !is_old(item)).collect();
        items.insert(place.unwrap_or(items.len()), &new);
        items.join("|")
    }

    fn items(self) -> impl Iterator<Item = &'a str> {
        self.0.split('|').filter(|&item| item != "_")
    }
}

fn value_of<'a>(item: &'a str, name: &str) -> Option<&'a str> {
    item.strip_prefix(name)?.strip_prefix('=')
}

/// Sets an attribute that comes from outside the crate.
pub(super) fn try_set(row: &mut Row, column: Column, name: &str, value: &str) -> Result<()> {
    if name.is_empty() || value.is_empty() || name.contains(['=', '|']) || value.contains('|') {
        let (column, item) = (column.name(), quote(&format!("{name}={value}")));
        return Err(Error::Data(format!(
            "{column} needs one name and one value, without '|': '{item}'"
        )));
    }
    row.try_set(column, &Attributes::new(row.get(column)).with(column, name, value))
}
