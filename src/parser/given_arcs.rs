//! The arcs that an annotator has set, and that a parser's tree must hold.
//!
//! Each parser's search is steered by a penalty on whatever contradicts them. Pruning, projectivity
//! or a greedy choice can still lose one, so [`GivenArcs::impose`] has the last word.

use super::labels::LabelSet;
use super::parse::{mirror, mirror_heads};
use super::tree::Tree;
use crate::support::error::Result;
use crate::support::heads::{Roots, word_in_cycle};
use crate::treebank::{Sentence, Word};

/// Far above any arc's score, and small enough to leave an `f32` the digits that tell arcs apart.
const ARC_PENALTY: f32 = 1e3;

/// Part of a tree, which some whole tree holds. The lists are by position, and empty if nothing is given.
#[derive(Clone, Debug, Default)]
pub(crate) struct GivenArcs {
    /// A word whose head is blank has its own position.
    heads: Vec<u32>,
    /// Where the given arcs lead from each word: to one whose head is blank, or to the root.
    tops: Vec<u32>,
    may_be_root: Vec<bool>,
    has_one_root: bool,
}

impl GivenArcs {
    /// A sentence's heads, and what its labels say of the root. Fails if no tree has them all.
    pub(crate) fn of(sentence: &Sentence, roots: Roots, labels: &LabelSet) -> Result<Self> {
        let words = sentence.words();
        let is_root_label = |label: &str| label.eq_ignore_ascii_case("root");
        let head_of = |word: &Word| word.head().or(is_root_label(word.deprel()).then_some(0));
        let heads_or = |blank: fn(usize) -> usize| -> Vec<u32> {
            let heads = (1..).zip(words).map(|(id, word)| head_of(word).unwrap_or(blank(id)));
            std::iter::once(0).chain(heads).map(|head| head as u32).collect()
        };
        let no_tree = |word: &Word, cause: String| {
            let name = sentence.id().map_or("this sentence".into(), |id| format!("sentence {id}"));
            Err(sentence.error_at(word, format!("no tree has the arcs given in {name}: {cause}")))
        };

        if let Some(id) = word_in_cycle(&heads_or(|_| 0)) {
            return no_tree(&words[id - 1], format!("they form a cycle through word {id}"));
        }
        let given_roots = Vec::from_iter(words.iter().filter(|word| head_of(word) == Some(0)));
        if let (Roots::One, [first, second, ..]) = (roots, &given_roots[..]) {
            let cause = format!("words {} and {} are both the root", first.id(), second.id());
            return no_tree(second, cause);
        }

        // Where the root has a label of its own, a word with another known label is not the root.
        let has_root_label = roots == Roots::One && labels.names().any(is_root_label);
        let is_dependent =
            |id: usize| has_root_label && labels.find(words[id - 1].deprel()).is_some();
        Ok(Self::new(heads_or(|own| own), roots, is_dependent))
    }

    /// For so many sentences, in which nothing is given.
    pub(crate) fn none(sentences: usize) -> Vec<Self> {
        vec![Self::default(); sentences]
    }

    /// From heads without a cycle or a root too many. A word that `is_dependent` becomes the root
    /// only if no other can.
    pub(super) fn new(heads: Vec<u32>, roots: Roots, is_dependent: impl Fn(usize) -> bool) -> Self {
        let is_blank = |word: usize| word > 0 && heads[word] as usize == word;
        if (1..heads.len()).all(|word| is_blank(word) && !is_dependent(word)) {
            return Self::default();
        }
        let top = |mut word: usize| {
            while heads[word] as usize != word {
                word = heads[word] as usize;
            }
            word as u32
        };
        let (positions, has_one_root) = (0..heads.len(), roots == Roots::One);
        let is_root_taken = has_one_root && heads[1..].contains(&0);
        let must_ignore_labels = (1..heads.len()).filter(|&it| is_blank(it)).all(&is_dependent);
        let may_be_root =
            |word| is_blank(word) && !is_root_taken && (must_ignore_labels || !is_dependent(word));
        Self {
            tops: positions.clone().map(top).collect(),
            may_be_root: positions.map(may_be_root).collect(),
            has_one_root,
            heads,
        }
    }

