//! Summaries as files to download.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::by_kind;
use super::convert::{Thrown, to_js};
use crate::study::{
    CurveSummary, ParserCurveSummary, SweepSummary, SweepTable, TransferSummary, TransferTable,
};
use crate::support::table::Table;

/// A summary, finished or not, with its kind.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SummaryVariant {
    Sweep { summary: SweepSummary },
    LearningCurve { summary: CurveSummary },
    ParserCurve { summary: ParserCurveSummary },
    Transfer { summary: Box<TransferSummary> },
}

/// A summary's files, byte for byte as the command line writes them.
#[derive(Serialize, Tsify)]
pub struct Exports {
    json: String,
    /// Those that have rows.
    tables: Vec<ExportedTable>,
}

/// One table in both formats.
#[derive(Serialize, Tsify)]
pub struct ExportedTable {
    /// A sweep has `points`, `maxima`, `selection` and `correlations`. A curve has `curve`.
    /// A transfer has `targets` and `matrix`.
    name: String,
    csv: String,
    latex: String,
}

impl ExportedTable {
    pub(super) fn new(name: &str, table: &Table) -> Self {
        Self { name: name.to_owned(), csv: table.to_csv(), latex: table.to_latex() }
    }
}

/// Writes a summary as JSON, and its tables as CSV and LaTeX.
#[wasm_bindgen(js_name = exportSummary)]
pub fn export_summary(
    #[wasm_bindgen(unchecked_param_type = "ByKind<SummaryVariant>")] summary: JsValue,
) -> Result<Ts<Exports>, Thrown> {
    to_js(&match by_kind(&summary)? {
        SummaryVariant::Sweep { summary } => {
            let table = |&table: &SweepTable| (table.to_string(), summary.table(table));
            exports(&summary, SweepTable::ALL.iter().map(table))
        }
        SummaryVariant::LearningCurve { summary } => {
            exports(&summary, [("curve".into(), summary.table())])
        }
        SummaryVariant::ParserCurve { summary } => {
            exports(&summary, [("curve".into(), summary.table())])
        }
        SummaryVariant::Transfer { summary } => {
            let table = |&table: &TransferTable| (table.to_string(), summary.table(table));
            exports(&summary, TransferTable::ALL.iter().map(table))
        }
    })
}

fn exports(summary: &impl Serialize, tables: impl IntoIterator<Item = (String, Table)>) -> Exports {
    let write = |(name, table): (String, Table)| ExportedTable::new(&name, &table);
    Exports {
        json: serde_json::to_string_pretty(summary).expect("a summary is plain data") + "\n",
        tables: tables.into_iter().filter(|(_, table)| !table.is_empty()).map(write).collect(),
    }
}
