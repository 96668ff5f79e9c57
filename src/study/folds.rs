//! Cross-parsing: each member parses each fold of the training data after learning from the rest.

use super::Outcome;
use super::committee::Committee;
use crate::ensemble::{Lesson, Tagged};
use crate::parser::{LabelSet, Parse};
use crate::treebank::Column;
use crate::{Error, Result, Treebank};

/// The first jobs of a study: one for each fold and member.
#[derive(Debug)]
pub(super) struct Folds {
    pub(super) train: Treebank,
    /// The positions of each fold's sentences. They are runs, so that a fold is as new to a parser as
    /// another document would be, with each sentence followed by its copies.
    folds: Vec<Vec<usize>>,
    members: usize,
}

impl Folds {
    /// Cuts the trees that parsers learn from into `count` folds, or one a tree if there are fewer,
    /// or none of a single tree. Keeps the first ones, until they hold `enough` words.
    pub(super) fn of_trees(
        train: &Treebank,
        committee: &Committee,
        count: u32,
        enough: usize,
    ) -> Result<Self> {
        if count < 2 {
            return Err(Error::Setting(format!(
                "cross-parsing needs 2 folds or more, not {count}"
            )));
        }
        let mut groups = train.copy_groups().groups().to_vec();
        groups.iter_mut().for_each(|group| group.retain(|&at| committee.trees.has(at)));
        groups.retain(|group| !group.is_empty());

        let count = (count as usize).min(groups.len());
        let border = |fold: usize| (groups.len() as u64 * fold as u64 / count as u64) as usize;
        let length = |group: &Vec<usize>| train.sentences()[group[0]].words().len();
        let words_before = |fold: usize| groups[..border(fold)].iter().map(length).sum::<usize>();
        let kept = (0..count).take_while(|&fold| count > 1 && words_before(fold) < enough);
        let folds = kept.map(|fold| groups[border(fold)..border(fold + 1)].concat()).collect();
        Ok(Self { train: train.clone(), folds, members: committee.seats.len() })
    }

    /// All folds of the trees, and in them every other sentence that has some head.
    pub(super) fn of_all_arcs(train: &Treebank, committee: &Committee, count: u32) -> Result<Self> {
        let mut all = Self::of_trees(train, committee, count, usize::MAX)?;
        // A single tree cannot be held out, but a parser that learns from it can judge the rest.
        let has_one_tree = all.folds.is_empty();
        if has_one_tree {
            all.folds.push(Vec::new());
        }
        let mut fold_of = vec![None; train.sentences().len()];
        for (fold, positions) in all.folds.iter().enumerate() {
            positions.iter().for_each(|&at| fold_of[at] = Some(fold));
        }
        for (number, group) in train.copy_groups().groups().iter().enumerate() {
            if has_one_tree && group.iter().any(|&at| committee.trees.has(at)) {
                continue;
            }
            let fold = group.iter().find_map(|&at| fold_of[at]).unwrap_or(number % all.folds.len());
            let is_left = |&&at: &&usize| {
                fold_of[at].is_none() && train.sentences()[at].has_any(Column::Head)
            };
            all.folds[fold].extend(group.iter().filter(is_left));
        }
        all.folds.retain(|fold| !fold.is_empty());
        Ok(all)
    }

    pub(super) fn jobs(&self) -> usize {
        self.folds.len() * self.members
    }

    /// The position in the training data of each lesson's sentence.
    pub(super) fn positions(&self) -> Vec<usize> {
        self.folds.concat()
    }

    pub(super) fn run(&self, committee: &Committee, job: usize) -> Outcome {
        Outcome::pack(
            job,
            &committee.cross_parse(job % self.members, &self.folds[job / self.members]),
        )
    }

    /// The folds' sentences with their jackknifed tags, and their lessons, from the outcomes of all
    /// of these jobs. `labels` begins as the members' own, and gains any that it lacks.
    pub(super) fn lessons(
        &self,
        committee: &Committee,
        outcomes: &[&Outcome],
        labels: &mut LabelSet,
    ) -> Result<(Tagged, Vec<Lesson>)> {
        let mut by_member = vec![Vec::new(); self.members];
        for outcome in outcomes {
            let parses: Vec<Parse> = outcome.finding()?;
            let fold = &self.folds[outcome.job / self.members];
            let lengths = fold.iter().map(|&at| self.train.sentences()[at].words().len() + 1);
            if !parses.iter().map(|parse| parse.heads.len()).eq(lengths) {
                return Err(Outcome::foreign(outcome.job));
            }
            by_member[outcome.job % self.members].extend(parses);
        }
        let positions = self.positions();
        let gold = self.train.select(&positions);
        let tagged = committee.jackknifed(&gold, &positions);
        let lessons =
            Lesson::all(tagged.polls(by_member), &gold, labels, committee.trees.unlabelled)?;
        Ok((tagged, lessons))
    }
}
