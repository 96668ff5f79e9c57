//! Three ensembles, each the most accurate on development data for the time that it takes.

use serde::{Deserialize, Serialize};

use crate::parser::Algorithm::{Beam, Greedy, Joint, SecondOrder};
use crate::parser::ParserKind;
use crate::parser::Variant::{Numbered, Plain, Reversed, Short};
use crate::support::names::spelled_by_serde;
use crate::tagger::TaggerKind::{self, Perceptron, PerceptronReversed};

/// How much time a training takes, for how much accuracy. Spelled in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effort {
    /// Two greedy parsers that read in opposite directions.
    Quick,
    /// Those two, and a joint network.
    Standard,
    /// Four joint networks, and three other parsers.
    Thorough,
}

spelled_by_serde!(Effort);

impl Effort {
    /// The slowest come first, so that workers finish together.
    pub(super) fn members(self) -> &'static [(ParserKind, TaggerKind)] {
        match self {
            Self::Quick => &[
                (ParserKind(Greedy, Plain), Perceptron),
                (ParserKind(Greedy, Reversed), Perceptron),
            ],
            Self::Standard => &[
                (ParserKind(Joint, Short), Perceptron),
                (ParserKind(Greedy, Plain), Perceptron),
                (ParserKind(Greedy, Reversed), Perceptron),
            ],
            Self::Thorough => &[
                (ParserKind(Joint, Plain), Perceptron),
                (ParserKind(Joint, Numbered(2)), PerceptronReversed),
                (ParserKind(Joint, Numbered(3)), Perceptron),
                (ParserKind(Joint, Numbered(4)), Perceptron),
                (ParserKind(Beam, Plain), Perceptron),
                (ParserKind(SecondOrder, Plain), PerceptronReversed),
                (ParserKind(Greedy, Reversed), Perceptron),
            ],
        }
    }
}
