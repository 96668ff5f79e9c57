use proptest::prelude::*;

use super::*;
use crate::parser::GoldTrees;
use crate::parser::transition::testing::{any_tree, is_projective};
use crate::parser::transition::tree::Tree;
use crate::support::heads::{Roots, word_in_cycle};
use crate::support::random::Seed;
use crate::support::testing::seeded;
use crate::treebank::Treebank;
use crate::word::{Form, Layer, Tag};

/// "A hearing is scheduled on it": the last arc crosses the arc from the root.
const CROSSING: &str = "\
1\tA\t_\tDET\t_\t_\t2\tdet\t_\t_
2\thearing\t_\tNOUN\t_\t_\t4\tnsubj\t_\t_
3\tis\t_\tAUX\t_\t_\t4\taux\t_\t_
4\tscheduled\t_\tVERB\t_\t_\t0\troot\t_\t_
5\ton\t_\tADP\t_\t_\t6\tcase\t_\t_
6\tit\t_\tPRON\t_\t_\t2\tnmod\t_\t_

";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn lifting_uncrosses_a_tree_and_moves_words_only_upwards(
        heads in prop_oneof![any_tree(20, false), any_tree(20, true)],
    ) {
        let (lifted, tree) = (lift(&heads), Tree::new(&heads));
        prop_assert!(is_projective(&lifted));
        prop_assert_eq!(lifted == heads, is_projective(&heads));
        prop_assert_eq!(Roots::of(&lifted), Roots::of(&heads));
        for word in 1..heads.len() {
            prop_assert!(tree.breadth_first(lifted[word]).contains(&heads[word]));
        }
    }

    #[test]
    fn lowering_from_the_top_down_undoes_lifting(heads in any_tree(20, true)) {
        let mut restored = lift(&heads);
        for &word in &Tree::new(&heads).breadth_first(0)[1..] {
            lower(&mut restored, word, |head| head == heads[word as usize]);
        }
        prop_assert_eq!(restored, heads);
    }

    #[test]
    fn lowering_never_makes_a_cycle(mut heads in any_tree(20, true), fitting: u32) {
        for word in 1..heads.len() as u32 {
            lower(&mut heads, word, |head| fitting >> head & 1 == 1);
            prop_assert_eq!(word_in_cycle(&heads), None);
        }
    }
}

#[test]
fn a_learnt_mark_restores_a_crossing_arc_with_or_without_labels() {
    let treebank = Treebank::read("crossing", CROSSING.repeat(FEWEST_LIFTS).as_bytes()).unwrap();
    let tags = Tag::of_treebank(&treebank, Layer::Upos);
    let tokens = TaggedWord::sentences(&Form::of_treebank(&treebank), &tags, false);
    for unlabelled in [false, true] {
        let data = GoldTrees::new(&treebank, unlabelled).unwrap().with_tokens(tokens.clone());
        let (restorer, projective) = Restorer::train(&data, &mut Seed::new(0).generator());
        let (gold, lifted) = (&data.examples[0], &projective.examples[0]);
        assert_eq!(lifted.heads[6], 4);
        let parse = restorer.restore(&gold.tokens, lifted.heads.clone(), Vec::new());
        assert_eq!((&parse.heads, &parse.labels[1..]), (&gold.heads, &gold.labels[1..]));
    }
}
