//! Scoring trees, and the members' floor and ceiling, against the gold of some examples.

use std::borrow::Cow;

use super::ballots::Ballots;
use super::member_parses::{GoldExample, WordKeys};
use crate::parser::{LabelSet, Parse};
use crate::score::{ArcMarks, GoldArc, ScoreOptions, Scores, Tally, tagging_accuracy};
use crate::support::error::Result;
use crate::treebank::Column;

pub(super) struct Scorer<'a> {
    pub(super) examples: Cow<'a, [GoldExample]>,
    labels: LabelSet,
    options: ScoreOptions,
    /// By sentence and word, whether it counts, and whether it has a gold label.
    counted: Vec<Vec<(bool, bool)>>,
    /// The accuracy of the tags under every tree.
    upos: f64,
}

impl<'a> Scorer<'a> {
    /// For the text to be combined, if it has words and its gold is known.
    pub(super) fn of_test(ballots: &Ballots, options: ScoreOptions) -> Result<Option<Self>> {
        let Some(gold) = ballots.gold().filter(|gold| gold.word_count() > 0) else {
            return Ok(None);
        };
        let mut labels = ballots.labels.clone();
        let examples =
            GoldExample::all(ballots.member_parses.clone(), &gold, &mut labels, false)?.into();
        let counted =
            gold.map_words(|word| (options.counts(word.upos()), word.has(Column::Deprel)));
        let upos = tagging_accuracy(&gold, &ballots.text());
        Ok(Some(Self { examples, labels, options, counted, upos }))
    }

    /// For the sentences that weights are fitted on.
    pub(super) fn of_fit(ballots: &'a Ballots, options: ScoreOptions) -> Self {
        let [punctuation, blank] = ["PUNCT", "_"].map(WordKeys::hash);
        let counted = |example: &GoldExample| {
            example
                .tags
                .iter()
                .map(|&tag| (!options.exclude_punctuation || tag != punctuation, true))
                .collect()
        };
        let pairs = ballots
            .examples
            .iter()
            .flat_map(|example| example.tags.iter().zip(&example.parses.words[1..]))
            .filter(|&(&tag, _)| tag != blank);
        let (right, all) = pairs.fold((0, 0), |(right, all), (&tag, keys)| {
            (right + u64::from(tag == keys.pos), all + 1)
        });
        Self {
            examples: ballots.examples.as_slice().into(),
            labels: ballots.labels.clone(),
            options,
            counted: ballots.examples.iter().map(counted).collect(),
            upos: crate::support::statistics::percent(right, all),
        }
    }

    /// Each sentence's tally, for a parse of each.
    pub(super) fn mark<'p>(&self, parses: impl Iterator<Item = &'p Parse>) -> Vec<Tally> {
        let tally = |(index, parse)| self.tally(index, |gold, word| self.marks(gold, parse, word));
        parses.enumerate().map(tally).collect()
    }

    pub(super) fn member(&self, member: usize) -> Vec<Tally> {
        self.mark(self.examples.iter().map(|example| &example.parses.by_member[member]))
    }

    /// A word counts as right if every member has it right, or for the ceiling, if any has.
    pub(super) fn bound(&self, is_ceiling: bool) -> Vec<Tally> {
        let pick = if is_ceiling { Ord::max } else { Ord::min };
        let bound = |one: ArcMarks, other: ArcMarks| ArcMarks {
            unlabelled: pick(one.unlabelled, other.unlabelled),
            labelled: pick(one.labelled, other.labelled),
        };
        let tally = |(index, example): (usize, &GoldExample)| {
            self.tally(index, |gold, word| {
                let parses = example.parses.by_member.iter();
                parses.map(|parse| self.marks(gold, parse, word)).reduce(bound).expect("a member")
            })
        };
        self.examples.iter().enumerate().map(tally).collect()
    }

    pub(super) fn scores(&self, tallies: &[Tally]) -> Scores {
        Scores { upos: self.upos, ..tallies.iter().copied().sum::<Tally>().scores() }
    }

    /// `marks` takes a word's gold arc and its position.
    fn tally(&self, index: usize, marks: impl Fn(GoldArc, usize) -> ArcMarks) -> Tally {
        let example = &self.examples[index];
        let words = example.parses.positions().zip(&self.counted[index]);
        Tally::of_marks(words.filter(|(_, (counts, _))| *counts).map(|(word, &(_, has_label))| {
            let head = example.has_head(word).then_some(example.heads[word]);
            let label = has_label.then(|| self.labels.name(example.labels[word]));
            (None, marks(GoldArc { head, label }, word))
        }))
    }

    fn marks(&self, gold: GoldArc, parse: &Parse, word: usize) -> ArcMarks {
        gold.mark(parse.heads[word], self.labels.name(parse.labels[word]), self.options)
    }
}
