//! A sentence's heads as a tree, and whether a treebank's trees have one root, as in UD, or may
//! have several, as in Prague.

use super::corpus::Treebank;
use super::sentence::Sentence;
use super::word::Word;
use crate::support::error::Result;
use crate::support::heads::{Roots, word_in_cycle};

/// Several roots are the convention if one tree in this many has them.
const CONVENTIONAL_SHARE: usize = 10;
/// So few trees can be slips, whatever their share, unless they are most of the treebank.
const MOST_SLIPS: usize = 2;

impl Sentence {
    /// The tree: each word's head, after a 0 that stands for the root itself.
    pub(crate) fn heads(&self, purpose: &str) -> Result<Vec<u32>> {
        self.proposed_heads(purpose)?;
        self.gold_heads(purpose)
    }

    /// Like [`Self::heads`], for a tree that may be unfinished. A word whose head is blank has its
    /// own position, which no parser ever predicts.
    pub(crate) fn gold_heads(&self, purpose: &str) -> Result<Vec<u32>> {
        let heads = |blank: fn(usize) -> usize| -> Vec<u32> {
            let heads = (1..).zip(&self.words).map(|(id, word)| word.head().unwrap_or(blank(id)));
            std::iter::once(0).chain(heads).map(|head| head as u32).collect()
        };
        if let Some(id) = word_in_cycle(&heads(|_| 0)) {
            let cause = format!("the heads form a cycle, but {purpose} needs trees");
            return Err(self.error_at(&self.words[id - 1], cause));
        }
        Ok(heads(|own| own))
    }

    /// Like [`Self::heads`], but of a parser's output, in which they may form cycles.
    pub(crate) fn proposed_heads(&self, purpose: &str) -> Result<Vec<u32>> {
        let heads = self.words.iter().map(|word| match word.head() {
            Some(head) => Ok(head as u32),
            None => Err(self.error_at(word, format!("HEAD is blank, but {purpose} needs trees"))),
        });
        std::iter::once(Ok(0)).chain(heads).collect()
    }

    /// The words whose head is 0.
    pub(crate) fn roots(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(|word| word.head() == Some(0))
    }

    pub(crate) fn has_several_roots(&self) -> bool {
        self.roots().nth(1).is_some()
    }
}

impl Treebank {
    /// The rule that trees like these must follow.
    pub(crate) fn roots_rule(&self) -> Roots {
        if self.has_several_roots_by_convention() { Roots::Many } else { Roots::One }
    }

    /// Whether trees with several roots are too common to be slips of annotation. The copies of a
    /// sentence count once, by their majority.
    pub(crate) fn has_several_roots_by_convention(&self) -> bool {
        let (mut several, mut all) = (0, 0);
        for group in self.copy_groups().groups() {
            let copies = group.iter().map(|&at| &self.sentences[at]);
            let trees = copies.clone().filter(|it| it.roots().next().is_some()).count();
            let with_several = copies.filter(|it| it.has_several_roots()).count();
            all += usize::from(trees > 0);
            several += usize::from(trees > 0 && with_several * 2 >= trees);
        }
        several * 2 > all || several > MOST_SLIPS && several * CONVENTIONAL_SHARE >= all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_trees_with_two_roots_make_no_convention() {
        let is_convention = |(several, all): (usize, usize)| {
            let tree = |number: usize| {
                let head = usize::from(number >= several);
                format!(
                    "1\tw{number}\t_\tX\t_\t_\t0\t_\t_\t_\n2\tb\t_\tX\t_\t_\t{head}\t_\t_\t_\n\n"
                )
            };
            let text = String::from_iter((0..all).map(tree)).repeat(2);
            Treebank::read("roots", text.as_bytes()).unwrap().has_several_roots_by_convention()
        };
        assert_eq!([(0, 0), (1, 200), (19, 200), (2, 5)].map(is_convention), [false; 4]);
        assert_eq!([(1, 1), (20, 200), (3, 20)].map(is_convention), [true; 3]);
    }
}
