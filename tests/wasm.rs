//! The same seed gives the same bytes everywhere. This file runs in browsers' workers, and natively
//! as a module of `core`.

use treefold::{
    Ballots, Model, ParseOptions, ParserName, PipelineSettings, Study, TrainTags, Training,
    Treebank, WeightSettings,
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
fn the_papers_ensemble_gives_these_bytes_on_every_platform() {
    let mut settings = PipelineSettings::default();
    settings.members = ParserName::ALL[..6].to_vec();
    (settings.folds, settings.tags) = (2, TrainTags::Folds(2));
    let training = Training::with_dev(&sample(0..10), &sample(100..110), &settings).unwrap();
    let model = training.run_all().unwrap().unwrap();
    let parsed = [model.parse(&sample(40..60)), model.parse_text("Zoë's ox didn't go. Да!")];
    let outputs = [model.to_bytes(), Treebank::join(parsed).to_string().into_bytes()];
    assert_eq!(outputs.map(|bytes| crc32fast::hash(&bytes)), [4_292_529_981, 3_717_858_105]);
}

/// Natively its network's products may use wider vectors.
#[test]
fn the_default_pipeline_gives_these_bytes_on_every_platform() {
    let text = "1\tBirds\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tsing\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n\
        1\tHush\t_\tVERB\t_\t_\t0\troot\t_\t_\n";
    let settings = PipelineSettings::default();
    let model =
        Model::train(&Treebank::read("birds", text.as_bytes()).unwrap(), &settings).unwrap();
    assert_eq!(crc32fast::hash(&model.to_bytes()), 152_803_136);
}

#[test]
fn the_released_ensemble_and_its_ballots_give_the_released_trees_and_confidences() {
    let model =
        Model::read("released", include_bytes!("fixtures/released/ensemble.model")).unwrap();
    let ballots = include_bytes!("fixtures/released/ensemble.ballots");
    let ballots = Ballots::read("released", ballots).unwrap();
    let parsed = include_str!("fixtures/released/ensemble.conllu");
    let mut options = ParseOptions::default();
    options.confidence = true;
    assert_eq!(model.parse_with(&sample(18..26), options).unwrap().to_string(), parsed);
    assert_eq!(ballots.combine(&WeightSettings::default(), true).unwrap().to_string(), parsed);
}
