//! Steers a transition-based parser towards the given arcs, by a penalty on each move that loses one.

use super::moves::Scores;
use super::{arc_eager, swap};
use crate::parser::given_arcs::GivenArcs;
use crate::parser::tree::Tree;

/// Far above the score of any move, and the lead of any derivation in a beam.
const MOVE_PENALTY: f32 = 1e6;

pub(super) struct Constraints<'a> {
    given: &'a GivenArcs,
    forest: Option<Tree<'a>>,
}

impl<'a> Constraints<'a> {
    pub(super) fn new(given: &'a GivenArcs) -> Self {
        Self { given, forest: given.forest() }
    }

    /// The dynamic oracle counts the given arcs that a move puts out of reach.
    #[inline]
    pub(super) fn on_arc_eager(
        &self,
        mut scores: Scores,
        config: &arc_eager::Configuration,
        stacks: &arc_eager::Stacks,
    ) -> Scores {
        let Some(forest) = &self.forest else { return scores };
        for each in config.valid_moves(stacks) {
            let is_wrong = each.arc(config, stacks).is_some_and(|arc| self.forbids(arc));
            let cost = each.cost(config, stacks, forest) + u32::from(is_wrong);
            scores[each as usize] -= MOVE_PENALTY * cost as f32;
        }
        scores
    }

    /// An arc removes its dependent, so it must wait for that word's given children.
    #[inline]
    pub(super) fn on_swap(&self, mut scores: Scores, config: &swap::Configuration) -> Scores {
        let Some(forest) = &self.forest else { return scores };
        for each in config.valid_moves() {
            let Some((head, word)) = each.arc(config) else { continue };
            let is_waiting = |&&child: &&u32| child != word && config.node(child).head == 0;
            let waiting = forest.children(word).iter().filter(is_waiting).count();
            let cost = waiting + usize::from(self.forbids((head, word)));
            scores[each as usize] -= MOVE_PENALTY * cost as f32;
        }
        scores
    }

    fn forbids(&self, (head, word): (u32, u32)) -> bool {
        !self.given.allows(head as usize, word as usize)
    }
}
