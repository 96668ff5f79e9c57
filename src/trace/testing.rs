//! A small treebank, and what the untraced pipeline makes of it.

use super::traced_pipeline::{TracedPipeline, prepare};
use crate::jackknife::TrainTags;
use crate::parser::ParserName;
use crate::pipeline::{Model, PipelineSettings};
use crate::treebank::{Role, Sentence, Splits, Treebank};

pub(super) const SEED: u64 = 7;

pub(super) fn data() -> Splits {
    let sample =
        Treebank::read("sample", include_bytes!("../../www/sample/english.conllu")).unwrap();
    let part = |range: std::ops::Range<usize>| sample.sentences[range].iter().cloned().collect();
    Splits::new([(Role::Train, part(0..120)), (Role::Test, part(120..200))], SEED).unwrap()
}

pub(super) fn traced(parser: Option<ParserName>) -> TracedPipeline {
    TracedPipeline::unpack(&prepare(&data(), parser, SEED).unwrap().trained).unwrap()
}

/// The test sentences, as an ordinary model tags and parses them.
pub(super) fn untraced(parser: ParserName) -> Vec<Sentence> {
    let settings = PipelineSettings {
        parser,
        tags: TrainTags::Folds(10),
        paper: true,
        seed: SEED,
        ..Default::default()
    };
    let Splits { train, test, .. } = data();
    Model::train(&train, &settings).unwrap().parse(&test).sentences
}
