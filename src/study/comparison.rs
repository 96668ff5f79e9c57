//! The parsers against each other, and against their ensemble.

use serde::Serialize;

use super::held_out::tally_trees;
use super::outcome::Outcome;
use super::pipeline_plan::{PipelinePlan, Wanted};
use super::protocol::{Sealed, Study};
use crate::ensemble::{self, CombinedParse, with_trees};
use crate::learn::OnEpoch;
use crate::parser::{Parse, ParserName};
use crate::pipeline::{PipelineSettings, PipelineTrainer};
use crate::score::{Scores, Share, Tally, tagging_accuracy};
use crate::support::error::Result;
use crate::treebank::{Column, Sentence, Splits, Treebank};

/// Trains each member of the ensemble in a job of its own, and scores them all on the test data.
#[derive(Debug)]
pub struct Comparison {
    /// Its one text is the test data.
    plan: PipelinePlan,
    notes: Vec<String>,
}

/// What a [`Comparison`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ComparisonSummary {
    /// The tagger's UPOS accuracy on the test data, in percent, or that of XPOS if it has no UPOS.
    /// It is NaN until the taggers are trained.
    pub tagging_accuracy: f64,
    /// The members that are trained, and last the ensemble, once all of them are.
    pub systems: Vec<System>,
    /// The test data, once the taggers are trained.
    pub sentences: Vec<ComparedSentence>,
    /// What the user should know of how the data was used.
    pub notes: Vec<String>,
}

/// One parser's results on the test data.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct System {
    /// The parser's name, and its variant in brackets.
    pub name: String,
    /// Its accuracy, counted as the official evaluation does.
    pub scores: Scores,
    /// The 95% interval of its UAS, allowing for errors that cluster in sentences.
    pub uas_interval: [f64; 2],
    /// The same for its LAS.
    pub las_interval: [f64; 2],
    /// Its tree for each sentence.
    pub trees: Vec<Tree>,
    /// The test data with the predicted tags and these trees, and without lemmas.
    pub conllu: String,
}

/// A predicted tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tree {
    /// Each word's head, from 1, or 0 for the root.
    pub heads: Vec<u32>,
    /// Each word's relation to its head.
    pub labels: Vec<String>,
    /// How much better each arc scored than its best rival, on the parser's own scale.
    pub margins: Vec<f32>,
}

/// A test sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ComparedSentence {
    /// Its `sent_id`, or else its number from 1.
    pub id: String,
    /// Its words.
    pub forms: Vec<String>,
    /// The tags that the parsers saw, or the vote of their taggers.
    pub upos: Vec<String>,
    /// The right answers.
    pub gold: GoldAnnotation,
    /// The sentence as it stands in the treebank.
    pub conllu: String,
}

/// A sentence's tags and tree as they stand in the treebank.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GoldAnnotation {
    /// Each word's UPOS, or its XPOS if the tagger has no UPOS.
    pub upos: Vec<String>,
    /// Each word's head, from 1, or 0 for the root. A word whose head is blank has its own number.
    pub heads: Vec<u32>,
    /// Each word's relation to its head.
    pub labels: Vec<String>,
}

impl Comparison {
    /// Plans the comparison. With a parser other than the ensemble, it has only that one.
    pub fn new(splits: &Splits, settings: &PipelineSettings) -> Result<Self> {
        let trainer = PipelineTrainer::new(&splits.train, settings)?;
        splits.test.require_gold_heads()?;
        let notes = [&splits.notes[..], &trainer.notes].concat();
        let texts = vec![splits.test.clone()];
        Ok(Self {
            plan: PipelinePlan::new(trainer, &splits.train, Vec::new(), texts, Wanted::Parses),
            notes,
        })
    }

    fn test(&self) -> &Treebank {
        &self.plan.texts[0]
    }

