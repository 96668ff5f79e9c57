//! One cell of a table.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Text(String),
    Number { value: f64, decimals: usize, best: bool },
}

impl Cell {
    pub(crate) fn number(value: f64, decimals: usize) -> Self {
        Self::Number { value, decimals, best: false }
    }

    /// Marks a number as the best of its row or column.
    pub(crate) fn best_if(mut self, is_best: bool) -> Self {
        if let Self::Number { best, .. } = &mut self {
            *best = is_best;
        }
        self
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// A count.
impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::number(count as f64, 0)
    }
}

/// A score, with two decimals.
impl From<f64> for Cell {
    fn from(score: f64) -> Self {
        Self::number(score, 2)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(content: Option<T>) -> Self {
        content.map_or(Self::Empty, Into::into)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => out.write_str(text),
            Self::Number { value, decimals, .. } => {
                let digits = format!("{value:.decimals$}");
                let is_zero = digits.bytes().all(|byte| b"-0.".contains(&byte));
                out.write_str(if is_zero { digits.trim_start_matches('-') } else { &digits })
            }
        }
    }
}
