//! The dynamic oracle's verdict on each move, for someone who makes the moves by hand.

use serde::Serialize;

use super::configuration::{Configuration, Stacks};
use super::derivation::Transition;
use super::moves::Move;
use crate::parser::transition::pseudo_projective::lift;
use crate::parser::tree::Tree;
use crate::support::error::{Error, Result};
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// A configuration on the way to a tree. Words count from 1, and 0 is the root.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct JudgedMoves {
    /// Each word's head in the tree to build: the given one, with crossing arcs lifted.
    pub(crate) target: Vec<u32>,
    /// From the top down.
    pub(crate) stack: Vec<u32>,
    /// From the front on. The root comes last.
    pub(crate) buffer: Vec<u32>,
    /// As head and dependent, in the order made.
    pub(crate) arcs: Vec<(u32, u32)>,
    /// The valid moves. There are none once the tree is finished.
    pub(crate) valid: Vec<JudgedMove>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct JudgedMove {
    pub(crate) name: Move,
    /// By the oracle that trains the parser. A free move is right.
    pub(crate) cost: u32,
    /// The arcs of the target that it puts out of reach, which are what it costs.
    pub(crate) lost: Vec<(u32, u32)>,
}

/// Makes `moves` on the way to the tree `heads`, and judges each move that could come next.
pub(crate) fn judge_moves(heads: &[u32], moves: &[Move]) -> Result<JudgedMoves> {
    let (target, words) = (lift(heads), vec![TaggedWord::ROOT; heads.len()]);
    let (stacks, mut arcs) = (&mut Stacks::default(), Vec::new());
    // The oracle is exact only without the second chance that the one-root rule gives.
    let mut config = Configuration::start(&words, Roots::Many, stacks);
    for (number, &each) in (1..).zip(moves) {
        if !each.is_valid(&config, stacks) {
            return Err(Error::Data(format!("move {number} is not valid where it is made")));
        }
        arcs.extend(each.arc(&config, stacks));
        config = each.apply(&config, stacks, &words);
    }

    let (gold, open) = (Tree::new(&target), within_reach(&config, stacks, &target));
    let valid = config.valid_moves(stacks).map(|name| {
        let (made, next) = (name.arc(&config, stacks), name.apply(&config, stacks, &words));
        let kept = within_reach(&next, stacks, &target);
        let lost = open.iter().copied().filter(|&arc| Some(arc) != made && !kept.contains(&arc));
        JudgedMove { name, cost: name.cost(&config, stacks, &gold), lost: lost.collect() }
    });
    let valid = valid.collect();
    let Transition { stack, buffer, .. } = Transition::new(&config, stacks, None, Move::Shift);
    Ok(JudgedMoves { target: target[1..].to_vec(), stack, buffer, arcs, valid })
}

/// The arcs of `heads` that are yet to be made and still can be: the dependent has no head, neither
/// word has left, and at least one is in the buffer.
fn within_reach(config: &Configuration, stacks: &Stacks, heads: &[u32]) -> Vec<(u32, u32)> {
    let front = config.front.word;
    let in_buffer = |word: u32| word == 0 || (front != 0 && word >= front);
    let on_stack = |word: u32| config.stack(stacks).find(|node| node.word == word);
    let is_open = |&(head, word): &(u32, u32)| match on_stack(word) {
        Some(node) => !node.attached && in_buffer(head),
        None => in_buffer(word) && (in_buffer(head) || on_stack(head).is_some()),
    };
    heads.iter().copied().zip(0..).skip(1).filter(is_open).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::parser::transition::testing::any_tree;

    proptest! {
        #![proptest_config(crate::support::testing::seeded(200))]

        #[test]
        fn the_arcs_named_are_what_the_oracle_counts_and_what_the_tree_ends_up_without(
            heads in any_tree(8, true),
            picks: [usize; 18],
        ) {
            let (mut moves, mut lost) = (Vec::new(), Vec::new());
            for pick in &picks[..2 * (heads.len() - 1)] {
                let JudgedMoves { valid, .. } = judge_moves(&heads, &moves).unwrap();
                prop_assert!(valid.iter().any(|each| each.cost == 0));
                prop_assert!(valid.iter().all(|each| each.lost.len() == each.cost as usize));
                let chosen = &valid[pick % valid.len()];
                moves.push(chosen.name);
                lost.extend(&chosen.lost);
            }
            let JudgedMoves { target, arcs, valid, .. } = judge_moves(&heads, &moves).unwrap();
            prop_assert!(valid.is_empty());
            for arc in target.into_iter().zip(1..) {
                prop_assert_ne!(arcs.contains(&arc), lost.contains(&arc));
            }
        }
    }
}
