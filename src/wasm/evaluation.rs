//! Scoring and comparing systems' outputs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::{Thrown, to_js};
use super::export::ExportedTable;
use super::files::InputFile;
use crate::score::{self, CompareSettings, CompareTable, ComparedSystems, ScoreOptions, Scores};
use crate::support::error::Result;
use crate::treebank::{Content, Diagnostic, Report, Treebank};

/// A system's scores.
#[derive(Serialize, Tsify)]
pub struct Evaluation {
    #[serde(flatten)]
    #[tsify(type = "Required<Scores>")]
    scores: Scores,
    /// What is amiss in either file, if anything is. A blank gold column makes its score void.
    #[serde(skip_serializing_if = "Option::is_none")]
    warnings: Option<Vec<String>>,
}

/// Scores a system's output, but for the sentences that are skipped in `gold`.
#[wasm_bindgen]
pub fn evaluate(
    gold: Ts<InputFile>,
    system: Ts<InputFile>,
    options: Ts<ScoreOptions>,
) -> Result<Ts<Evaluation>, Thrown> {
    let (gold, system) = (from_js(&gold)?, from_js(&system)?);
    let (trees, report) = gold.read_and_report()?;
    let (output, of_output) = read_output(&system, &report, false)?;
    let scores = score::evaluate(&trees, &output, from_js(&options)?)?;
    let warnings = [told(&gold, &report), of_output, trees.scoring_warnings(&output)].concat();
    to_js(&Evaluation { scores, warnings: (!warnings.is_empty()).then_some(warnings) })
}

/// Several systems' scores, and their differences from the first.
#[derive(Serialize, Tsify)]
pub struct SystemComparison {
    #[serde(flatten)]
    compared: ComparedSystems,
    /// Those of `scores`, `differences`, `labels`, `errors` and `summary` that have rows.
    tables: Vec<ExportedTable>,
}

/// Compares systems' outputs, each under its file's name.
#[wasm_bindgen]
pub fn compare(
    gold: Ts<InputFile>,
    systems: Vec<Ts<InputFile>>,
    settings: Ts<CompareSettings>,
) -> Result<Ts<SystemComparison>, Thrown> {
    let (gold, settings) = (from_js(&gold)?, from_js(&settings)?);
    let files = systems.iter().map(from_js).collect::<Result<Vec<_>>>()?;
    let (trees, report) = gold.read_and_report()?;
    let read = files.iter().map(|file| read_output(file, &report, settings.lenient));
    let (outputs, of_outputs) = read.collect::<Result<(Vec<_>, Vec<_>)>>()?;
    let named = Vec::from_iter(files.iter().map(|file| file.name.as_str()).zip(&outputs));

    let mut compared = score::compare(&trees, &named, &settings)?;
    compared.warnings.splice(..0, told(&gold, &report));
    for (system, warnings) in compared.systems.iter_mut().zip(of_outputs) {
        system.warnings.splice(..0, warnings);
    }
    let tables = CompareTable::ALL.iter().filter_map(|&name| {
        let table = compared.table(name);
        (!table.is_empty()).then(|| ExportedTable::new(&name.to_string(), &table))
    });
    let tables = tables.collect();
    to_js(&SystemComparison { compared, tables })
}

/// An output without the sentences that were `skipped` in the gold file, and its diagnostics. Only
/// a `lenient` reading leaves out its own faulty sentences.
pub(super) fn read_output(
    file: &InputFile,
    skipped: &Report,
    lenient: bool,
) -> Result<(Treebank, Vec<String>)> {
    let (output, report) = Treebank::read_as(&file.name, &file.bytes, Content::Output);
    match report.to_result(&file.name) {
        Ok(()) => Ok((skipped.skip_in(output), told(file, &report))),
        Err(_) if lenient => Ok((output, told(file, &report))),
        Err(error) => Err(error),
    }
}

fn told(file: &InputFile, report: &Report) -> Vec<String> {
    let tell = |Diagnostic { line, message, .. }: &_| format!("{}:{line}: {message}", file.name);
    report.diagnostics.iter().map(tell).collect()
}
