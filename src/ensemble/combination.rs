//! The trees that one weighting gives, and why.

use serde::Serialize;

use super::ballots::Ballots;
use super::penalties::Penalties;
use super::rates::RateFormula;
use super::scoring::Scorer;
use super::settings::WeightSettings;
use super::vote_weights::{CombinedParse, Method, VoteWeights};
use super::weighted_arcs::{WeightedArc, WeightedArcs};
use super::writing::with_trees;
use crate::parser::LabelSet;
use crate::score::{ScoreOptions, Scores};
use crate::support::error::Result;
use crate::treebank::Treebank;

/// The members' trees, combined by one weighting.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Combination {
    /// The members that voted, by their positions.
    pub members: Vec<usize>,
    /// For the `rates` weighting, the formula that was given or found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub formula: Option<RateFormula>,
    /// The penalties that were learnt, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub penalties: Option<Penalties>,
    /// The accuracy, if the gold trees are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Scores>,
    /// The text.
    pub sentences: Vec<VotedSentence>,
}

/// The vote on one sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct VotedSentence {
    /// The sentence with the winning tree.
    pub conllu: String,
    /// The sentence with its gold tree, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gold: Option<String>,
    /// The vote on each word's head.
    pub words: Vec<VotedWord>,
}

/// The heads that one word could have had.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct VotedWord {
    /// The winner. It is not the heaviest candidate where that would not have left a tree.
    pub head: u32,
    /// For the `learned` weighting, the calibrated probability that the winner is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confidence: Option<f32>,
    /// Every head that was proposed, and the winner.
    pub candidates: Vec<Candidate>,
}

/// One possible head of a word.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Candidate {
    /// Its position from 1, or 0 for the root.
    pub head: u32,
    /// The label that the arc has if it wins.
    pub label: String,
    /// The arc's weight, after penalties.
    pub weight: f32,
    /// Its weight before them.
    pub raw_weight: f32,
    /// One of its labels was penalised, as never seen between these two tags.
    pub unseen: bool,
    /// One of its labels was penalised, as a second of its kind under this head.
    pub repeated: bool,
    /// The labels that were penalised as never seen. They need not include `label`.
    pub unseen_labels: Vec<String>,
    /// Likewise those that were penalised as repeated.
    pub repeated_labels: Vec<String>,
    /// Those who proposed it.
    pub votes: Vec<Vote>,
}

/// One member's proposal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Vote {
    /// The member's position.
    pub member: usize,
    /// The label that it proposed.
    pub label: String,
    /// Its share of the arc's weight, in the weightings that add up votes: `vote` and `rates`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<f32>,
}

impl Ballots {
    /// Fits a weighting, and returns the text with the trees that it gives.
    ///
    /// With `confidence`, the learned weighting notes each arc's in MISC, as `Confidence=0.987`.
    pub fn combine(&self, settings: &WeightSettings, confidence: bool) -> Result<Treebank> {
        let vote_weights = self.fit(settings)?;
        vote_weights.require_confidences_if(confidence)?;
        let combined_parses = self
            .member_parses
            .iter()
            .map(|parses| vote_weights.combine(parses).with_confidences_if(confidence));
        Ok(with_trees(self.text().sentences(), combined_parses, &self.labels))
    }

    /// Like [`Self::combine`], with the votes and weights behind each word's head.
    pub fn explain(&self, settings: &WeightSettings, options: ScoreOptions) -> Result<Combination> {
        let (vote_weights, text, gold) = (self.fit(settings)?, self.text(), self.gold());
        let (mut sentences, mut trees) = (Vec::new(), Vec::new());
        for (index, parses) in self.member_parses.iter().enumerate() {
            let weighted = vote_weights.weigh(parses);
            let CombinedParse { parse, confidences } = vote_weights.parse_of(&weighted);
            let words = parses.positions().map(|word| VotedWord {
                head: parse.heads[word],
                confidence: confidences.as_ref().map(|confidences| confidences[word]),
                candidates: candidates(&vote_weights, &weighted, word, &self.labels),
            });
            sentences.push(VotedSentence {
                words: words.collect(),
                conllu: with_trees(
                    [&text.sentences()[index]],
                    [parse.clone().into()],
                    &self.labels,
                )
                .to_string(),
                gold: gold.as_ref().map(|gold| gold.sentences()[index].to_string()),
            });
            trees.push(parse);
        }
        Ok(Combination {
            members: vote_weights.members.iter().collect(),
            formula: if let Method::Rates(formula) = &vote_weights.method {
                Some(formula.clone())
            } else {
                None
            },
            penalties: vote_weights.penalties,
            scores: Scorer::of_test(self, options)?
                .map(|scorer| scorer.scores(&scorer.mark(trees.iter()))),
            sentences,
        })
    }
}

fn candidates(
    vote_weights: &VoteWeights,
    weighted: &WeightedArcs,
    word: usize,
    labels: &LabelSet,
) -> Vec<Candidate> {
    let WeightedArcs { candidates, arcs, tree } = weighted;
    let candidate = |arc: usize| {
        let weighted_arc: &WeightedArc = &arcs[arc];
        let penalised = |factor: fn(Penalties) -> f32| -> Vec<String> {
            let options =
                weighted_arc.labels.iter().filter(|option| factor(option.penalties) < 1.0);
            options.map(|option| labels.name(option.label).to_owned()).collect()
        };
        let (unseen_labels, repeated_labels) =
            (penalised(|it| it.unseen), penalised(|it| it.repeated));
        let vote = |member: usize| Vote {
            member,
            label: labels.name(candidates.parses.by_member[member].labels[word]).to_owned(),
            weight: vote_weights.vote(candidates.parses, member, word),
        };
        Candidate {
            head: candidates.ends(arc).1,
            label: labels.name(weighted.label(arc)).to_owned(),
            weight: weighted_arc.score().max(0.0),
            raw_weight: weighted_arc.weight,
            unseen: !unseen_labels.is_empty(),
            repeated: !repeated_labels.is_empty(),
            unseen_labels,
            repeated_labels,
            votes: candidates.voters[arc].iter().map(vote).collect(),
        }
    };
    let stood = |&arc: &usize| candidates.voters[arc].len() > 0 || tree[word] == arc;
    candidates.graph.arcs_into(word).filter(stood).map(candidate).collect()
}
