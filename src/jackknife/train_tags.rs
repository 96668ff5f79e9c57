//! The setting that says where a parser's training tags come from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::support::error::{Error, Result};

/// Where a parser's training tags come from. Spelled `gold`, `folds:N`, `linear:P`, `mixed`,
/// `proj` or `simulated`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum TrainTags {
    /// The treebank's own tags.
    Gold,
    /// Each of this many parts is tagged by a model trained on the others.
    Folds(u32),
    /// Each part is tagged by a model trained on this whole percentage of the treebank.
    Linear(u32),
    /// Each sentence is tagged as by `linear:1`, `linear:5`, `linear:25` or `linear:90`, at random.
    Mixed,
    /// A tagger that learnt from projected tags. Only a sweep has one.
    Proj,
    /// A tagger that learnt from a handful of sentences, in place of PROJ. Only a sweep has one.
    Simulated,
}

impl TrainTags {
    /// Fails unless a treebank of so many different sentences can give these tags by itself.
    pub(crate) fn check(self, sentences: usize) -> Result<()> {
        let needed = match self.in_range()? {
            Self::Gold => 1,
            Self::Folds(count) => count as usize,
            Self::Linear(_) | Self::Mixed => 2,
            Self::Proj | Self::Simulated => {
                return Err(Error::Setting(format!(
                    "only a sweep has {self} tags: use gold, folds:N, linear:P or mixed"
                )));
            }
        };
        if sentences < needed {
            return Err(Error::Data(format!(
                "{self} needs at least {needed} training sentences, but the data has {sentences}, not counting copies"
            )));
        }
        Ok(())
    }

    /// Shrinks an everyday number of folds to one for each of so many different sentences. A single
    /// sentence keeps its own tags. Any other setting is taken to be meant as it stands.
    pub(crate) fn fitted_to(self, sentences: usize) -> Self {
        match self {
            Self::Folds(2..=10) if sentences < 2 => Self::Gold,
            Self::Folds(count @ 2..=10) => Self::Folds((count as usize).min(sentences) as u32),
            _ => self,
        }
    }

    fn in_range(self) -> Result<Self> {
        let refuse = |rule| Err(Error::Setting(format!("{self} is out of range: {rule}")));
        match self {
            Self::Folds(0 | 1) => refuse("there must be 2 folds or more"),
            Self::Linear(0 | 100..) => refuse("the percentage must be from 1 to 99"),
            _ => Ok(self),
        }
    }
}

impl FromStr for TrainTags {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let tags = match text.split_once(':') {
            None if text == "gold" => Some(Self::Gold),
            None if text == "mixed" => Some(Self::Mixed),
            None if text == "proj" => Some(Self::Proj),
            None if text == "simulated" => Some(Self::Simulated),
            Some(("folds", count)) => count.parse().ok().map(Self::Folds),
            Some(("linear", percent)) => percent.parse().ok().map(Self::Linear),
            _ => None,
        };
        let unknown = || {
            format!(
                "'{text}' is not gold, mixed, proj, simulated, or folds:N or linear:P with a whole N or P"
            )
        };
        tags.ok_or_else(|| Error::Setting(unknown()))?.in_range()
    }
}

impl fmt::Display for TrainTags {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gold => write!(out, "gold"),
            Self::Folds(count) => write!(out, "folds:{count}"),
            Self::Linear(percent) => write!(out, "linear:{percent}"),
            Self::Mixed => write!(out, "mixed"),
            Self::Proj => write!(out, "proj"),
            Self::Simulated => write!(out, "simulated"),
        }
    }
}

impl TryFrom<String> for TrainTags {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<TrainTags> for String {
    fn from(tags: TrainTags) -> Self {
        tags.to_string()
    }
}
