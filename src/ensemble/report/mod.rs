//! The tables of Jelínek (2016), for any ballots.

mod habits;
mod reliability;
mod results;
mod tables;

pub use habits::{AgreementRow, RateRow};
pub use reliability::{Reliability, ReliabilityBin};
pub use results::{Gain, TestResults, WeightingResult};
use serde::Serialize;
pub use tables::EnsembleTable;

use super::candidate_arcs::Members;
use super::member_statistics::{Case, MemberStatistics};
use super::scoring::Scorer;
use super::search::{Outcome, Search};
use super::{Ballots, MemberName, Penalties, RateFormula};
use crate::score::{ScoreOptions, Scores};
use crate::support::error::Result;
use crate::support::statistics::{clustered_interval, percent};

/// How the members behave, and what each weighting makes of them. Accuracies are in percent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EnsembleReport {
    /// The members, in the order that positions refer to.
    pub members: Vec<MemberName>,
    /// Their accuracy on the sentences that weights are fitted on.
    pub fit: Standings,
    /// Their accuracy rates there: each feature's commonest values.
    pub rates: Vec<RateRow>,
    /// The commonest ways in which they were divided there.
    pub agreements: Vec<AgreementRow>,
    /// Each single rate with each exponent, tried there.
    pub grid: Vec<FormulaResult>,
    /// The best formula that was found from that start.
    pub best_formula: FormulaResult,
    /// The penalties that were learnt there.
    pub penalties: Penalties,
    /// The labels that a head hardly ever has twice.
    pub unique_labels: Vec<String>,
    /// The results on the text to be combined, if its gold trees are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<TestResults>,
    /// What the user should know of the data, and what was amiss in the parsers' outputs.
    pub warnings: Vec<String>,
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
    fn of(scorer: &Scorer, members: usize) -> Self {
        let floor = scorer.bound(false);
        Self {
            words: floor.iter().map(|tally| tally.heads.all).sum(),
            members: (0..members).map(|member| scorer.scores(&scorer.member(member))).collect(),
            floor: scorer.scores(&floor),
            ceiling: scorer.scores(&scorer.bound(true)),
        }
    }
}

impl Ballots {
    /// Fits every weighting, and compares them if the text's gold trees are known.
    pub fn report(&self, options: ScoreOptions, seed: u64) -> Result<EnsembleReport> {
        let all = Members::all(self.members.len());
        let cases = Case::all(&self.examples, all, self.roots);
        let (record, search) = (MemberStatistics::of(&cases), Search::new(&cases));
        let words: usize =
            self.examples.iter().map(|example| example.parses.positions().len()).sum();
        let result = |formula, members: Members, outcome: Outcome| FormulaResult {
            formula,
            members: members.iter().collect(),
            uas: percent(outcome.right(), words as u64),
            uas_interval: (words > 0).then(|| clustered_interval(&outcome.0)),
        };
        let grid = search.grid(all);
        let (formula, kept) = search.climb(&grid, all);
        let best_formula = result(formula.clone(), kept, search.outcome(&formula, kept));
        let labels = self.labels.names().zip(0..).filter(|&(_, label)| record.is_unique(label));
        Ok(EnsembleReport {
            members: self.members.clone(),
            fit: Standings::of(&Scorer::of_fit(self, options), all.len()),
            rates: habits::rates(self, &record),
            agreements: habits::agreements(&cases, &record),
            grid: grid
                .into_iter()
                .map(|(formula, outcome)| result(formula, all, outcome))
                .collect(),
            penalties: Penalties::learn(&cases),
            unique_labels: labels.map(|(name, _)| name.to_owned()).collect(),
            test: Scorer::of_test(self, options)?
                .map(|scorer| TestResults::of(self, &scorer, &best_formula, seed))
                .transpose()?,
            best_formula,
            warnings: self.warnings.clone(),
        })
    }
}
