//! Printing the tables of an ensemble, ours or outside parsers'.

use treefold::{Ballots, EnsembleTable, ScoreOptions};

use crate::failure::Result;
use crate::files;
use crate::report::Format;

#[derive(clap::Args)]
#[group(id = "report", multiple = true)]
pub struct EnsembleReport {
    /// Print only this table: results, members, rates, agreements, grid or reliability
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    table: Option<EnsembleTable>,
    /// Tell nmod:poss from nmod in the scores
    #[arg(long)]
    keep_subtypes: bool,
    #[command(flatten)]
    format: Format,
}

impl EnsembleReport {
    pub fn is_asked_for(&self) -> bool {
        self.table.is_some() || !self.format.is_text()
    }

    pub fn print(&self, ballots: &Ballots, seed: u64) -> Result {
        let mut options = ScoreOptions::default();
        options.keep_subtypes = self.keep_subtypes;
        let report = ballots.report(options, seed)?;
        let first =
            if report.test.is_some() { EnsembleTable::Results } else { EnsembleTable::Members };
        if self.is_asked_for() {
            return self.format.print(&report, &report.table(self.table.unwrap_or(first)));
        }
        let [members, results] = [EnsembleTable::Members, EnsembleTable::Results]
            .map(|name| report.table(name).to_text());
        let best = &report.best_formula.formula;
        let rates: Vec<_> = best.rates.iter().map(ToString::to_string).collect();
        let calibration = report
            .test
            .iter()
            .map(|test| format!("Expected calibration error: {:.3}\n", test.reliability.error));
        files::print(format!(
            "{members}\n{results}\nBest rates: {} to the power of {}\n{}",
            rates.join(", "),
            best.exponent,
            calibration.collect::<String>()
        ))
    }
}
