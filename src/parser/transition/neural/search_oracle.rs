//! The search-based oracle (Straka et al. 2015): a move is as good as the tree that the parser
//! itself goes on to build after it. Unlike a static oracle, it has an answer after a mistake.

use super::model::{NeuralParser, Scorer, allowed_moves};
use crate::parser::transition::moves::MOVES;
use crate::parser::transition::swap::{Configuration, Move};

/// A move that trails the best by more than this is not tried: its odds are under 1 in 50.
const PLAUSIBLE_LEAD: f32 = 4.0;

/// The network's own move, and how many heads come out right after each move that it finds
/// plausible. When only one is, none is tried. `scorer` is left at `config`.
pub(super) fn search(
    parser: &NeuralParser,
    scorer: &mut Scorer,
    config: &Configuration,
    gold_heads: &[u32],
    rollout: &mut Configuration,
) -> (Move, [Option<usize>; MOVES]) {
    let (predicted, scores) = scorer.predict(parser, config);
    let floor = scores[predicted as usize] - PLAUSIBLE_LEAD;
    let plausible = allowed_moves(config).filter(|&each| scores[each as usize] > floor);
    let mut outcomes = [None; MOVES];
    if plausible.clone().count() > 1 {
        for first in plausible {
            rollout.copy_from(config);
            first.apply(rollout);
            while !rollout.is_finished() {
                scorer.predict(parser, rollout).0.apply(rollout);
            }
            let right = rollout.heads().zip(gold_heads).filter(|&(head, &gold)| head == gold);
            outcomes[first as usize] = Some(right.count());
        }
        scorer.read(parser, config);
    }
    (predicted, outcomes)
}
