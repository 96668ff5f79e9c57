//! Step-throughs, behind one function.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, from_js, to_untyped_js};
use super::files::{InputFile, split};
use crate::trace::{self as traced, Pupil};
use crate::{Model, ParserName, TrainTags};

/// One sentence, and what a `prepare` request trained.
#[derive(Deserialize, Tsify)]
pub struct TracedSentence {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    trained: Vec<u8>,
    words: Vec<String>,
}

/// What to trace.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TraceRequest {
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
        #[serde(with = "serde_bytes")]
        #[tsify(type = "Uint8Array")]
        model: Vec<u8>,
        file: InputFile,
    },
}

/// Runs an algorithm, and reports its steps.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn trace(request: Ts<TraceRequest>) -> Result<JsValue, Thrown> {
    match from_js(&request)? {
        TraceRequest::Prepare { files, seed, parser } => {
            to_untyped_js(&traced::prepare(&split(&files, seed)?, parser, seed)?)
        }
        TraceRequest::Viterbi(TracedSentence { trained, words }) => {
            to_untyped_js(&traced::viterbi(&Pupil::unpack(&trained)?, &words)?)
        }
        TraceRequest::Transitions(TracedSentence { trained, words }) => {
            to_untyped_js(&traced::transitions(&Pupil::unpack(&trained)?, &words)?)
        }
        TraceRequest::ArcWeights(TracedSentence { trained, words }) => {
            to_untyped_js(&traced::arc_weights(&Pupil::unpack(&trained)?, &words)?)
        }
        TraceRequest::SpanningTree { weights, single_root } => {
            to_untyped_js(&traced::spanning_tree(&weights, single_root)?)
        }
        TraceRequest::Folds { files, seed, tags } => {
            to_untyped_js(&traced::folds(&split(&files, seed)?, tags, seed)?)
        }
        TraceRequest::Vote { ballots, rates, exponent, single_root } => {
            to_untyped_js(&traced::vote(&ballots, &rates, exponent, single_root)?)
        }
        TraceRequest::ModelVote { model, file } => {
            to_untyped_js(&traced::model_vote(&Model::read("model", &model)?, &file.read()?)?)
        }
    }
}
