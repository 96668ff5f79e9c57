//! The same seed gives the same bytes everywhere: this file runs natively and in browsers' workers.

use treefold::{
    Ballots, Model, ParseOptions, PipelineSettings, Study, TrainTags, Training, Treebank,
    WeightSettings,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_dedicated_worker);

fn sample(sentences: std::ops::Range<usize>) -> Treebank {
    let sample = Treebank::read("sample", include_bytes!("../www/sample/english.conllu")).unwrap();
    sample.sentences()[sentences].iter().cloned().collect()
}

/// The checksums change with any change to training. Take the new ones from a native run.
#[test]
fn the_default_pipeline_gives_these_bytes_on_every_platform() {
    let mut settings = PipelineSettings::default();
    (settings.folds, settings.tags) = (2, TrainTags::Folds(2));
    let training = Training::with_dev(&sample(0..10), &sample(100..110), &settings).unwrap();
    let model = training.run_all().unwrap().unwrap();
    let outputs = [model.to_bytes(), model.parse(&sample(40..60)).to_string().into_bytes()];
    assert_eq!(outputs.map(|bytes| crc32fast::hash(&bytes)), [2_462_086_526, 3_541_926_568]);
}

/// Never regenerate these fixtures: they stand for what users have stored.
#[test]
fn a_version_2_model_of_every_tagger_and_its_ballots_still_give_the_same_confidences() {
    let model = Model::read("fixture", include_bytes!("fixtures/ensemble-v2.model")).unwrap();
    let ballots = Ballots::read("fixture", include_bytes!("fixtures/ensemble-v1.ballots")).unwrap();
    let parsed = include_str!("fixtures/ensemble-v2.conllu");
    let mut options = ParseOptions::default();
    options.confidence = true;
    let input = Treebank::read("fixture", parsed.as_bytes()).unwrap();
    assert_eq!(model.parse_with(&input, options).unwrap().to_string(), parsed);
    assert_eq!(ballots.combine(&WeightSettings::default(), true).unwrap().to_string(), parsed);
}
