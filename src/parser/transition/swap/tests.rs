use proptest::prelude::*;
use rand::seq::IteratorRandom;

use super::configuration::Configuration;
use super::moves::Move;
use super::oracle::LazyOracle;
use crate::parser::transition::testing::{any_tree, is_projective, shared_trees};
use crate::support::heads::{Roots, word_in_cycle};
use crate::support::random::Seed;
use crate::support::testing::seeded;

/// The heads that `choose` leads to, and the number of swaps.
fn derive(
    positions: usize,
    roots: Roots,
    mut choose: impl FnMut(&Configuration) -> Move,
) -> (Vec<u32>, usize) {
    let mut config = Configuration::start(positions, roots);
    while !config.is_finished() {
        let chosen = choose(&config);
        assert!(chosen.is_valid(&config), "{chosen:?} in {config:?}");
        chosen.apply(&mut config);
    }
    (config.heads().collect(), config.swaps)
}

/// Returns the number of swaps.
fn assert_oracle_builds(heads: &[u32]) -> usize {
    let oracle = LazyOracle::new(heads);
    let (built, swaps) = derive(heads.len(), Roots::of(heads), |config| oracle.next_move(config));
    assert_eq!(built, heads);
    assert_eq!(swaps == 0, is_projective(heads));
    swaps
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_oracle_builds_any_tree(heads in prop_oneof![any_tree(25, false), any_tree(25, true)]) {
        assert_oracle_builds(&heads);
    }

    #[test]
    fn any_valid_moves_build_a_tree_with_one_root(words in 1..25_usize, seed: u64) {
        let mut random = Seed::new(seed).generator();
        let choose = |config: &Configuration| config.valid_moves().choose(&mut random).unwrap();
        let (heads, _) = derive(words + 1, Roots::One, choose);
        prop_assert_eq!(word_in_cycle(&heads), None);
        prop_assert_eq!(Roots::of(&heads), Roots::One);
    }
}

#[test]
fn a_whole_phrase_is_swapped_at_once() {
    // "A hearing is scheduled on the issue today": an eager oracle takes six swaps.
    assert_eq!(assert_oracle_builds(&[0, 2, 3, 0, 3, 2, 7, 5, 4]), 2);
}

#[test]
#[ignore = "needs ../shared/treebanks"]
fn the_oracle_builds_every_tree_of_the_treebanks() {
    let swaps: usize = shared_trees().iter().map(|heads| assert_oracle_builds(heads)).sum();
    assert!(swaps > 0);
}
