//! The parsers' public names.

use serde::{Deserialize, Serialize};

use super::Algorithm;
use crate::support::names::spelled_by_serde;

/// Which parser to train. Spelled in lower case with hyphens, as in `first-order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ParserName {
    /// Scores each arc alone, and finds the best spanning tree.
    FirstOrder,
    /// Scores siblings and grandparents too, in a projective chart, and then lets arcs cross.
    SecondOrder,
    /// Scores grand-siblings too, and searches all trees by dual decomposition.
    ThirdOrder,
    /// Reads from left to right, and never takes a move back.
    Greedy,
    /// Reads from left to right, and keeps several derivations in play.
    Beam,
    /// Chooses its moves with a small neural network, and may reorder words.
    Neural,
    /// A vote of the others, decoded as a spanning tree.
    Ensemble,
}

impl ParserName {
    /// Every parser, the ensemble last.
    pub const ALL: &[Self] = &[
        Self::FirstOrder,
        Self::SecondOrder,
        Self::ThirdOrder,
        Self::Greedy,
        Self::Beam,
        Self::Neural,
        Self::Ensemble,
    ];

    /// The one algorithm that this name stands for, unless it is the ensemble.
    pub(crate) fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::FirstOrder => Some(Algorithm::FirstOrder),
            Self::SecondOrder => Some(Algorithm::SecondOrder),
            Self::ThirdOrder => Some(Algorithm::ThirdOrder),
            Self::Greedy => Some(Algorithm::Greedy),
            Self::Beam => Some(Algorithm::Beam),
            Self::Neural => Some(Algorithm::Neural),
            Self::Ensemble => None,
        }
    }
}

spelled_by_serde!(ParserName);
