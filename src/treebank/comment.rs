//! Comment lines, most of which name a value: `# sent_id = 12`.

use std::fmt;

use super::format::diagnostic::quote;
use super::limits::check_line_length;
use crate::support::error::{Error, Result};

/// A comment of a sentence. Displaying it writes its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub(super) line: Box<str>,
}

impl Comment {
    /// `# key = value`, if that is one line and reads back as this key and value.
    pub(crate) fn new(key: &str, value: &str) -> Result<Self> {
        let comment = Self { line: format!("# {key} = {value}").into() };
        check_line_length(comment.line.len()).map_err(Error::Data)?;
        // `global.columns` would change how the lines after it are read.
        let is_allowed =
            !["", "global.columns"].contains(&key) && !comment.line.contains(char::is_control);
        if is_allowed && comment.key_and_value() == Some((key, value)) {
            return Ok(comment);
        }
        Err(Error::Data(format!("'{}' cannot be a sentence's comment", quote(&comment.line))))
    }

    /// What follows the `#`, without the spaces around it.
    pub fn text(&self) -> &str {
        self.line[1..].trim()
    }

    /// The two sides of `# key = value`. UD 1 writes `# sent_id 12`, which is understood too.
    pub fn key_and_value(&self) -> Option<(&str, &str)> {
        let text = self.line[1..].trim_start();
        if let Some(id) = text.strip_prefix("sent_id").filter(|id| id.starts_with([' ', '='])) {
            return Some(("sent_id", id.trim_start_matches([' ', '=']).trim_end()));
        }
        text.split_once('=').map(|(key, value)| (key.trim(), value.trim()))
    }

    pub(crate) fn value_of(&self, key: &str) -> Option<&str> {
        self.key_and_value().filter(|&(own, _)| own == key).map(|(_, value)| value)
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.line)
    }
}
