//! The search-based oracle (Straka et al. 2015): a move is as good as the tree that the parser
//! itself goes on to build after it. Unlike a static oracle, it has an answer after a mistake.

use super::Neural;
use super::reader::{Reader, open_moves};
use crate::parser::transition::moves::MOVES;
use crate::parser::transition::swap::{Configuration, Move};

/// A move that trails the best by more than this is not tried: its odds are under 1 in 50.
const PLAUSIBLE_LEAD: f32 = 4.0;

/// The network's own move, and how many heads come out right after each move that it finds
/// plausible. When only one is, none is tried. `reader` is left at `now`, and `trial` is scratch.
pub(super) fn search(
    parser: &Neural,
    reader: &mut Reader,
    now: &Configuration,
    gold_heads: &[u32],
    trial: &mut Configuration,
) -> (Move, [Option<usize>; MOVES]) {
    let (predicted, scores) = reader.predict(parser, now);
    let floor = scores[predicted as usize] - PLAUSIBLE_LEAD;
    let plausible = open_moves(now).filter(|&each| scores[each as usize] > floor);
    let mut outcomes = [None; MOVES];
    if plausible.clone().count() > 1 {
        for first in plausible {
            trial.copy_from(now);
            first.apply(trial);
            while !trial.is_finished() {
                reader.predict(parser, trial).0.apply(trial);
            }
            let right = trial.heads().zip(gold_heads).filter(|&(head, &gold)| head == gold);
            outcomes[first as usize] = Some(right.count());
        }
        reader.read(parser, now);
    }
    (predicted, outcomes)
}
