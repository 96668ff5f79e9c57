//! The weightings against the plain vote and the best member, with a paired bootstrap.

use serde::Serialize;

use super::reliability::Reliability;
use crate::ensemble::ballots::Ballots;
use crate::ensemble::rates::RateFormula;
use crate::ensemble::scoring::Scorer;
use crate::ensemble::settings::{WeightSettings, Weighting};
use crate::score::{Scores, Tally};
use crate::support::error::Result;
use crate::support::random::Seed;
use crate::support::statistics::{Bootstrap, central_interval, percent, total};

/// The results on sentences that nothing was fitted on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TestResults {
    /// The members, their floor and their ceiling.
    pub standings: Standings,
    /// The member with the best UAS here, and the one with the best LAS.
    pub best_members: [usize; 2],
    /// Each weighting at its defaults, the plain vote first.
    pub weightings: Vec<WeightingResult>,
    /// How good the learned weighting's confidences are.
    pub reliability: Reliability,
}

/// One weighting's results.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WeightingResult {
    /// The weighting.
    pub weighting: Weighting,
    /// Its accuracy.
    pub scores: Scores,
    /// Its gain in UAS and in LAS, each over the member that is best at it.
    pub over_best: [Gain; 2],
    /// Its gain in UAS and in LAS over the plain vote.
    pub over_vote: [Gain; 2],
}

/// A difference in accuracy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Gain {
    /// In percentage points.
    pub points: f64,
    /// Its 95% interval, by a paired bootstrap over sentences.
    pub interval: [f64; 2],
}

/// The members' accuracy on some sentences, alone and at best and worst together.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Standings {
    /// The number of words that were scored.
    pub words: u32,
    /// By member.
    pub members: Vec<Scores>,
    /// A word is right if every member has it right.
    pub floor: Scores,
    /// A word is right if any member has it right.
    pub ceiling: Scores,
}

/// One way to weigh by rates, tried on sentences that the rates were not counted on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct FormulaResult {
    /// The rates and the exponent.
    pub formula: RateFormula,
    /// The members that voted.
    pub members: Vec<usize>,
    /// The UAS, without penalties.
    pub uas: f64,
    /// Its 95% interval, allowing for errors that cluster in sentences, if there are any sentences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uas_interval: Option<[f64; 2]>,
}

impl Standings {
    pub(super) fn of(scorer: &Scorer, members: usize) -> Self {
        let floor = scorer.bound(false);
        Self {
            words: floor.iter().map(|tally| tally.heads.all).sum(),
            members: (0..members).map(|member| scorer.scores(&scorer.member(member))).collect(),
            floor: scorer.scores(&floor),
            ceiling: scorer.scores(&scorer.bound(true)),
        }
    }
}

/// Each sentence's right heads, and its right labelled heads.
type Rights = [Vec<u32>; 2];

fn rights(tallies: &[Tally]) -> Rights {
    tallies
        .iter()
        .map(|tally| (tally.heads.right, tally.labelled_heads.right))
        .collect::<(Vec<_>, Vec<_>)>()
        .into()
}

impl TestResults {
    pub(super) fn of(
        ballots: &Ballots,
        scorer: &Scorer,
        best: &FormulaResult,
        seed: u64,
    ) -> Result<Self> {
        let members: Vec<_> =
            (0..ballots.members.len()).map(|member| rights(&scorer.member(member))).collect();
        let best_at = |score: usize| {
            (0..members.len()).rev().max_by_key(|&member| total(&members[member][score]))
        };
        let best_members = [0, 1].map(|score| best_at(score).unwrap_or(0));
        let tallies = scorer.member(0);
        let words: Rights = <(Vec<_>, Vec<_>)>::from_iter(
            tallies.iter().map(|tally| (tally.heads.all, tally.labelled_heads.all)),
        )
        .into();
        let bootstraps = words.each_ref().map(|words| Bootstrap::new(words, Seed::new(seed)));
        let gain = |score: usize, ours: &Rights, theirs: &Rights| {
            let (ours, theirs) = (&ours[score], &theirs[score]);
            let (words, bootstrap) = (total(&words[score]), &bootstraps[score]);
            let resamples =
                bootstrap.accuracies(ours, 1).into_iter().zip(bootstrap.accuracies(theirs, 1));
            Gain {
                points: percent(total(ours), words) - percent(total(theirs), words),
                interval: central_interval(resamples.map(|(ours, theirs)| ours - theirs).collect()),
            }
        };

        let (mut weightings, mut vote, mut arcs) = (Vec::new(), None, Vec::new());
        for weighting in Weighting::ALL {
            let mut settings = WeightSettings { weighting, seed, ..WeightSettings::default() };
            if weighting == Weighting::Rates {
                (settings.rates, settings.exponent) =
                    (best.formula.rates.clone(), best.formula.exponent);
                settings.members.clone_from(&best.members);
            }
            let vote_weights = ballots.fit(&settings)?;
            let combined_parses: Vec<_> =
                ballots.member_parses.iter().map(|parses| vote_weights.combine(parses)).collect();
            arcs.extend(
                combined_parses
                    .iter()
                    .zip(scorer.examples.iter())
                    .map(|(combined, example)| combined.marked(example)),
            );
            let tallies = scorer.mark(combined_parses.iter().map(|combined| &combined.parse));
            let ours = rights(&tallies);
            let vote: &Rights = vote.get_or_insert_with(|| ours.clone());
            weightings.push(WeightingResult {
                weighting,
                scores: scorer.scores(&tallies),
                over_best: [0, 1].map(|score| gain(score, &ours, &members[best_members[score]])),
                over_vote: [0, 1].map(|score| gain(score, &ours, vote)),
            });
        }
        let standings = Standings::of(scorer, members.len());
        Ok(Self { standings, best_members, weightings, reliability: Reliability::of(&arcs) })
    }
}
