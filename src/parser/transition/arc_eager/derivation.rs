//! Runs the system to a tree, and reports each move to an observer.

use serde::Serialize;

use super::configuration::{Configuration, Stacks};
use super::moves::Move;
use crate::parser::transition::moves::{Margins, NO_WORD, Scores};
use crate::support::heads::Roots;
use crate::support::observer::Observer;
use crate::word::TaggedWord;

/// Builds the tree that `choose` leads to, and returns its heads and margins.
///
/// `choose` gives a valid move and the scores of all. It is not asked when there is no choice.
pub(crate) fn derive(
    words: &[TaggedWord],
    roots: Roots,
    stacks: &mut Stacks,
    choose: impl FnMut(&Configuration, &Stacks) -> (Move, Scores),
) -> (Vec<u32>, Vec<f32>) {
    derive_observed(words, roots, stacks, &mut (), choose)
}

pub(crate) fn derive_observed(
    words: &[TaggedWord],
    roots: Roots,
    stacks: &mut Stacks,
    observer: &mut impl Observer<Transition>,
    mut choose: impl FnMut(&Configuration, &Stacks) -> (Move, Scores),
) -> (Vec<u32>, Vec<f32>) {
    let (mut heads, mut margins) = (vec![0; words.len()], Margins::new(words.len()));
    let mut config = Configuration::start(words, roots, stacks);
    for _ in 0..config.derivation_length() {
        let mut scored = None;
        let chosen = config.forced_move(stacks).unwrap_or_else(|| {
            let (chosen, scores) = choose(&config, stacks);
            for rival in config.valid_moves(stacks).filter(|&rival| rival != chosen) {
                let lead = scores[chosen as usize] - scores[rival as usize];
                margins
                    .record([chosen, rival].map(|each| each.decided_word(&config, stacks)), lead);
            }
            scored = Some(scores);
            chosen
        });
        observer.see(|| Transition::new(&config, stacks, scored, chosen));
        if let Some((head, dependent)) = chosen.arc(&config, stacks) {
            heads[dependent as usize] = head;
        }
        config = chosen.apply(&config, stacks, words);
    }
    (heads, margins.finish())
}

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
        config: &Configuration,
        stacks: &Stacks,
        scores: Option<Scores>,
        chosen: Move,
    ) -> Self {
        let unread = (0..)
            .map(|distance| config.upcoming(distance))
            .take_while(|&word| word > 0 && word != NO_WORD);
        let words = std::iter::once(config.front.word).filter(|&word| word > 0).chain(unread);
        let score = |each: Move| Some((each, scores?[each as usize]));
        Self {
            stack: config.stack(stacks).map(|node| node.word).collect(),
            buffer: words.chain([0]).collect(),
            scores: config.valid_moves(stacks).filter_map(score).collect(),
            chosen,
            arc: chosen.arc(config, stacks),
        }
    }
}
