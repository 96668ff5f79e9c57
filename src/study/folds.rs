//! Cross-parsing: each member parses each fold of the training data after learning from the rest.

use std::ops::Range;

use super::Outcome;
use super::committee::Committee;
use crate::ensemble::{Lesson, Tagged};
use crate::jackknife::SharedTagging;
use crate::parser::{LabelSet, Parse};
use crate::{Error, Result, Treebank};

/// The first jobs of a study: one for each fold and member.
#[derive(Debug)]
pub(super) struct Folds {
    pub(super) train: Treebank,
    /// Runs of sentences, so that a fold is as new to a parser as another document would be.
    ranges: Vec<Range<usize>>,
    members: usize,
}

impl Folds {
    /// Cuts `count` folds, or one a sentence if there are fewer, or none of a single sentence.
    /// Keeps the first ones, until they hold `enough` words.
    pub(super) fn new(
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
        let sentences = train.sentences();
        let count = (count as usize).min(sentences.len());
        let border = |fold: usize| (sentences.len() as u64 * fold as u64 / count as u64) as usize;
        let words_before =
            |end| sentences[..end].iter().map(|sentence| sentence.words().len()).sum::<usize>();
        let ranges = (0..count).map(|fold| border(fold)..border(fold + 1));
        let ranges =
            ranges.take_while(|range| count > 1 && words_before(range.start) < enough).collect();
        Ok(Self { train: train.clone(), ranges, members: committee.seats.len() })
    }

    pub(super) fn jobs(&self) -> usize {
        self.ranges.len() * self.members
    }

    pub(super) fn run(&self, committee: &Committee, job: usize) -> Outcome {
        let held_out = self.ranges[job / self.members].clone();
        Outcome::pack(job, &committee.cross_parse(job % self.members, held_out))
    }

    /// The training data with its jackknifed tags, and the lessons of every fold, from the outcomes
    /// of all of these jobs.
    pub(super) fn lessons(
        &self,
        committee: &Committee,
        outcomes: &[&Outcome],
    ) -> Result<(Tagged, Vec<Lesson>)> {
        let mut by_member = vec![Vec::new(); self.members];
        for outcome in outcomes {
            let parses: Vec<Parse> = outcome.finding()?;
            let sentences =
                &self.train.sentences()[self.ranges[outcome.job / self.members].clone()];
            if !parses
                .iter()
                .map(|parse| parse.heads.len() - 1)
                .eq(sentences.iter().map(|sentence| sentence.words().len()))
            {
                return Err(Outcome::foreign(outcome.job));
            }
            by_member[outcome.job % self.members].extend(parses);
        }
        let tagged = committee.tagged(&self.train, &SharedTagging::jackknifed);
        let mut lessons =
            Lesson::all(tagged.polls(by_member), &self.train, &mut LabelSet::default())?;
        // The members learn no labels in unlabelled training, and are not marked down for that.
        for (sentence, lesson) in lessons.iter_mut().enumerate() {
            lesson.labels = committee.trees.labels(sentence).to_vec();
        }
        Ok((tagged, lessons))
    }
}
