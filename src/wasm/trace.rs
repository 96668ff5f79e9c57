//! Step-throughs, behind one function.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{Bytes, by_kind};
use super::convert::{Thrown, to_untyped_js};
use super::files::{InputFile, split};
use crate::jackknife::TrainTags;
use crate::parser::{Move, ParserName};
use crate::pipeline::Model;
use crate::trace::{self as traced, TracedPipeline};

/// One sentence, and what a `prepare` request trained.
#[derive(Deserialize, Tsify)]
pub struct TracedSentence {
    trained: Bytes,
    words: Vec<String>,
}

/// What to trace.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum TraceVariant {
    /// Trains TnT, and a parser if one is named, for the requests that take `trained`.
    Prepare {
        files: Vec<InputFile>,
        seed: u64,
        #[tsify(optional, type = "\"greedy\" | \"first-order\"")]
        parser: Option<ParserName>,
    },
    Viterbi(TracedSentence),
    /// Needs the greedy parser.
    Transitions(TracedSentence),
    /// Judges each move that could follow `moves` on the way to a tree.
    Oracle {
        heads: Vec<u32>,
        moves: Vec<Move>,
    },
    /// Needs the first-order parser. The answer is the rest of a `spanning-tree` request.
    ArcWeights(TracedSentence),
    SpanningTree {
        weights: Vec<Vec<Option<f32>>>,
        single_root: bool,
    },
    Folds {
        files: Vec<InputFile>,
        seed: u64,
        #[tsify(type = "TrainTags")]
        tags: TrainTags,
    },
    /// Both tables have a row for each member, and in it an entry for each word.
    Vote {
        ballots: Vec<Vec<u32>>,
        rates: Vec<Vec<f32>>,
        exponent: u8,
        single_root: bool,
    },
    /// A model file's vote on the first sentence of `file`.
    ModelVote {
        model: Bytes,
        file: InputFile,
    },
}

/// Runs an algorithm, and reports its steps.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn trace(
    #[wasm_bindgen(unchecked_param_type = "ByKind<TraceVariant>")] request: JsValue,
) -> Result<JsValue, Thrown> {
    match by_kind(&request)? {
        TraceVariant::Prepare { files, seed, parser } => {
            to_untyped_js(&traced::prepare(&split(&files, seed)?, parser, seed)?)
        }
        TraceVariant::Viterbi(TracedSentence { trained, words }) => {
            to_untyped_js(&traced::viterbi(&TracedPipeline::unpack(&trained)?, &words)?)
        }
        TraceVariant::Transitions(TracedSentence { trained, words }) => {
            to_untyped_js(&traced::transitions(&TracedPipeline::unpack(&trained)?, &words)?)
        }
        TraceVariant::Oracle { heads, moves } => to_untyped_js(&traced::oracle(&heads, &moves)?),
        TraceVariant::ArcWeights(TracedSentence { trained, words }) => {
            to_untyped_js(&traced::arc_weights(&TracedPipeline::unpack(&trained)?, &words)?)
        }
        TraceVariant::SpanningTree { weights, single_root } => {
            to_untyped_js(&traced::spanning_tree(&weights, single_root)?)
        }
        TraceVariant::Folds { files, seed, tags } => {
            to_untyped_js(&traced::folds(&split(&files, seed)?, tags, seed)?)
        }
        TraceVariant::Vote { ballots, rates, exponent, single_root } => {
            to_untyped_js(&traced::vote(&ballots, &rates, exponent, single_root)?)
        }
        TraceVariant::ModelVote { model, file } => {
            to_untyped_js(&traced::model_vote(&Model::read("model", &model)?, &file.read_words()?)?)
        }
    }
}
