use proptest::prelude::*;
use rand::seq::IteratorRandom;

use super::configuration::{Configuration, Stacks};
use super::derivation::derive;
use super::moves::Move;
use crate::parser::transition::moves::MOVES;
use crate::parser::transition::pseudo_projective::lift;
use crate::parser::transition::testing::{any_tree, is_projective, shared_trees};
use crate::parser::tree::Tree;
use crate::support::heads::{Roots, word_in_cycle};
use crate::support::random::Seed;
use crate::support::testing::seeded;
use crate::word::TaggedWord;

/// Derives a tree by random moves among those that `allows`.
fn random_derivation(
    positions: usize,
    roots: Roots,
    seed: u64,
    allows: impl Fn(Move, &Configuration, &Stacks) -> bool,
) -> (Vec<u32>, Vec<f32>) {
    let mut random = Seed::new(seed).generator();
    derive(&vec![TaggedWord::ROOT; positions], roots, &mut Stacks::default(), |config, stacks| {
        let allowed = config.valid_moves(stacks).filter(|&each| allows(each, config, stacks));
        (allowed.choose(&mut random).expect("some move is allowed"), [0.0; MOVES])
    })
}

fn assert_free_moves_build(heads: &[u32], seed: u64) {
    let gold = Tree::new(heads);
    let is_free = |each: Move, config: &_, stacks: &_| each.cost(config, stacks, &gold) == 0;
    assert_eq!(random_derivation(heads.len(), Roots::of(heads), seed, is_free).0, heads);
}

/// The most gold arcs that any continuation adds. Checks the cost of every move on the way.
fn most_gold_arcs(
    config: &Configuration,
    stacks: &mut Stacks,
    words: &[TaggedWord],
    gold: &Tree,
) -> u32 {
    let mut outcomes = Vec::new();
    for each in config.valid_moves(stacks) {
        let is_gold = each.arc(config, stacks).is_some_and(|(head, word)| gold.head(word) == head);
        let next = each.apply(config, stacks, words);
        outcomes.push((each, u32::from(is_gold) + most_gold_arcs(&next, stacks, words, gold)));
    }
    let most = outcomes.iter().map(|&(_, arcs)| arcs).max().unwrap_or(0);
    for (each, arcs) in outcomes {
        assert_eq!(
            each.cost(config, stacks, gold),
            most - arcs,
            "{each:?} in {config:?} for {gold:?}"
        );
    }
    most
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn costs_agree_with_exhaustive_search(heads in any_tree(6, true)) {
        let (heads, words) = (lift(&heads), vec![TaggedWord::ROOT; heads.len()]);
        let mut stacks = Stacks::default();
        let start = Configuration::start(&words, Roots::Many, &mut stacks);
        let most = most_gold_arcs(&start, &mut stacks, &words, &Tree::new(&heads));
        prop_assert_eq!(most as usize, heads.len() - 1);
    }

    #[test]
    fn any_free_moves_build_the_gold_tree(
        heads in prop_oneof![any_tree(25, false), any_tree(25, true)],
        seed: u64,
    ) {
        assert_free_moves_build(&lift(&heads), seed);
    }

    #[test]
    fn any_valid_moves_build_a_projective_tree_with_one_root(words in 1..25_usize, seed: u64) {
        let (heads, margins) = random_derivation(words + 1, Roots::One, seed, |_, _, _| true);
        prop_assert_eq!(word_in_cycle(&heads), None);
        prop_assert_eq!(Roots::of(&heads), Roots::One);
        prop_assert!(is_projective(&heads));
        prop_assert!(margins.iter().all(|margin| margin.is_finite()));
    }
}

#[test]
fn an_arcs_margin_is_the_least_lead_of_a_choice_that_affected_it() {
    // The first shift is forced. Word 2 then attaches to word 1, is reduced, and word 3 does too.
    let mut choices = [
        (Move::Right, [1.0, 0.0, 2.0, 6.0]),
        (Move::Reduce, [0.0, 3.0, 0.0, 2.0]),
        (Move::Right, [0.0, 0.0, 6.0, 9.0]),
    ]
    .into_iter();
    let (heads, margins) =
        derive(&[TaggedWord::ROOT; 4], Roots::One, &mut Stacks::default(), |_, _| {
            choices.next().unwrap()
        });
    assert_eq!(heads[1..], [0, 1, 1]);
    assert_eq!(margins[1..], [3.0, 4.0, 1.0]);
}

#[test]
#[ignore = "needs ../shared/treebanks"]
fn free_moves_build_every_lifted_tree_of_the_treebanks() {
    (0..)
        .zip(shared_trees())
        .for_each(|(seed, heads)| assert_free_moves_build(&lift(&heads), seed));
}
