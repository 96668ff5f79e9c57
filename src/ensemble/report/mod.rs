//! The tables of Jelínek (2016), for any ballots.

mod ensemble_report;
mod reliability;
mod results;
mod rows;
mod tables;

pub use ensemble_report::EnsembleReport;
pub use reliability::{Reliability, ReliabilityBin};
pub use results::{FormulaResult, Gain, Standings, TestResults, WeightingResult};
pub use rows::{AgreementRow, RateRow};
pub use tables::EnsembleTable;
