//! The three efforts, and the options that override them.

use treefold::{
    Ballots, CrossParsing, Effort, Model, ParseOptions, ParserName, ParserOutput, PipelineSettings,
    Role, Splits, Study, TrainTags, Training, Treebank, WeightSettings, Weighting,
};

use crate::support::{blanked, each_word, half_blanked, sample, score, train};

fn with(effort: Effort) -> PipelineSettings {
    let mut settings = PipelineSettings::default();
    (settings.effort, settings.tags) = (Some(effort), TrainTags::Folds(2));
    settings
}

fn with_confidences(model: &Model, text: &Treebank) -> Treebank {
    let mut options = ParseOptions::default();
    options.confidence = true;
    model.parse_with(text, options).unwrap()
}

fn names(model: &Model) -> Vec<String> {
    model.members().into_iter().map(|member| member.name).collect()
}

#[test]
fn every_effort_is_surer_where_it_is_right_and_parses_the_same_after_storing() {
    let (training, test) = (sample(0..30), sample(100..200));
    for effort in [Effort::Quick, Effort::Standard, Effort::Thorough] {
        let model = train(&training, &with(effort));
        let (parsed, bytes) = (with_confidences(&model, &test), model.to_bytes());
        let stored = Model::read("stored", &bytes).unwrap();
        assert_eq!(with_confidences(&stored, &test).to_string(), parsed.to_string(), "{effort}");
        assert!(bytes.len() < 1_200_000, "{effort}: {} bytes", bytes.len());

        let mut confidences = [Vec::new(), Vec::new()];
        for (sentence, gold) in parsed.sentences().iter().zip(test.sentences()) {
            for (word, gold) in sentence.words().iter().zip(gold.words()) {
                let confidence: f32 =
                    word.misc_attributes().get("Confidence").unwrap().parse().unwrap();
                confidences[usize::from(word.head() == gold.head())].push(confidence);
            }
        }
        let [wrong, right] = confidences.map(|all| all.iter().sum::<f32>() / all.len() as f32);
        assert!(right > wrong + 0.1, "{effort}: {right} against {wrong}");
    }
}

#[test]
fn the_default_is_standard_and_explicit_options_override_an_effort() {
    let data = sample(0..6);
    let default = train(&data, &PipelineSettings::default());
    assert_eq!(names(&default), ["joint (short)", "greedy", "greedy (reversed)"]);

    let mut settings = with(Effort::Thorough);
    settings.members = vec![ParserName::SecondOrder, ParserName::ThirdOrder];
    assert_eq!(names(&train(&data, &settings)), ["second-order", "third-order"]);

    // Each further fold is one more job for each of the two members.
    let jobs = |settings: &PipelineSettings| Training::new(&data, settings).unwrap().jobs();
    let held_out = jobs(&settings);
    settings.folds = 3;
    assert_eq!(jobs(&settings), held_out + 2 * 2);

    (settings.members, settings.parser) = (Vec::new(), ParserName::Beam);
    assert_eq!(names(&train(&data, &settings)), ["beam"]);
}

#[test]
fn stored_ballots_keep_the_networks_probabilities() {
    let test = sample(100..130);
    let splits = Splits::new(vec![(Role::Train, sample(0..15)), (Role::Test, test.clone())], 1);
    let study = CrossParsing::new(&splits.unwrap(), &with(Effort::Standard)).unwrap();
    let (model, ballots) = study.run_all().unwrap().unwrap();
    let stored = Ballots::read("stored", &ballots.to_bytes()).unwrap();
    let combined = stored.combine(&WeightSettings::default(), true).unwrap();
    assert_eq!(combined.to_string(), with_confidences(&model, &test).to_string());
}

#[test]
fn the_network_learns_from_the_known_arcs_of_partial_trees() {
    let mut settings = with(Effort::Standard);
    settings.parser = ParserName::Joint;
    let test = sample(100..200);
    let uas = |data: &Treebank| score(&test, &train(data, &settings).parse(&test)).uas;
    let (partial, few) = (uas(&half_blanked(&sample(0..60), &[7])), uas(&sample(0..5)));
    assert!(partial > few + 10.0, "{partial} against {few}");
}

#[test]
fn an_outside_parser_that_does_not_vote_changes_no_label() {
    let mut settings = with(Effort::Standard);
    settings.weights = Weighting::Vote;
    let (model, gold, text) = (train(&sample(0..15), &settings), sample(20..60), sample(60..100));
    // Labels are numbered as they occur, so the outside parser's decide those of the network.
    let labels = |blanks: &[usize]| {
        let outside = ParserOutput::new("outside", blanked(&gold, blanks), blanked(&text, blanks));
        let ballots = Ballots::of_outputs(&gold, &[outside], Some(&model)).unwrap();
        let mut own = WeightSettings::default();
        own.members = vec![1, 2, 3];
        each_word(&ballots.combine(&own, false).unwrap(), |word| word.deprel().to_owned())
    };
    assert_eq!(labels(&[]), labels(&[8]));
}
