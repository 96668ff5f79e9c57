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

/// How far one of a word's scores is ahead of the best of the others, or 0 if it has no others.
pub(crate) fn margin(scores: &[f32], chosen: usize) -> f32 {
    let rivals = scores.iter().enumerate().filter(|&(index, _)| index != chosen);
    rivals.map(|(_, rival)| scores[chosen] - rival).reduce(f32::min).unwrap_or(0.0)
}
