//! What the search reports to an observer.

use serde::Serialize;

/// One step of tagging. Each word has one `known`, or an `ending` or more, and then one `word`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum ViterbiEvent {
    /// Training saw the next word with each of these tags, this often.
    Known { counts: Vec<(u32, u32)> },
    /// The next word is unknown, and this many rare words share its ending and its case. `shares`
    /// is the guess so far, by tag. The first ending is empty, and each is a letter longer.
    Ending { ending: String, words: f32, shares: Vec<f64> },
    /// The states of the next word.
    Word { states: Vec<ViterbiState> },
    /// The best path ends in these two tags.
    End { tags: [u32; 2] },
}

/// The best path that ends in two given tags.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct ViterbiState {
    /// The last two name this state. The first two name the state that it points back to.
    pub(crate) tags: [u32; 3],
    /// P(the last tag | the first two).
    pub(crate) transition: f64,
    /// Proportional to P(the word | the last tag).
    pub(crate) emission: f64,
    /// The path's probability, relative to the best at this word.
    pub(crate) score: f64,
    /// Whether it fell out of the beam.
    pub(crate) pruned: bool,
}
