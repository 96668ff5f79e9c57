//! The static oracle that swaps as late as it can (Nivre, Kuhlmann and Hall 2009).

use super::configuration::Configuration;
use super::moves::Move;
use crate::parser::tree::Tree;
use crate::support::heads::Roots;

pub(crate) struct LazyOracle<'a> {
    gold: Tree<'a>,
    /// Each position's rank in an order of the words in which no arcs cross.
    ranks: Vec<u32>,
    /// The top of the largest subtree around each position that can be built without a swap.
    components: Vec<u32>,
}

impl<'a> LazyOracle<'a> {
    pub(crate) fn new(heads: &'a [u32]) -> Self {
        let gold = Tree::new(heads);
        let top_down = gold.breadth_first(0);
        let ranks = projective_ranks(&gold, &top_down);
        let components = projective_components(&gold, &top_down);
        Self { gold, ranks, components }
    }

    /// The next move, in a configuration that this oracle's own moves led to.
    pub(crate) fn next_move(&self, config: &Configuration) -> Move {
        let (top, second) = (config.stacked(0) as usize, config.stacked(1) as usize);
        let must_swap = || {
            let is_whole = |&front: &u32| self.components[front as usize] != self.components[top];
            Move::Swap.is_valid(config)
                && self.ranks[top] < self.ranks[second]
                && config.buffer.last().is_none_or(is_whole)
        };
        attachment(&self.gold, config)
            .unwrap_or_else(|| if must_swap() { Move::Swap } else { Move::Shift })
    }
}

/// The move that adds a gold arc to a word that has all its children.
fn attachment(gold: &Tree, config: &Configuration) -> Option<Move> {
    let is_due = |(head, word): (u32, u32)| {
        let node = config.node(word);
        gold.head(word) == head
            && gold.children(word).len() as u32 == node.left.count + node.right.count
    };
    config.valid_moves().find(|each| each.arc(config).is_some_and(is_due))
}

/// The ranks of an in-order walk.
fn projective_ranks(gold: &Tree, top_down: &[u32]) -> Vec<u32> {
    let mut sizes = vec![1; top_down.len()];
    for &word in top_down[1..].iter().rev() {
        sizes[gold.head(word) as usize] += sizes[word as usize];
    }
    // Until a word is visited, its entry holds the first rank of its subtree.
    let mut ranks = vec![0; top_down.len()];
    for &head in top_down {
        let children = gold.children(head);
        let (left, right) = children.split_at(children.partition_point(|&child| child < head));
        let mut next = ranks[head as usize];
        for &word in left.iter().chain([&head]).chain(right) {
            ranks[word as usize] = next;
            next += if word == head { 1 } else { sizes[word as usize] };
        }
    }
    ranks
}

/// Parses without swaps, as far as that goes.
fn projective_components(gold: &Tree, top_down: &[u32]) -> Vec<u32> {
    let mut config = Configuration::start(top_down.len(), Roots::Many);
    let shift = |config: &Configuration| Move::Shift.is_valid(config).then_some(Move::Shift);
    while let Some(next) = attachment(gold, &config).or_else(|| shift(&config)) {
        next.apply(&mut config);
    }
    let mut components = vec![u32::MAX; top_down.len()];
    config.stack.iter().for_each(|&top| components[top as usize] = top);
    for &word in top_down {
        if components[word as usize] == u32::MAX {
            components[word as usize] = components[gold.head(word) as usize];
        }
    }
    components
}
