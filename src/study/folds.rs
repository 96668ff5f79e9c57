//! The folds of cross-parsing, each as the positions of its sentences.
//!
//! A fold is a run of sentences, so that it is as new to a parser as another document would be. Each
//! sentence is followed by its copies.

use crate::parser::GoldTrees;
use crate::support::error::{Error, Result};
use crate::treebank::{Column, Treebank};

/// Cuts the trees that parsers learn from into `count` folds, or one a tree if there are fewer, or
/// none of a single tree. Keeps the first ones, until they hold `enough` words.
pub(super) fn of_trees(
    train: &Treebank,
    trees: &GoldTrees,
    count: u32,
    enough: usize,
) -> Result<Vec<Vec<usize>>> {
    if count < 2 {
        return Err(Error::Setting(format!("cross-parsing needs 2 folds or more, not {count}")));
    }
    let mut groups = train.copy_groups().groups().to_vec();
    groups.iter_mut().for_each(|group| group.retain(|&at| trees.has_labelled_arcs(at)));
    groups.retain(|group| !group.is_empty());

    let count = (count as usize).min(groups.len());
    let border = |fold: usize| (groups.len() as u64 * fold as u64 / count as u64) as usize;
    let length = |group: &Vec<usize>| train.sentences()[group[0]].words().len();
    let words_before = |fold: usize| groups[..border(fold)].iter().map(length).sum::<usize>();
    let kept = (0..count).take_while(|&fold| count > 1 && words_before(fold) < enough);
    Ok(kept.map(|fold| groups[border(fold)..border(fold + 1)].concat()).collect())
}

/// Only the first of those folds: a tenth of the trees, or up to a third where that is few words.
pub(super) fn held_out(train: &Treebank, trees: &GoldTrees) -> Result<Vec<Vec<usize>>> {
    const WANTED_WORDS: usize = 1_500;
    let sentences = train.sentences().iter().enumerate();
    let in_trees = sentences.filter(|&(at, _)| trees.has_labelled_arcs(at));
    let words: usize = in_trees.map(|(_, sentence)| sentence.words().len()).sum();
    let count = (words / WANTED_WORDS).clamp(3, 10);
    of_trees(train, trees, count as u32, 1)
}

/// All folds of the trees, and in them every other sentence that has some head.
pub(super) fn of_all_arcs(
    train: &Treebank,
    trees: &GoldTrees,
    count: u32,
) -> Result<Vec<Vec<usize>>> {
    let mut folds = of_trees(train, trees, count, usize::MAX)?;
    // A single tree cannot be held out, but a parser that learns from it can judge the rest.
    let has_one_tree = folds.is_empty();
    if has_one_tree {
        folds.push(Vec::new());
    }
    let mut fold_of = vec![None; train.sentences().len()];
    for (fold, positions) in folds.iter().enumerate() {
        positions.iter().for_each(|&at| fold_of[at] = Some(fold));
    }
    for (number, group) in train.copy_groups().groups().iter().enumerate() {
        if has_one_tree && group.iter().any(|&at| trees.has_labelled_arcs(at)) {
            continue;
        }
        let fold = group.iter().find_map(|&at| fold_of[at]).unwrap_or(number % folds.len());
        let is_left =
            |&&at: &&usize| fold_of[at].is_none() && train.sentences()[at].has_any(Column::Head);
        folds[fold].extend(group.iter().filter(is_left));
    }
    folds.retain(|fold| !fold.is_empty());
    Ok(folds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word::Layer;

    #[test]
    fn the_held_out_fold_is_between_a_third_and_a_tenth_of_the_trees() {
        let held_out_of = |sentences: usize| {
            let sentence = |at| {
                format!(
                    "1\tw{at}\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tgoes\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n"
                )
            };
            let text = String::from_iter((0..sentences).map(sentence));
            let train = Treebank::read("train", text.as_bytes()).unwrap();
            let trees = GoldTrees::new(&train, false, Layer::Upos).unwrap();
            Vec::from_iter(held_out(&train, &trees).unwrap().iter().map(Vec::len))
        };
        assert_eq!([30, 3_750, 9_000].map(held_out_of), [[10], [750], [900]]);
    }
}