    fn system(&self, name: String, parses: &[Parse], tagged: &Treebank, upos: f64) -> System {
        let label_set = &self.plan.trainer.trees.label_set;
        let tree = |parse: &Parse| Tree {
            heads: parse.heads[1..].to_vec(),
            labels: parse.labels[1..]
                .iter()
                .map(|&label| label_set.name(label).to_owned())
                .collect(),
            margins: parse.margins[1..].to_vec(),
        };
        let tallies: Vec<_> = tally_trees(self.test(), parses, label_set).collect();
        let (_, uas_interval) = Share::with_interval(tallies.iter().map(|tally| tally.heads));
        let (_, las_interval) =
            Share::with_interval(tallies.iter().map(|tally| tally.labelled_heads));
        let combined_parses = parses.iter().cloned().map(CombinedParse::from);
        let scores = Scores { upos, ..tallies.into_iter().sum::<Tally>().scores() };
        System {
            name,
            scores,
            uas_interval,
            las_interval,
            trees: parses.iter().map(tree).collect(),
            conllu: with_trees(tagged.sentences(), combined_parses, label_set).to_string(),
        }
    }

    fn sentence(
        &self,
        index: usize,
        tagged: &Sentence,
        tag_column: Column,
    ) -> Result<ComparedSentence> {
        let sentence = &self.test().sentences()[index];
        let column = |sentence: &Sentence, column| {
            sentence.words().iter().map(|word| word.column(column).to_owned()).collect()
        };
        Ok(ComparedSentence {
            id: sentence.id().map_or_else(|| (index + 1).to_string(), str::to_owned),
            forms: column(sentence, Column::Form),
            upos: column(tagged, tag_column),
            gold: GoldAnnotation {
                upos: column(sentence, tag_column),
                heads: sentence.gold_heads("scoring")?.split_off(1),
                labels: column(sentence, Column::Deprel),
            },
            conllu: sentence.to_string(),
        })
    }
}

impl Sealed for Comparison {}

impl Study for Comparison {
    type Summary = ComparisonSummary;

    fn jobs(&self) -> usize {
        self.plan.jobs()
    }

    fn needs(&self, job: usize) -> Vec<usize> {
        self.plan.needs(job)
    }

    fn receive(&self, outcome: &Outcome) -> Result<()> {
        self.plan.receive(outcome)
    }

    fn has_epochs(&self, job: usize) -> bool {
        self.plan.has_epochs(job)
    }

    fn run_with_progress(&self, job: usize, on_epoch: OnEpoch) -> Outcome {
        self.plan.run(job, on_epoch)
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<ComparisonSummary> {
        let (trainer, members) = (&self.plan.trainer, self.plan.trained_members(outcomes)?);
        if !self.plan.receive_taggers(outcomes)? && members.is_empty() {
            let notes = self.notes.clone();
            return Ok(ComparisonSummary {
                tagging_accuracy: f64::NAN,
                systems: Vec::new(),
                sentences: Vec::new(),
                notes,
            });
        }
        let tagged = trainer.tag(self.test()).text;
        let upos = tagging_accuracy(self.test(), &tagged);
        let by_member: Vec<_> = members.iter().map(|(_, member)| &member.parses[0][..]).collect();
        let names = members.iter().map(|&(member, _)| trainer.name(member).name);
        let mut systems: Vec<_> = names
            .zip(&by_member)
            .map(|(name, parses)| self.system(name, parses, &tagged, upos))
            .collect();
        if systems.len() == trainer.members.len() && systems.len() > 1 {
            let voted = ensemble::vote(&by_member, trainer.trees.roots);
            systems.push(self.system(ParserName::Ensemble.to_string(), &voted, &tagged, upos));
        }
        let (sentences, column) = (tagged.sentences().iter().enumerate(), tagged.tag_column());
        Ok(ComparisonSummary {
            tagging_accuracy: upos,
            systems,
            sentences: sentences
                .map(|(index, sentence)| self.sentence(index, sentence, column))
                .collect::<Result<_>>()?,
            notes: self.notes.clone(),
        })
    }
}
