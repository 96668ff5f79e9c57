//! What makes a list of heads a tree.

use serde::{Deserialize, Serialize};

/// How many words may hang from the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Roots {
    /// Exactly one, as in Universal Dependencies.
    One,
    /// One or more, as in the Prague treebanks.
    Many,
}

impl Roots {
    /// The stricter rule that a tree obeys.
    pub(crate) fn of(heads: &[u32]) -> Self {
        if heads[1..].iter().filter(|&&head| head == 0).count() > 1 {
            Self::Many
        } else {
            Self::One
        }
    }
}

/// Some word that is its own ancestor, if there is one.
pub(crate) fn word_in_cycle(heads: &[u32]) -> Option<usize> {
    // The word whose climb first passed each position.
    let mut climber = vec![0; heads.len()];
    (1..heads.len()).find_map(|start| {
        let mut word = start;
        while word != 0 && climber[word] == 0 {
            climber[word] = start;
            word = heads[word] as usize;
        }
        (word != 0 && climber[word] == start).then_some(word)
    })
}
