//! Asks the network about configurations of one sentence.

use super::Neural;
use crate::parser::Label;
use crate::parser::transition::moves::{MOVES, Scores, best};
use crate::parser::transition::network::{Forward, Input};
use crate::parser::transition::swap::{Configuration, Move};

/// Real trees need far fewer. Without a limit, a bad network or a wild tree takes quadratic time.
const SWAPS_PER_WORD: usize = 4;

pub(super) fn has_swaps_left(now: &Configuration) -> bool {
    now.swaps < SWAPS_PER_WORD * now.positions()
}

/// The valid moves that the network may choose from.
pub(super) fn open_moves(now: &Configuration) -> impl Iterator<Item = Move> + Clone + use<> {
    let may_swap = has_swaps_left(now);
    now.valid_moves().filter(move |&each| may_swap || each != Move::Swap)
}

/// The output that scores this label on the arc that a move adds.
pub(super) fn label_output(parser: &Neural, chosen: Move, label: Label) -> usize {
    MOVES + usize::from(chosen == Move::Right) * parser.labels.count + usize::from(label)
}

#[derive(Default)]
pub(super) struct Reader {
    pub(super) forward: Forward,
    pub(super) input: Input,
}

impl Reader {
    pub(super) fn read(&mut self, parser: &Neural, now: &Configuration) {
        parser.view.describe(now, &mut self.input);
        self.forward.read(&parser.network, &self.input);
    }

    /// Reads a configuration, and returns the best move and the scores of all.
    pub(super) fn predict(&mut self, parser: &Neural, now: &Configuration) -> (Move, Scores) {
        self.read(parser, now);
        let scores = std::array::from_fn(|output| self.forward.score(&parser.network, output));
        (best(open_moves(now), |each| scores[each as usize]), scores)
    }

    /// The best label for the arc from `head` that a move adds, in the configuration read last.
    pub(super) fn label(&self, parser: &Neural, chosen: Move, head: u32) -> Label {
        let score =
            |label| self.forward.score(&parser.network, label_output(parser, chosen, label));
        match parser.labels.allowed(head == 0) {
            &[only] => only,
            labels => best(labels.iter().map(|&label| (label, score(label))), |(_, score)| score).0,
        }
    }
}
