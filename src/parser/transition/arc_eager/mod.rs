//! The arc-eager system (Nivre 2003), with the root after the last word.

mod configuration;
mod moves;
#[cfg(test)]
mod tests;
mod transition;

pub(super) use configuration::{Configuration, Stacks};
pub(super) use moves::Move;
pub(crate) use transition::Transition;

use super::moves::{Margins, Scores};
use crate::support::heads::Roots;
use crate::support::observer::Observer;
use crate::word::TaggedWord;

/// Builds the tree that `choose` leads to, and returns its heads and margins.
///
/// `choose` gives a valid move and the scores of all. It is not asked when there is no choice.
pub(super) fn derive(
    tokens: &[TaggedWord],
    roots: Roots,
    stacks: &mut Stacks,
    choose: impl FnMut(&Configuration, &Stacks) -> (Move, Scores),
) -> (Vec<u32>, Vec<f32>) {
    derive_observed(tokens, roots, stacks, &mut (), choose)
}

pub(super) fn derive_observed(
    tokens: &[TaggedWord],
    roots: Roots,
    stacks: &mut Stacks,
    observer: &mut impl Observer<Transition>,
    mut choose: impl FnMut(&Configuration, &Stacks) -> (Move, Scores),
) -> (Vec<u32>, Vec<f32>) {
    let (mut heads, mut margins) = (vec![0; tokens.len()], Margins::new(tokens.len()));
    let mut now = Configuration::start(tokens, roots, stacks);
    for _ in 0..now.moves_in_all() {
        let mut scored = None;
        let chosen = now.forced_move(stacks).unwrap_or_else(|| {
            let (chosen, scores) = choose(&now, stacks);
            for rival in now.valid_moves(stacks).filter(|&rival| rival != chosen) {
                let lead = scores[chosen as usize] - scores[rival as usize];
                margins.contest([chosen, rival].map(|each| each.settles(&now, stacks)), lead);
            }
            scored = Some(scores);
            chosen
        });
        observer.see(|| Transition::new(&now, stacks, scored, chosen));
        if let Some((head, dependent)) = chosen.arc(&now, stacks) {
            heads[dependent as usize] = head;
        }
        now = chosen.apply(&now, stacks, tokens);
    }
    (heads, margins.finish())
}
