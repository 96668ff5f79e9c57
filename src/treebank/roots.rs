//! Whether a treebank's trees have one root, as in UD, or may have several, as in Prague.

use super::{Sentence, Treebank, Word};
use crate::support::heads::Roots;

/// Several roots are the convention if one tree in this many has them.
const CONVENTIONAL_SHARE: usize = 10;
/// So few trees can be slips, whatever their share, unless they are most of the treebank.
const MOST_SLIPS: usize = 2;

impl Sentence {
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

    /// Whether trees with several roots are too common to be slips of annotation.
    pub(crate) fn has_several_roots_by_convention(&self) -> bool {
        let trees = self.sentences.iter().filter(|sentence| sentence.roots().next().is_some());
        let several = trees.clone().filter(|sentence| sentence.has_several_roots()).count();
        let all = trees.count();
        several * 2 > all || several > MOST_SLIPS && several * CONVENTIONAL_SHARE >= all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_trees_with_two_roots_make_no_convention() {
        let tree =
            |head| format!("1\ta\t_\tX\t_\t_\t0\t_\t_\t_\n2\tb\t_\tX\t_\t_\t{head}\t_\t_\t_\n\n");
        let is_convention = |(several, all): (usize, usize)| {
            let text = tree(0).repeat(several) + &tree(1).repeat(all - several);
            Treebank::read("roots", text.as_bytes()).unwrap().has_several_roots_by_convention()
        };
        assert_eq!([(0, 0), (1, 200), (19, 200), (2, 5)].map(is_convention), [false; 4]);
        assert_eq!([(1, 1), (20, 200), (3, 20)].map(is_convention), [true; 3]);
    }
}
