//! Ballots, and what each weighting makes of them.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Bytes, from_js, from_untyped_js};
use super::convert::{Thrown, to_js};
use super::export::ExportedTable;
use super::files::InputFile;
use crate::ensemble::{Ballots, Combination, EnsembleReport, EnsembleTable, WeightSettings};
use crate::pipeline::{Model, ParserOutput};
use crate::score::ScoreOptions;
use crate::study::AuditSummary;
use crate::support::error::Result;

/// An ensemble's two files, once every job is done.
#[derive(Default, Serialize, Tsify)]
pub struct CrossParsingSummary {
    #[serde(with = "serde_bytes", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Uint8Array")]
    model: Option<Vec<u8>>,
    /// What the members said of the training, dev and test data. It may be stored.
    #[serde(with = "serde_bytes", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Uint8Array")]
    ballots: Option<Vec<u8>>,
}

impl CrossParsingSummary {
    pub(super) fn of(done: Option<(Model, Ballots)>) -> Self {
        done.map_or_else(Self::default, |(model, ballots)| Self {
            model: Some(model.to_bytes()),
            ballots: Some(ballots.to_bytes()),
        })
    }
}

/// An audit's findings, once every job is done.
#[derive(Serialize, Tsify)]
pub struct AuditFindings {
    #[serde(skip_serializing_if = "Option::is_none")]
    audit: Option<AuditSummary>,
    /// The suspects, without their trees.
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<ExportedTable>,
}

impl AuditFindings {
    pub(super) fn of(audit: Option<AuditSummary>) -> Self {
        let table = audit.as_ref().map(|audit| ExportedTable::new("suspects", &audit.table()));
        Self { audit, table }
    }
}

/// What outside parsers wrote, and the gold trees to judge them by.
#[derive(Deserialize, Tsify)]
pub struct OutsideOutputs {
    /// The gold trees of the sentences in each parser's `fit`.
    gold: InputFile,
    parsers: Vec<OutsideParser>,
    /// The gold trees of the sentences in each parser's `apply`. Only scores depend on them.
    #[tsify(optional)]
    test: Option<InputFile>,
    /// A model whose members vote too. It must not have been trained on `gold`.
    #[tsify(optional)]
    model: Option<Bytes>,
}

/// One outside parser's two outputs.
#[derive(Deserialize, Tsify)]
pub struct OutsideParser {
    name: String,
    /// Its parse of the text that weights are fitted on.
    fit: InputFile,
    /// Its parse of the text to be combined.
    apply: InputFile,
}

/// Reads outside parsers' outputs as a file of ballots.
#[wasm_bindgen(js_name = collectBallots)]
pub fn collect_ballots(outputs: Ts<OutsideOutputs>) -> Result<Vec<u8>, Thrown> {
    let OutsideOutputs { gold, parsers, test, model } = from_js(&outputs)?;
    let mut outputs = Vec::new();
    for OutsideParser { name, fit, apply } in &parsers {
        outputs.push(ParserOutput::new(name, fit.read_output()?, apply.read_output()?));
    }
    let model = model.map(|model| Model::read("model", &model)).transpose()?;
    let mut ballots = Ballots::of_outputs(&gold.read_whole()?, &outputs, model.as_ref())?;
    if let Some(test) = test {
        ballots = ballots.scored_against(&test.read_whole()?)?;
    }
    Ok(ballots.to_bytes())
}

/// An ensemble's report, and its tables as the command line writes them.
#[derive(Serialize, Tsify)]
pub struct BallotsReport {
    report: EnsembleReport,
    /// Those of `results`, `members`, `rates`, `agreements`, `grid` and `reliability` with rows.
    tables: Vec<ExportedTable>,
}

/// Fits every weighting, and compares them if the gold trees are known.
#[wasm_bindgen(js_name = reportBallots)]
pub fn report_ballots(
    ballots: Ts<Bytes>,
    options: Ts<ScoreOptions>,
    #[wasm_bindgen(unchecked_param_type = "number | undefined")] seed: JsValue,
) -> Result<Ts<BallotsReport>, Thrown> {
    let seed = if seed.is_undefined() {
        crate::support::random::DEFAULT_SEED
    } else {
        from_untyped_js(&seed)?
    };
    let report = read(ballots)?.report(from_js(&options)?, seed)?;
    let tables = EnsembleTable::ALL.iter().filter_map(|&name| {
        let table = report.table(name);
        (!table.is_empty()).then(|| ExportedTable::new(&name.to_string(), &table))
    });
    to_js(&BallotsReport { tables: tables.collect(), report })
}

/// Fits one weighting, and gives the votes and weights behind each word's head.
#[wasm_bindgen]
pub fn explain(
    ballots: Ts<Bytes>,
    settings: Ts<WeightSettings>,
    options: Ts<ScoreOptions>,
) -> Result<Ts<Combination>, Thrown> {
    to_js(&read(ballots)?.explain(&from_js(&settings)?, from_js(&options)?)?)
}

/// Fits one weighting, and returns the trees that it gives as CoNLL-U.
#[wasm_bindgen]
pub fn combine(
    ballots: Ts<Bytes>,
    settings: Ts<WeightSettings>,
    confidence: bool,
) -> Result<String, Thrown> {
    Ok(read(ballots)?.combine(&from_js(&settings)?, confidence)?.to_string())
}

/// Fits one weighting, and returns the model that weighs its members' votes by it.
#[wasm_bindgen]
pub fn reweigh(
    model: Ts<Bytes>,
    ballots: Ts<Bytes>,
    settings: Ts<WeightSettings>,
) -> Result<Vec<u8>, Thrown> {
    let model = Model::read("model", &from_js(&model)?)?;
    Ok(model.reweighed(&read(ballots)?, &from_js(&settings)?)?.to_bytes())
}

/// For each of the parsers' `fit` files, the position of its partner among the `apply` files.
#[wasm_bindgen(js_name = pairByName)]
pub fn pair_by_name(
    #[wasm_bindgen(unchecked_param_type = "string[]")] fit: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[]")] apply: JsValue,
) -> Result<Vec<usize>, Thrown> {
    let [fit, apply]: [Vec<String>; 2] = [from_untyped_js(&fit)?, from_untyped_js(&apply)?];
    let [fit, apply] = [&fit, &apply].map(|names| Vec::from_iter(names.iter().map(String::as_str)));
    Ok(crate::pipeline::pair_by_name(&fit, &apply)?)
}

fn read(ballots: Ts<Bytes>) -> Result<Ballots> {
    Ballots::read("ballots", &from_js(&ballots)?)
}
