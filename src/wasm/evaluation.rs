//! Scoring a parser's output.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::{Thrown, to_js};
use super::files::InputFile;
use crate::score::{ScoreOptions, Scores};
use crate::treebank::{Content, Diagnostic, Treebank};

/// A parser's scores.
#[derive(Serialize, Tsify)]
pub struct Evaluation {
    #[serde(flatten)]
    scores: Scores,
    /// What is amiss in either file, if anything is. A blank gold column makes its score void.
    #[serde(skip_serializing_if = "Option::is_none")]
    warnings: Option<Vec<String>>,
}

/// Scores a parser's output, but for the sentences that are skipped in `gold`.
#[wasm_bindgen]
pub fn evaluate(
    gold: Ts<InputFile>,
    system: Ts<InputFile>,
    options: Ts<ScoreOptions>,
) -> Result<Ts<Evaluation>, Thrown> {
    let (gold, system) = (from_js(&gold)?, from_js(&system)?);
    let (trees, of_trees) = gold.read_and_report()?;
    let (output, of_output) = Treebank::read_as(&system.name, &system.bytes, Content::Output);
    of_output.to_result(&system.name)?;
    let output = of_trees.skip_in(output);
    let scores = crate::score::evaluate(&trees, &output, from_js(&options)?)?;

    let mut warnings = Vec::new();
    for (name, report) in [(gold.name, of_trees), (system.name, of_output)] {
        let tell = |Diagnostic { line, message, .. }| format!("{name}:{line}: {message}");
        warnings.extend(report.diagnostics.into_iter().map(tell));
    }
    warnings.extend(trees.scoring_warnings(&output));
    to_js(&Evaluation { scores, warnings: (!warnings.is_empty()).then_some(warnings) })
}
