//! The parsers against each other, and against their ensemble.

use serde::Serialize;

use super::committee::Committee;
use super::held_out::tally_trees;
use super::{Outcome, PipelineSettings, Study};
use crate::ensemble::{self, Lesson};
use crate::parser::{LabelSet, Parse};
use crate::score::{Tally, tagging_accuracy};
use crate::statistics::clustered_interval;
use crate::token::Form;
use crate::{ParserName, Result, Scores, Sentence, Splits, Treebank, Word};

/// Trains each member of the ensemble in a job of its own, and scores them all on the test data.
#[derive(Debug)]
pub struct Comparison {
    committee: Committee,
    test: Treebank,
    forms: Vec<Vec<Form>>,
}

/// What a [`Comparison`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ComparisonSummary {
    /// The tagger's UPOS accuracy on the test data, in percent.
    pub tagging_accuracy: f64,
    /// The members that are trained, and last the ensemble, once all of them are.
    pub systems: Vec<System>,
    /// The test data.
    pub sentences: Vec<ComparedSentence>,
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
    /// Each word's UPOS.
    pub upos: Vec<String>,
    /// Each word's head, from 1, or 0 for the root.
    pub heads: Vec<u32>,
    /// Each word's relation to its head.
    pub labels: Vec<String>,
}

impl Comparison {
    /// Plans the comparison. With a parser other than the ensemble, it has only that one.
    pub fn new(splits: &Splits, settings: &PipelineSettings) -> Result<Self> {
        let committee = Committee::new(&splits.train, settings)?;
        Lesson::check(&splits.test, &LabelSet::default())?;
        Ok(Self { committee, forms: Form::of_treebank(&splits.test), test: splits.test.clone() })
    }

    fn system(&self, name: String, parses: &[Parse], upos: f64) -> System {
        let label_set = &self.committee.trees.label_set;
        let tree = |parse: &Parse| Tree {
            heads: parse.heads[1..].to_vec(),
            labels: parse.labels[1..]
                .iter()
                .map(|&label| label_set.name(label).to_owned())
                .collect(),
            margins: parse.margins[1..].to_vec(),
        };
        let tallies: Vec<_> = tally_trees(&self.test, parses, label_set).collect();
        let interval = |right: fn(&Tally) -> u32| {
            clustered_interval(&Vec::from_iter(tallies.iter().map(|one| [right(one), one.words])))
        };
        let (uas_interval, las_interval) =
            (interval(|tally| tally.heads), interval(|tally| tally.labelled_heads));
        let scores = Scores { upos, ..tallies.into_iter().sum::<Tally>().scores() };
        System {
            name,
            scores,
            uas_interval,
            las_interval,
            trees: parses.iter().map(tree).collect(),
        }
    }

    fn sentence(&self, index: usize, tagged: &Sentence) -> ComparedSentence {
        let sentence = &self.test.sentences()[index];
        let words = sentence.words();
        let column =
            |read: fn(&Word) -> &str| words.iter().map(|word| read(word).to_owned()).collect();
        ComparedSentence {
            id: sentence.id().map_or_else(|| (index + 1).to_string(), str::to_owned),
            forms: column(Word::form),
            upos: tagged.words().iter().map(|word| word.upos().to_owned()).collect(),
            gold: GoldAnnotation {
                upos: column(Word::upos),
                heads: words.iter().filter_map(Word::head).map(|head| head as u32).collect(),
                labels: column(Word::deprel),
            },
            conllu: sentence.to_string(),
        }
    }
}

impl Study for Comparison {
    type Summary = ComparisonSummary;

    fn jobs(&self) -> usize {
        self.committee.seats.len()
    }

    fn run(&self, job: usize) -> Outcome {
        Outcome::pack(
            job,
            &self.committee.train(job).parse(&self.committee.tokens(job, &self.forms)),
        )
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<ComparisonSummary> {
        let forms = || self.forms.iter().map(Vec::as_slice);
        let tagged = self.committee.tagged(&self.test, &|source| source.tagger().tag(forms())).text;
        let upos = tagging_accuracy(&self.test, &tagged);
        let parses = Outcome::unpack::<Vec<Parse>>(outcomes, self.jobs())?;
        let member = |(job, parses): &(usize, Vec<Parse>)| {
            self.system(self.committee.name(*job).name, parses, upos)
        };
        let mut systems: Vec<_> = parses.iter().map(member).collect();
        if systems.len() == self.jobs() && self.jobs() > 1 {
            let ballots: Vec<_> = parses.iter().map(|(_, parses)| parses.as_slice()).collect();
            let voted = ensemble::vote(&ballots, self.committee.trees.roots);
            systems.push(self.system(ParserName::Ensemble.to_string(), &voted, upos));
        }
        let sentences = tagged.sentences().iter().enumerate();
        Ok(ComparisonSummary {
            tagging_accuracy: upos,
            systems,
            sentences: sentences.map(|(index, sentence)| self.sentence(index, sentence)).collect(),
        })
    }
}
