//! What a derivation reports to an observer.

use serde::Serialize;

use super::{Configuration, Move, Stacks};
use crate::parser::transition::moves::{NO_WORD, Scores};

/// A configuration, and the move made in it. Words count from 1, and 0 is the root.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Transition {
    /// From the top down.
    pub(crate) stack: Vec<u32>,
    /// From the front on. The root comes last.
    pub(crate) buffer: Vec<u32>,
    /// The valid moves and their scores. Empty if only one is valid, as nothing is scored then.
    pub(crate) scores: Vec<(Move, f32)>,
    pub(crate) chosen: Move,
    /// The head and the dependent of the arc that the move adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) arc: Option<(u32, u32)>,
}

impl Transition {
    pub(super) fn new(
        now: &Configuration,
        stacks: &Stacks,
        scores: Option<Scores>,
        chosen: Move,
    ) -> Self {
        let unread = (0..)
            .map(|distance| now.upcoming(distance))
            .take_while(|&word| word > 0 && word != NO_WORD);
        let words = std::iter::once(now.front.word).filter(|&word| word > 0).chain(unread);
        let score = |each: Move| Some((each, scores?[each as usize]));
        Self {
            stack: now.stack(stacks).map(|node| node.word).collect(),
            buffer: words.chain([0]).collect(),
            scores: now.valid_moves(stacks).filter_map(score).collect(),
            chosen,
            arc: chosen.arc(now, stacks),
        }
    }
}
