//! Everything that can be said of some ballots.

use serde::Serialize;

use super::results::{FormulaResult, Standings, TestResults};
use super::rows::{self, AgreementRow, RateRow};
use crate::ensemble::ballots::{Ballots, MemberName};
use crate::ensemble::candidate_arcs::{ExampleArcs, Members};
use crate::ensemble::member_statistics::MemberStatistics;
use crate::ensemble::penalties::Penalties;
use crate::ensemble::scoring::Scorer;
use crate::ensemble::search::{RightHeads, Search};
use crate::score::ScoreOptions;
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

impl Ballots {
    /// Fits every weighting, and compares them if the text's gold trees are known.
    pub fn report(&self, options: ScoreOptions, seed: u64) -> Result<EnsembleReport> {
        let all = Members::all(self.members.len());
        let example_arcs = ExampleArcs::all(&self.examples, all, self.roots);
        let (statistics, search) =
            (MemberStatistics::of(&example_arcs), Search::new(&example_arcs));
        let words: usize = self.examples.iter().map(|example| example.attached().count()).sum();
        let result = |formula, members: Members, right_heads: RightHeads| FormulaResult {
            formula,
            members: members.iter().collect(),
            uas: percent(right_heads.total(), words as u64),
            uas_interval: (words > 0).then(|| clustered_interval(&right_heads.0)),
        };
        let grid = search.grid(all);
        let (formula, kept) = search.climb(&grid, all);
        let best_formula = result(formula.clone(), kept, search.right_heads(&formula, kept));
        let labels = self.labels.names().zip(0..).filter(|&(_, label)| statistics.is_unique(label));
        Ok(EnsembleReport {
            members: self.members.clone(),
            fit: Standings::of(&Scorer::of_fit(self, options), all.len()),
            rates: rows::rates(self, &statistics),
            agreements: rows::agreements(&example_arcs, &statistics),
            grid: grid
                .into_iter()
                .map(|(formula, right_heads)| result(formula, all, right_heads))
                .collect(),
            penalties: Penalties::learn(&example_arcs),
            unique_labels: labels.map(|(name, _)| name.to_owned()).collect(),
            test: Scorer::of_test(self, options)?
                .map(|scorer| TestResults::of(self, &scorer, &best_formula, seed))
                .transpose()?,
            best_formula,
            warnings: self.warnings.clone(),
        })
    }
}
