//! The trees that one weighting elects, and why.

use serde::Serialize;

use super::election::{Election, WeighedArc};
use super::marks::Marker;
use super::weigher::Method;
use super::{Ballots, Penalties, RateFormula, Verdict, Weigher, WeightSettings, with_trees};
use crate::parser::LabelSet;
use crate::{Result, ScoreOptions, Scores, Treebank};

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

/// One sentence's election.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct VotedSentence {
    /// The sentence with the winning tree.
    pub conllu: String,
    /// The sentence with its gold tree, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gold: Option<String>,
    /// The election of each word's head.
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
    /// Fits a weighting, and returns the text with the trees that it elects.
    ///
    /// With `confidence`, the learned weighting notes each arc's in MISC, as `Confidence=0.987`.
    pub fn combine(&self, settings: &WeightSettings, confidence: bool) -> Result<Treebank> {
        let weigher = self.fit(settings)?;
        weigher.require_confidences_if(confidence)?;
        let verdicts =
            self.polls.iter().map(|poll| weigher.verdict(poll).with_confidences_if(confidence));
        Ok(with_trees(self.text().sentences(), verdicts, &self.labels))
    }

    /// Like [`Self::combine`], with the votes and weights behind each word's head.
    pub fn explain(&self, settings: &WeightSettings, options: ScoreOptions) -> Result<Combination> {
        let (weigher, text, gold) = (self.fit(settings)?, self.text(), self.gold());
        let (mut sentences, mut parses) = (Vec::new(), Vec::new());
        for (index, poll) in self.polls.iter().enumerate() {
            let election = weigher.elect(poll);
            let Verdict { parse, confidences } = weigher.verdict_of(&election);
            let words = poll.positions().map(|word| VotedWord {
                head: parse.heads[word],
                confidence: confidences.as_ref().map(|confidences| confidences[word]),
                candidates: candidates(&weigher, &election, word, &self.labels),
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
            parses.push(parse);
        }
        Ok(Combination {
            members: weigher.members.iter().collect(),
            formula: if let Method::Rates(formula) = &weigher.method {
                Some(formula.clone())
            } else {
                None
            },
            penalties: weigher.penalties,
            scores: Marker::of_test(self, options)?
                .map(|marker| marker.scores(&marker.mark(&mut parses.iter()))),
            sentences,
        })
    }
}

fn candidates(
    weigher: &Weigher,
    election: &Election,
    word: usize,
    labels: &LabelSet,
) -> Vec<Candidate> {
    let Election { slate, arcs, tree } = election;
    let candidate = |arc: usize| {
        let weighed: &WeighedArc = &arcs[arc];
        let [unseen_labels, repeated_labels] = [0, 1].map(|kind| {
            let penalised = weighed.labels.iter().filter(|option| option.penalties[kind] < 1.0);
            penalised.map(|option| labels.name(option.label).to_owned()).collect::<Vec<_>>()
        });
        let vote = |member: usize| Vote {
            member,
            label: labels.name(slate.poll.ballots[member].labels[word]).to_owned(),
            weight: weigher.vote(slate.poll, member, word),
        };
        Candidate {
            head: slate.ends(arc).1,
            label: labels.name(election.label(arc)).to_owned(),
            weight: weighed.score().max(0.0),
            raw_weight: weighed.weight,
            unseen: !unseen_labels.is_empty(),
            repeated: !repeated_labels.is_empty(),
            unseen_labels,
            repeated_labels,
            votes: slate.voters[arc].iter().map(vote).collect(),
        }
    };
    let stood = |&arc: &usize| slate.voters[arc].len() > 0 || tree[word] == arc;
    slate.graph.arcs_into(word).filter(stood).map(candidate).collect()
}
