//! Pseudo-projective parsing (Nivre and Nilsson 2005): a parser learns from trees whose crossing
//! arcs are lifted, and marks on the labels say where to lower them again.
//!
//! The mark is the word class of the true head. Their *Head* scheme uses its label, which an
//! unlabelled tree does not have.

mod lift;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(super) use lift::lift;
use lift::lower;
use serde::{Deserialize, Serialize};

use crate::parser::labeller::Labeller;
use crate::parser::labels::LabelRules;
use crate::parser::{Label, Parse, TrainingSet};
use crate::support::random::Random;
use crate::word::TaggedWord;

/// A rarer mark would hardly be learnt, and each one slows the labeller.
const FEWEST_LIFTS: usize = 8;
const MOST_MARKS: usize = 32;

/// A lifted arc's label, and the word class of its true head.
type Mark = (Label, u8);

/// Turns a parser's projective heads into a labelled tree whose arcs may cross.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Restorer {
    labeller: Labeller,
    rules: LabelRules,
    /// What the labeller's labels mean from `rules.count` on.
    marks: Vec<Mark>,
}

impl Restorer {
    /// Also returns the projective trees for the parser to learn from.
    pub(super) fn train(data: &TrainingSet, random: &mut Random) -> (Self, TrainingSet) {
        let mut projective = data.clone();
        let mut lifts = BTreeMap::<Mark, Vec<(usize, usize)>>::new();
        for (index, example) in projective.examples.iter_mut().enumerate() {
            let lifted = lift(&example.heads);
            for word in (1..lifted.len()).filter(|&word| lifted[word] != example.heads[word]) {
                let class = example.tokens[example.heads[word] as usize].class;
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

    pub(super) fn restore(
        &self,
        tokens: &[TaggedWord],
        mut heads: Vec<u32>,
        margins: Vec<f32>,
    ) -> Parse {
        let mut labels = self.labeller.label(tokens, &heads);
        for word in 1..heads.len() {
            let Some(mark) = usize::from(labels[word]).checked_sub(self.rules.count) else {
                continue;
            };
            let (label, class) = self.marks[mark];
            lower(&mut heads, word as u32, |head| tokens[head as usize].class == class);
            // A word that found no head may still hang from the root, with another word's label.
            let allowed = self.rules.allowed(heads[word] == 0);
            labels[word] = if allowed.contains(&label) { label } else { allowed[0] };
        }
        Parse { heads, labels, margins }
    }

    pub(super) fn is_valid(&self, labels: usize) -> bool {
        self.rules.is_valid(labels)
            && self.marks.len() <= MOST_MARKS
            && self.labeller.is_valid(self.rules.count + self.marks.len())
    }
}
