//! What Chu-Liu-Edmonds reports to an observer.

use serde::Serialize;

/// One step of the search. A node is a word, by its position, or a cycle, numbered on from there.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum SpanningEvent {
    /// A node takes `arc`, the best of those on offer. An offer to a cycle weighs what it gains
    /// over the arc that it would replace.
    Choose { node: usize, offers: Vec<(u32, f32)>, arc: u32 },
    /// The chosen arcs of `members` form a cycle, which becomes a new node.
    Contract { node: usize, members: Vec<usize> },
    /// The arc that a node chose is in the tree.
    Keep { node: usize },
    /// A node gives up its arc, as the one just kept enters it from outside its cycle.
    Yield { node: usize },
    /// The tree has several roots, so the search starts again, with the root as the last resort.
    Restart,
}
