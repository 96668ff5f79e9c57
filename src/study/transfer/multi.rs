//! The training sample of a multi-source parser.

use crate::support::random::{Seed, permutation};

/// Draws up to `limit` sentences, as source and position, from sources of these sizes in turn.
///
/// Sources of one size share a random order and start at evenly spaced places in it, so parallel
/// treebanks give different sentences and not translations of the same few.
pub(super) fn draw(sizes: &[usize], limit: usize, seed: Seed) -> Vec<(usize, usize)> {
    let order = |(source, &size): (usize, &usize)| {
        let mut order = permutation(size, &mut seed.generator());
        order.rotate_left(size / sizes.len() * source);
        order
    };
    let orders: Vec<_> = sizes.iter().enumerate().map(order).collect();
    let round = |turn: usize| {
        let sources = orders.iter().enumerate();
        sources.filter_map(move |(source, order)| Some((source, *order.get(turn)?)))
    };
    (0..sizes.iter().copied().max().unwrap_or(0)).flat_map(round).take(limit).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn large_sources_make_up_for_small_ones() {
        let shares = |limit| {
            let drawn = BTreeSet::from_iter(draw(&[2, 50, 100], limit, Seed::new(1)));
            [0, 1, 2].map(|source| drawn.iter().filter(|drawn| drawn.0 == source).count())
        };
        assert_eq!([shares(6), shares(42), shares(999)], [[2, 2, 2], [2, 20, 20], [2, 50, 100]]);
    }

    #[test]
    fn parallel_sources_give_different_sentences() {
        let drawn = draw(&[30; 3], 30, Seed::new(1));
        assert_eq!(BTreeSet::from_iter(drawn.iter().map(|&(_, position)| position)).len(), 30);
    }
}