    /// The same arcs, in the sentence read from right to left.
    pub(super) fn mirrored(&self) -> Self {
        if self.is_empty() {
            return Self::default();
        }
        let (heads, tops) = (mirror_heads(&self.heads), mirror_heads(&self.tops));
        Self { heads, tops, may_be_root: mirror(&self.may_be_root), ..*self }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.heads.is_empty()
    }

    /// The arcs as a forest, if there are any. A word whose head is blank is its own child.
    pub(super) fn forest(&self) -> Option<Tree<'_>> {
        (!self.is_empty()).then(|| Tree::new(&self.heads))
    }

    pub(super) fn head(&self, word: usize) -> Option<usize> {
        self.heads.get(word).map(|&head| head as usize).filter(|&head| head != word)
    }

    /// Whether an arc agrees with the given ones.
    #[inline]
    pub(super) fn allows(&self, head: usize, word: usize) -> bool {
        match self.head(word) {
            _ if self.is_empty() => true,
            Some(given) => head == given,
            None if head == 0 => self.may_be_root[word],
            None => self.tops[head] as usize != word,
        }
    }

    /// What a decoder should take from an arc's score.
    #[inline]
    pub(super) fn penalty(&self, head: usize, word: usize) -> f32 {
        if self.allows(head, word) { 0.0 } else { ARC_PENALTY }
    }

    /// Changes a tree into one that has the given arcs. Each that it lacks moves two words at most.
    pub(super) fn impose(&self, tree: &mut [u32]) {
        for word in 1..self.heads.len() {
            if let Some(head) = self.head(word).filter(|&head| head != tree[word] as usize) {
                self.attach(tree, head, word);
            }
        }
        let is_false_root = |word: usize| tree[word] == 0 && !self.allows(0, word);
        if (1..self.heads.len()).any(is_false_root) {
            let downwards = Tree::new(tree).breadth_first(0);
            let mut words = downwards[1..].iter().map(|&word| word as usize);
            let root = words.find(|&word| self.allows(0, word)).expect("some word may be the root");
            self.attach(tree, 0, root);
        }
    }

    /// Adds one arc to a tree, which stays one, and keeps the given arcs that it has.
    fn attach(&self, tree: &mut [u32], head: usize, word: usize) {
        if head == 0 && self.has_one_root {
            tree[1..].iter_mut().filter(|old| **old == 0).for_each(|old| *old = word as u32);
        }
        // If the head lies below the word, the highest free word between them takes the word's place.
        let (mut below, mut free) = (head, None);
        while below != 0 && below != word {
            if self.head(below) != Some(tree[below] as usize) {
                free = Some(below);
            }
            below = tree[below] as usize;
        }
        if below == word {
            tree[free.expect("the given arcs form no cycle")] = tree[word];
        }
        tree[word] = head as u32;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::parser::transition::testing::any_tree;
    use crate::support::testing::seeded;

    fn two_trees(roots: Roots) -> impl Strategy<Value = (Roots, Vec<u32>, Vec<u32>)> {
        let tree = || any_tree(8, roots == Roots::Many);
        (Just(roots), tree(), prop::collection::vec(tree(), 40)).prop_filter_map(
            "of one length",
            |(roots, gold, others)| {
                let other = others.into_iter().find(|other| other.len() == gold.len())?;
                Some((roots, gold, other))
            },
        )
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_part_of_one_tree_can_be_imposed_on_another(
            (roots, gold, mut tree) in prop_oneof![two_trees(Roots::One), two_trees(Roots::Many)],
            known: u32,
            labelled: u32,
        ) {
            let head = |(word, &head): (u32, &u32)| if known >> word & 1 == 1 { head } else { word };
            let is_dependent = |word: usize| roots == Roots::One && labelled >> word & 1 == 1;
            let given = GivenArcs::new((0..).zip(&gold).map(head).collect(), roots, is_dependent);
            given.impose(&mut tree);
            prop_assert_eq!(word_in_cycle(&tree), None);
            prop_assert!(roots == Roots::Many || Roots::of(&tree) == Roots::One);
            for (word, &head) in tree.iter().enumerate().skip(1) {
                prop_assert!(given.allows(head as usize, word));
                prop_assert!(known >> word & 1 == 0 || head == gold[word]);
            }
        }
    }
}
