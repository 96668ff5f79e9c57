//! Every parser: its public name, how it is trained, and its stored form.
//!
//! A new parser has a folder with a model and a trainer, and a variant in [`ParserName`],
//! [`Algorithm`] and [`Trained`]. To join the ensemble, it is listed in `pipeline/members.rs`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::given_arcs::GivenArcs;
use super::graph::{GraphParser, Hyperparameters};
use super::joint::JointParser;
use super::labels::LabelSet;
use super::parse::{Parse, mirror, mirror_heads};
use super::training_set::TrainingSet;
use super::transition::{BeamParser, GreedyParser, NeuralParser, Transition};
use crate::decode::Graph;
use crate::learn::OnEpoch;
use crate::support::heads::Roots;
use crate::support::names::spelled_by_serde;
use crate::support::random::Seed;
use crate::word::TaggedWord;

/// Which parser to train. Spelled in lower case with hyphens, as in `first-order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ParserName {
    /// Scores each arc alone, and finds the best spanning tree.
    FirstOrder,
    /// Scores siblings and grandparents too, in a projective chart, and then lets arcs cross.
    SecondOrder,
    /// Scores grand-siblings too, and searches all trees by dual decomposition.
    ThirdOrder,
    /// Reads from left to right, and never takes a move back.
    Greedy,
    /// Reads from left to right, and keeps several derivations at a time.
    Beam,
    /// Chooses its moves with a small neural network, and may reorder words.
    Neural,
    /// Corrects the tags and scores all arcs with one recurrent network.
    Joint,
    /// A weighted vote of several, decoded as a spanning tree.
    Ensemble,
}

impl ParserName {
    /// Every parser, the ensemble last.
    pub const ALL: &[Self] = &[
        Self::FirstOrder,
        Self::SecondOrder,
        Self::ThirdOrder,
        Self::Greedy,
        Self::Beam,
        Self::Neural,
        Self::Joint,
        Self::Ensemble,
    ];

    /// The one algorithm that this name stands for, unless it is the ensemble.
    pub(crate) fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::FirstOrder => Some(Algorithm::FirstOrder),
            Self::SecondOrder => Some(Algorithm::SecondOrder),
            Self::ThirdOrder => Some(Algorithm::ThirdOrder),
            Self::Greedy => Some(Algorithm::Greedy),
            Self::Beam => Some(Algorithm::Beam),
            Self::Neural => Some(Algorithm::Neural),
            Self::Joint => Some(Algorithm::Joint),
            Self::Ensemble => None,
        }
    }
}

spelled_by_serde!(ParserName);

/// The parsing algorithms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Algorithm {
    FirstOrder,
    SecondOrder,
    ThirdOrder,
    Greedy,
    Beam,
    Neural,
    Joint,
}

impl Algorithm {
    /// Whether its training takes long enough to tell of its epochs.
    pub(crate) fn has_epochs(self) -> bool {
        self == Self::Joint
    }
}

/// A change that makes an algorithm err differently, which is what an ensemble gains from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// Reads each sentence from its last word to its first.
    Reversed,
    /// The first-order parser with Eisner's decoder.
    Projective,
    /// The joint parser with fewer epochs.
    Short,
    /// One of several that differ in their random choices.
    Numbered(u8),
}

/// A parser that is yet to be trained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ParserKind(pub(crate) Algorithm, pub(crate) Variant);

impl ParserKind {
    pub(crate) fn train(self, data: &TrainingSet, seed: Seed, on_epoch: OnEpoch) -> Parser {
        let Self(algorithm, variant) = self;
        let cut = data.with_long_sentences_cut();
        let data = cut.as_ref().unwrap_or(data);
        let needs_whole_trees = !matches!(
            algorithm,
            Algorithm::FirstOrder
                | Algorithm::SecondOrder
                | Algorithm::ThirdOrder
                | Algorithm::Joint
        );
        let filled = needs_whole_trees.then(|| data.with_blanks_predicted(seed)).flatten();
        let data = filled.as_ref().unwrap_or(data);
        let reversed = variant == Variant::Reversed;
        let mirrored = reversed.then(|| data.mirrored());
        let data = mirrored.as_ref().unwrap_or(data);
        let random = &mut seed.named(&self.to_string()).generator();
        let mut graph =
            |hyperparameters| Trained::Graph(GraphParser::train(hyperparameters, data, random));
        let trained = match algorithm {
            Algorithm::FirstOrder if variant == Variant::Projective => {
                graph(&Hyperparameters::FIRST_ORDER_PROJECTIVE)
            }
            Algorithm::FirstOrder => graph(&Hyperparameters::FIRST_ORDER),
            Algorithm::SecondOrder => graph(&Hyperparameters::SECOND_ORDER),
            Algorithm::ThirdOrder => graph(&Hyperparameters::THIRD_ORDER),
            Algorithm::Greedy => Trained::Greedy(GreedyParser::train(data, random)),
            Algorithm::Beam => Trained::Beam(BeamParser::train(data, random)),
            Algorithm::Neural => Trained::Neural(NeuralParser::train(data, random)),
            Algorithm::Joint => {
                let epochs = if variant == Variant::Short {
                    JointParser::FEW_EPOCHS
                } else {
                    JointParser::EPOCHS
                };
                Trained::Joint(Box::new(JointParser::train(epochs, data, random, on_epoch)))
            }
        };
        Parser { trained, reversed }
    }
}

