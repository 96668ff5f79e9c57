//! A score that would not be what it seems is refused or marked.

use treefold::{
    Ballots, Comparison, CrossParsing, Model, ParserName, ParserOutput, Result, Role, ScoreOptions,
    Splits, Study, Sweep, SweepData, SweepSettings, SweepSummary, SweepTable, TrainTags, Training,
    Treebank,
};

use crate::support::{sample, settings, train};

/// The same trees in another language: every letter of the forms is shifted in the alphabet.
fn translated(treebank: &Treebank, name: &str) -> Treebank {
    let shift = |letter: char| {
        if letter.is_ascii_lowercase() {
            (b'a' + (letter as u8 - b'a' + 7) % 26) as char
        } else {
            letter
        }
    };
    let line = |line: &str| {
        let mut columns: Vec<_> = line.split('\t').map(str::to_owned).collect();
        if let Some(form) = columns.get_mut(1) {
            *form = form.chars().map(shift).collect();
        }
        columns.join("\t") + "\n"
    };
    Treebank::read(name, treebank.to_string().lines().map(line).collect::<String>().as_bytes())
        .unwrap()
}

fn splits(train: Treebank, test: Treebank) -> Splits {
    Splits::new([(Role::Train, train), (Role::Test, test)], 1).unwrap()
}

fn sweep(treebanks: impl IntoIterator<Item = SweepData>) -> Result<Sweep> {
    let mut settings = SweepSettings::default();
    (settings.parser, settings.runs) = (ParserName::Greedy, Some(1));
    settings.train_tags = Some(vec![TrainTags::Gold, TrainTags::Folds(2)]);
    Sweep::over(treebanks, &settings)
}

fn ballots(gold: &Treebank, text: &Treebank, model: Option<&Model>) -> Result<Ballots> {
    Ballots::of_outputs(gold, &[ParserOutput::new("outsider", gold.clone(), text.clone())], model)
}

#[test]
fn a_model_that_learnt_from_the_gold_trees_may_not_vote() {
    let model = train(&sample(0..40), &settings(ParserName::Greedy));
    let model = Model::read("saved", &model.to_bytes()).unwrap();
    let error = ballots(&sample(10..50), &sample(100..110), Some(&model)).unwrap_err().to_string();
    assert!(
        error.starts_with("the model was trained on 30 of the 40 sentences of test.conllu"),
        "{error}"
    );

    let few = ballots(&sample(38..60), &sample(100..110), Some(&model)).unwrap();
    assert!(few.warnings()[0].starts_with("The model was trained on 2 of the 22 sentences"));
    assert_eq!(
        few.report(ScoreOptions::default(), 1).unwrap().fit.words as usize,
        sample(40..60).word_count()
    );
    let scored = ballots(&sample(40..60), &sample(0..10), Some(&model)).unwrap();
    assert_eq!(
        scored.warnings(),
        ["The model was trained on 10 of the 10 test sentences, which flatters the scores."]
    );
}

#[test]
fn a_released_model_is_found_out_by_its_lexicon() {
    let model =
        Model::read("released", include_bytes!("../fixtures/released/greedy.model")).unwrap();
    for gold in [sample(0..60), sample(0..80)] {
        assert!(ballots(&gold, &sample(100..110), Some(&model)).is_err());
    }
    assert!(
        ballots(&sample(60..120), &sample(120..130), Some(&model)).unwrap().warnings().is_empty()
    );
}

#[test]
fn a_text_that_the_weights_were_fitted_on_is_marked() {
    let ballots = ballots(&sample(0..10), &sample(0..10), None)
        .unwrap()
        .scored_against(&sample(0..10))
        .unwrap();
    assert_eq!(
        ballots.report(ScoreOptions::default(), 1).unwrap().warnings,
        ["The dev data holds 10 of the 10 test sentences too, which flatters the scores."]
    );
}

#[test]
fn overlap_with_the_training_data_is_in_every_summary() {
    let (splits, note) =
        (splits(sample(0..10), sample(5..15)), "The training data holds 5 of the 10 ");
    let mut settings = settings(ParserName::Ensemble);
    settings.members = vec![ParserName::Greedy];
    let (_, ballots) = CrossParsing::new(&splits, &settings).unwrap().run_all().unwrap().unwrap();
    for notes in [
        &ballots.report(ScoreOptions::default(), 1).unwrap().warnings[..],
        &Comparison::new(&splits, &settings).unwrap().summary(&[]).unwrap().notes,
        Training::with_dev(&splits.train, &splits.test, &settings).unwrap().notes(),
    ] {
        assert!(notes[0].starts_with(note), "{notes:?}");
    }
}

#[test]
fn confidences_are_not_calibrated_on_training_sentences() {
    let mut settings = settings(ParserName::Ensemble);
    settings.members = vec![ParserName::Greedy];
    let with_dev = |dev| {
        Training::with_dev(&sample(0..20), &dev, &settings)
            .unwrap()
            .run_all()
            .unwrap()
            .unwrap()
            .to_bytes()
    };
    assert!(with_dev(sample(0..40)) == with_dev(sample(20..40)));
    assert!(with_dev(sample(0..20)) != with_dev(sample(20..40)));
}

#[test]
fn proj_tags_and_test_files_of_another_language_are_refused() {
    let mut data = SweepData::new(splits(sample(0..100), sample(100..150)));
    data.proj = Some(sample(150..250));
    assert!(sweep([data.clone()]).is_ok());
    data.proj = Some(translated(&sample(150..250), "sv.conllu"));
    let refusal = "sv.conllu and test.conllu have too few words in common to be in one language";
    assert_eq!(sweep([data]).unwrap_err().to_string(), refusal);

    let swapped = splits(translated(&sample(0..100), "sv.conllu"), sample(100..150));
    assert_eq!(swapped.notes, [format!("{refusal}.")]);
    assert_eq!(sweep([SweepData::new(swapped.clone())]).unwrap_err().to_string(), refusal);
    let other = splits(sample(0..100), translated(&sample(100..150), "sv-test.conllu"));
    let error = sweep([swapped, other].map(SweepData::new)).unwrap_err().to_string();
    assert!(
        error.starts_with("the test files test.conllu and sv-test.conllu are swapped"),
        "{error}"
    );
}

#[test]
fn copies_do_not_make_a_text_seem_foreign() {
    let copies = |part: Treebank| Treebank::join([part.clone(), part]);
    // With a number on each word, the two parts share little, as in a language of rich morphology.
    let inflected = |mut part: Treebank| {
        let words = part.sentences_mut().iter_mut().flat_map(|sentence| sentence.words_mut());
        for (number, word) in words.enumerate() {
            word.set_form(&format!("{}{}", word.form(), number % 40)).unwrap();
        }
        part
    };
    let [train, test] = [0..60, 60..120].map(|range| copies(inflected(sample(range))));
    assert!(splits(train, test).notes.is_empty());
}

#[test]
fn every_table_of_an_unfinished_sweep_says_so() {
    let sweep = sweep([SweepData::new(splits(sample(0..10), sample(10..15)))]).unwrap();
    let marks = |summary: SweepSummary| {
        let tables = SweepTable::ALL[..3].iter().map(|&name| summary.table(name));
        let texts = tables.flat_map(|table| [table.to_csv(), table.to_latex(), table.to_text()]);
        texts.filter(|text| text.contains("1 of 2 jobs")).count()
    };
    assert_eq!(marks(sweep.summary(&[sweep.run(0)]).unwrap()), 9);
    assert_eq!(marks(sweep.run_all().unwrap()), 0);
}
