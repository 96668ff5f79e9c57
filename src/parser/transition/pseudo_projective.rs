//! Pseudo-projective parsing (Nivre and Nilsson 2005): a parser learns from trees whose crossing
//! arcs are lifted, and marks on the labels say where to lower them again.
//!
//! The mark is the word class of the true head. Their *Head* scheme uses its label, which an
//! unlabelled tree does not have.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::parser::given_arcs::GivenArcs;
use crate::parser::labeller::Labeller;
use crate::parser::labels::LabelRules;
use crate::parser::parse::{Label, Parse};
use crate::parser::training_set::TrainingSet;
use crate::parser::tree::Tree;
use crate::support::random::Random;
use crate::word::TaggedWord;

/// A rarer mark would hardly be learnt, and each one slows the labeller.
const FEWEST_LIFTS: usize = 8;
const MOST_MARKS: usize = 32;

/// A lifted arc's label, and the word class of its true head.
type Mark = (Label, u8);

/// Turns a parser's projective heads into a labelled tree whose arcs may cross.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Deprojectivizer {
    pub(super) labeller: Labeller,
    rules: LabelRules,
    /// What the labeller's labels mean from `rules.count` on.
    marks: Vec<Mark>,
}

impl Deprojectivizer {
    /// Also returns the projective trees for the parser to learn from.
    pub(super) fn train(data: &TrainingSet, random: &mut Random) -> (Self, TrainingSet) {
        let mut projective = data.clone();
        let mut lifts = BTreeMap::<Mark, Vec<(usize, usize)>>::new();
        for (index, example) in projective.examples.iter_mut().enumerate() {
            let lifted = lift(&example.heads);
            for word in (1..lifted.len()).filter(|&word| lifted[word] != example.heads[word]) {
                let class = example.words[example.heads[word] as usize].class;
                lifts.entry((example.labels[word], class)).or_default().push((index, word));
            }
            example.heads = lifted;
        }

        let mut lifts = Vec::from_iter(lifts);
        lifts.retain(|(_, words)| words.len() >= FEWEST_LIFTS);
        lifts.sort_by_key(|(_, words)| std::cmp::Reverse(words.len()));
        lifts.truncate(MOST_MARKS);
        for (label, (_, words)) in (data.labels.count as Label..).zip(&lifts) {
            for &(index, word) in words {
                let example = &mut projective.examples[index];
                example.labels[word] = label;
                projective.labels.allow(label, example.heads[word] == 0);
            }
        }

        let labeller = Labeller::train(&projective, random);
        let marks = lifts.into_iter().map(|(mark, _)| mark).collect();
        (Self { labeller, rules: data.labels.clone(), marks }, projective)
    }

    /// A word whose head is given gets that one, whatever its mark.
    pub(super) fn restore(
        &self,
        words: &[TaggedWord],
        mut heads: Vec<u32>,
        margins: Vec<f32>,
        given: &GivenArcs,
    ) -> Parse {
        given.impose(&mut heads);
        let mut labels = self.labeller.label(words, &heads);
        for word in 1..heads.len() {
            let Some(mark) = usize::from(labels[word]).checked_sub(self.rules.count) else {
                continue;
            };
            let (label, class) = self.marks[mark];
            if given.head(word).is_none() {
                lower(&mut heads, word as u32, |head| words[head as usize].class == class);
            }
            // A word that found no head may still hang from the root, with another word's label.
            labels[word] = self.rules.fitted(label, heads[word] == 0);
        }
        Parse::new(heads, labels, margins)
    }

    pub(super) fn is_valid(&self, labels: usize) -> bool {
        self.rules.is_valid(labels)
            && self.marks.len() <= MOST_MARKS
            && self.labeller.is_valid(self.rules.count + self.marks.len())
    }
}

/// Moves dependents up to ancestors of their heads until the tree is projective.
///
/// Heads are visited from the bottom up. Each keeps the children whose subtrees form one unbroken
/// run with it, and hands the others to its own head.
pub(super) fn lift(heads: &[u32]) -> Vec<u32> {
    let mut lifted = heads.to_vec();
    // At each end of a finished subtree: its top word, and its other end.
    let mut ends: Vec<Option<(usize, usize)>> = vec![None; heads.len() + 1];
    for &head in Tree::new(heads).breadth_first(0)[1..].iter().rev() {
        let child_at = |end: usize| ends[end].filter(|&(top, _)| lifted[top] == head);
        let (mut first, mut last) = (head as usize, head as usize);
        while let Some((_, far_end)) = child_at(first - 1) {
            first = far_end;
        }
        while let Some((_, far_end)) = child_at(last + 1) {
            last = far_end;
        }
        (ends[first], ends[last]) = (Some((head as usize, last)), Some((head as usize, first)));
        for word in (1..first).chain(last + 1..heads.len()) {
            if lifted[word] == head {
                lifted[word] = heads[head as usize];
            }
        }
    }
    lifted
}

/// Moves `word` down to the highest descendant of its head that `fits`, and the nearest of those.
/// Its own subtree is not searched, so the result is a tree.
fn lower(heads: &mut [u32], word: u32, fits: impl Fn(u32) -> bool) {
    let tree = Tree::new(heads);
    let mut level = vec![tree.head(word)];
    while !level.is_empty() {
        let children = level.iter().flat_map(|&head| tree.children(head));
        level = children.copied().filter(|&child| child != word).collect();
        let fitting = level.iter().filter(|&&head| fits(head));
        if let Some(&head) = fitting.min_by_key(|head| head.abs_diff(word)) {
            heads[word as usize] = head;
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::parser::GoldTrees;
    use crate::parser::transition::testing::{any_tree, is_projective};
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
        let treebank =
            Treebank::read("crossing", CROSSING.repeat(FEWEST_LIFTS).as_bytes()).unwrap();
        let tags = Tag::of_treebank(&treebank, Layer::Upos);
        let words = TaggedWord::sentences(&Form::of_treebank(&treebank), &tags, false);
        for unlabelled in [false, true] {
            let data = GoldTrees::new(&treebank, unlabelled, Layer::Upos)
                .unwrap()
                .with_words(words.clone());
            let (deprojectivizer, projective) =
                Deprojectivizer::train(&data, &mut Seed::new(0).generator());
            let (gold, lifted) = (&data.examples[0], &projective.examples[0]);
            assert_eq!(lifted.heads[6], 4);
            let parse = deprojectivizer.restore(
                &gold.words,
                lifted.heads.clone(),
                Vec::new(),
                &GivenArcs::default(),
            );
            assert_eq!((&parse.heads, &parse.labels[1..]), (&gold.heads, &gold.labels[1..]));
        }
    }
}