impl fmt::Display for ParserKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.serialize(&mut *out)?;
        match self.1 {
            Variant::Plain => Ok(()),
            Variant::Reversed => write!(out, " (reversed)"),
            Variant::Projective => write!(out, " (projective)"),
            Variant::Short => write!(out, " (short)"),
            Variant::Numbered(number) => write!(out, " ({number})"),
        }
    }
}

/// Models store the variants by position: only append.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Trained {
    Graph(GraphParser),
    Greedy(GreedyParser),
    Beam(BeamParser),
    Neural(NeuralParser),
    Joint(Box<JointParser>),
}

/// A trained parser. It holds its own feature templates, so a stored one outlives changes to them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Parser {
    trained: Trained,
    reversed: bool,
}

impl Parser {
    /// Parses sentences of one word or more.
    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>]) -> Vec<Parse> {
        self.parse_around(sentences, &GivenArcs::none(sentences.len()))
    }

    /// Like [`Self::parse`]. Each sentence's tree has the arcs that are given for it.
    pub(crate) fn parse_around(
        &self,
        sentences: &[Vec<TaggedWord>],
        given: &[GivenArcs],
    ) -> Vec<Parse> {
        if !self.reversed {
            return self.parse_forwards(sentences, given);
        }
        let given: Vec<_> = given.iter().map(GivenArcs::mirrored).collect();
        let mirrored: Vec<_> = sentences.iter().map(|words| mirror(words)).collect();
        let restore = |Parse { heads, labels, margins, .. }| {
            Parse::new(mirror_heads(&heads), mirror(&labels), mirror(&margins))
        };
        self.parse_forwards(&mirrored, &given).into_iter().map(restore).collect()
    }

    /// Makes a linear parser several times smaller to store, and changes a few of its decisions.
    pub(crate) fn quantise(&mut self) {
        match &mut self.trained {
            Trained::Graph(parser) => parser.quantise(),
            Trained::Greedy(parser) => parser.quantise(),
            Trained::Beam(parser) => parser.quantise(),
            Trained::Neural(_) | Trained::Joint(_) => {}
        }
    }

    /// This parser, if it is the one that also tags.
    pub(crate) fn as_joint(&self) -> Option<&JointParser> {
        let (Trained::Joint(parser), false) = (&self.trained, self.reversed) else { return None };
        Some(parser)
    }

    /// Parses, and reports each move, if this is the greedy parser that reads forwards.
    pub(crate) fn trace_moves(
        &self,
        sentences: &[Vec<TaggedWord>],
        moves: &mut Vec<Transition>,
    ) -> Option<Vec<Parse>> {
        let (Trained::Greedy(parser), false) = (&self.trained, self.reversed) else { return None };
        Some(parser.parse_observed(sentences, &GivenArcs::none(sentences.len()), moves))
    }

    /// The arcs that survive pruning, and their scores, if those alone decide the tree.
    pub(crate) fn scored_arcs(&self, words: &[TaggedWord]) -> Option<(Graph, Vec<f32>)> {
        let (Trained::Graph(parser), false) = (&self.trained, self.reversed) else { return None };
        parser.scored_arcs(words)
    }

    /// Whether a stored one is safe to use, and gives trees with these roots and labels.
    pub(crate) fn is_valid(&self, labels: &LabelSet, roots: Roots) -> bool {
        match &self.trained {
            Trained::Graph(parser) => parser.is_valid(labels.len(), roots),
            Trained::Greedy(parser) => parser.is_valid(labels.len(), roots),
            Trained::Beam(parser) => parser.is_valid(labels.len(), roots),
            Trained::Neural(parser) => parser.is_valid(labels.len(), roots),
            Trained::Joint(parser) => parser.is_valid(labels.len(), roots),
        }
    }

    fn parse_forwards(&self, sentences: &[Vec<TaggedWord>], given: &[GivenArcs]) -> Vec<Parse> {
        match &self.trained {
            Trained::Graph(parser) => parser.parse(sentences, given),
            Trained::Greedy(parser) => parser.parse(sentences, given),
            Trained::Beam(parser) => parser.parse(sentences, given),
            Trained::Neural(parser) => parser.parse(sentences, given),
            Trained::Joint(parser) => {
                parser.parse(sentences, given).into_iter().map(|(parse, _)| parse).collect()
            }
        }
    }
}
