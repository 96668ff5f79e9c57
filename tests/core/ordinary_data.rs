//! Treebanks as people have them: with copies, stray roots and blanks, or tiny.

use treefold::{
    Audit, Comparison, CrossParsing, CurveSettings, LearningCurve, ParseOptions, ParserName,
    PipelineSettings, Role, ScoreOptions, Splits, Study, Sweep, SweepPreset, SweepSettings,
    TrainTags, Training, Treebank, Word,
};

use crate::support::{
    blanked, each_word, half_blanked, most_roots, read, sample, score, settings, train, treebank,
};

fn twice(treebank: &Treebank) -> Treebank {
    Treebank::join([treebank.clone(), treebank.clone()])
}

fn jackknifed(parser: ParserName) -> PipelineSettings {
    let mut settings = settings(parser);
    settings.tags = TrainTags::Folds(5);
    settings
}

fn small_ensemble() -> PipelineSettings {
    let mut settings = jackknifed(ParserName::Ensemble);
    settings.members = vec![ParserName::Greedy];
    settings
}

#[test]
fn a_file_given_twice_trains_as_good_a_model_as_once() {
    let (once, test) = (sample(0..120), sample(120..400));
    let [single, double] = [&once, &twice(&once)]
        .map(|data| score(&test, &train(data, &jackknifed(ParserName::Greedy)).parse(&test)));
    assert!(
        double.upos > single.upos - 1.0 && double.las > single.las - 2.0,
        "{single:?} {double:?}"
    );
}

#[test]
fn copies_get_the_same_jackknifed_tags_and_not_the_gold_ones() {
    let once = sample(0..60);
    let retagged = treefold::jackknife(&twice(&once), TrainTags::Folds(10), 1).unwrap();
    let tags = each_word(&retagged, Word::upos);
    assert_eq!(tags[..once.word_count()], tags[once.word_count()..]);
    assert!(score(&twice(&once), &retagged).upos < 90.0);
}

#[test]
fn copies_do_not_blind_the_audit() {
    let uas = |data: &Treebank| {
        Audit::new(data, &small_ensemble()).unwrap().run_all().unwrap().unwrap().uas
    };
    let once = sample(0..60);
    assert!((uas(&twice(&once)) - uas(&once)).abs() < 5.0);
}

#[test]
fn copies_are_held_out_together() {
    let splits = Splits::new([(Role::Train, twice(&sample(0..50)))], 1).unwrap();
    assert_eq!([&splits.test, &splits.dev].map(|part| part.sentences().len()), [10, 10]);
    assert_eq!([&splits.test, &splits.dev].map(|part| part.count_shared(&splits.train)), [0, 0]);
}

#[test]
fn copies_do_not_lift_the_learning_curve() {
    let top = |data: &Treebank| {
        let curve = LearningCurve::new(data, &CurveSettings::default()).unwrap().run_all().unwrap();
        curve.points.last().unwrap().accuracy
    };
    assert!((top(&twice(&sample(0..100))) - top(&sample(0..100))).abs() < 2.0);
}

#[test]
fn a_stray_second_root_is_named_and_not_learnt() {
    let stray = treebank("Yes/INTJ/0/root no/INTJ/0/root");
    let data = Treebank::join([sample(0..30), stray.clone()]);
    let training = Training::new(&data, &settings(ParserName::FirstOrder)).unwrap();
    assert_eq!(
        training.notes(),
        [
            "The parser leaves out 1 of the 31 training sentences, in which there are several roots. The first is at test.conllu:1."
        ]
    );
    let model = training.run_all().unwrap().unwrap();
    assert_eq!(most_roots(&model.parse(&Treebank::join([stray, sample(30..130)]))), 1);
}

/// Twenty sentences are finished, ten lack tags, ten lack trees, and one has a single blank head.
fn unfinished() -> Treebank {
    let partial = treebank("The/DET/2/det dog/NOUN/3/nsubj barked/VERB/0/root twice/ADV");
    Treebank::join([
        sample(0..20),
        blanked(&sample(20..30), &[4]),
        blanked(&sample(30..40), &[7, 8]),
        partial,
    ])
}

#[test]
fn each_stage_learns_from_the_sentences_that_have_what_it_needs() {
    let training = Training::new(&unfinished(), &small_ensemble()).unwrap();
    let [tagger, parser, partial] = training.notes() else { panic!("{:?}", training.notes()) };
    assert!(
        tagger.starts_with("The tagger leaves out 10 of the 41 training sentences"),
        "{tagger}"
    );
    assert!(
        parser.starts_with("The parser leaves out 10 of the 41 training sentences"),
        "{parser}"
    );
    assert!(partial.starts_with("In 1 of the 41 training sentences a head is blank"), "{partial}");
    let model = training.run_all().unwrap().unwrap();
    let learnt = |part: Treebank| score(&part, &model.parse(&part));
    assert!(learnt(sample(30..40)).upos > 97.0);
    assert!(learnt(sample(20..30)).uas > learnt(sample(30..40)).uas + 5.0);
    assert!(!each_word(&model.parse(&sample(40..80)), Word::upos).contains(&"_"));
}

/// No sentence has all its heads.
fn partial_trees(sentences: std::ops::Range<usize>) -> Treebank {
    let mut partial = half_blanked(&sample(sentences), &[7]);
    partial.sentences_mut().iter_mut().for_each(|sentence| sentence.set_head(1, None).unwrap());
    partial
}

#[test]
fn parsers_learn_from_half_of_the_arcs_about_as_from_half_of_the_trees() {
    let (partial, test) = (half_blanked(&sample(0..120), &[7]), sample(200..350));
    for parser in [ParserName::FirstOrder, ParserName::SecondOrder, ParserName::Greedy] {
        let half = Treebank::join([sample(0..60), blanked(&sample(60..120), &[7, 8])]);
        let [from_arcs, from_trees] = [&partial, &half]
            .map(|data| score(&test, &train(data, &settings(parser)).parse(&test)).las);
        assert!(from_arcs > from_trees - 2.0, "{parser}: {from_arcs} and {from_trees}");
    }
}

#[test]
fn an_ensemble_and_the_audit_need_no_whole_tree() {
    let (data, test) = (partial_trees(0..30), sample(200..260));
    let parts = [(Role::Train, data.clone()), (Role::Dev, partial_trees(30..70))];
    let splits = Splits::new(parts.into_iter().chain([(Role::Test, test.clone())]), 1).unwrap();
    let study = CrossParsing::new(&splits, &settings(ParserName::Ensemble)).unwrap();
    let (model, ballots) = study.run_all().unwrap().unwrap();
    let mut options = ParseOptions::default();
    options.confidence = true;
    let parsed = model.parse_with(&test, options).unwrap();
    let doubts = parsed.sentences().iter().map(|it| it.doubt().unwrap() * it.words().len() as f64);
    let expected_uas = 100.0 - 100.0 * doubts.sum::<f64>() / test.word_count() as f64;
    let uas = score(&test, &parsed).uas;
    assert!(uas > 40.0 && (expected_uas - uas).abs() < 12.0, "{uas} and {expected_uas}");

    let heads = each_word(&data, Word::head).into_iter().flatten().count();
    assert!(ballots.report(ScoreOptions::default(), 1).unwrap().best_formula.uas > 40.0);
    let audit = Audit::new(&data, &small_ensemble()).unwrap().run_all().unwrap().unwrap();
    assert_eq!(audit.words, heads);
}

#[test]
fn a_single_known_arc_trains_every_parser() {
    for data in ["a/X/2/one b/Y c/Z", "a/X b/Y/0 c/Z", "a/X/2 b/Y\nc/X d/Y/1/two"] {
        let model = train(&treebank(data), &settings(ParserName::Ensemble));
        assert_eq!(most_roots(&model.parse(&sample(0..3))), 1);
    }
}

#[test]
fn a_few_labelled_trees_or_upos_tags_cost_nothing_of_the_rest() {
    let test = sample(100..200);
    let uas = |data: Treebank| {
        score(&test, &train(&data, &settings(ParserName::Greedy)).parse(&test)).uas
    };
    for column in [8, 4] {
        let mostly_blank = Treebank::join([sample(0..2), blanked(&sample(2..80), &[column])]);
        assert!(uas(mostly_blank) > uas(blanked(&sample(0..80), &[column])) - 3.0, "{column}");
    }
}

#[test]
fn blank_labels_in_a_labelled_treebank_are_not_learnt_as_dep() {
    let data = Treebank::join([sample(0..10), blanked(&sample(10..40), &[8])]);
    let parsed = train(&data, &settings(ParserName::Greedy)).parse(&sample(40..60));
    assert!(!each_word(&parsed, Word::deprel).contains(&"dep"));
}

#[test]
fn labels_are_learnt_although_every_sentence_lacks_one() {
    let mut data = half_blanked(&sample(0..60), &[8]);
    for sentence in data.sentences_mut() {
        let mut dependents = sentence.words_mut().filter(|word| word.head() != Some(0));
        dependents.next().unwrap().set_deprel("_").unwrap();
    }
    let training = Training::new(&data, &small_ensemble()).unwrap();
    assert!(training.notes().iter().any(|note| note.starts_with("In 60 of the 60")));
    let test = sample(100..200);
    let parsed = training.run_all().unwrap().unwrap().parse(&test);
    assert!(!each_word(&parsed, Word::deprel).contains(&"dep"));
    let with_whole_tree = train(&Treebank::join([data.clone(), sample(60..61)]), &small_ensemble());
    let mut options = ParseOptions::default();
    options.confidence = true;
    let sure = with_whole_tree.parse_with(&test, options).unwrap();
    assert!(score(&test, &parsed).las > score(&test, &sure).las - 3.0);
    let audit = Audit::new(&data, &small_ensemble()).unwrap().run_all().unwrap().unwrap();
    assert_eq!(audit.words, data.word_count());

    let bare = Training::new(&blanked(&data, &[8]), &small_ensemble()).unwrap();
    assert_eq!(bare.notes(), ["The training arcs lack labels, so the parser calls them dep."]);
}

#[test]
fn upos_that_every_sentence_lacks_somewhere_is_named_as_the_cause_of_xpos() {
    let text = "1\ta\t_\t_\tDT\t_\t2\tdet\t_\t_\n2\tdog\t_\tNOUN\tNN\t_\t0\troot\t_\t_\n\n";
    let training = Training::new(&read(text), &settings(ParserName::Greedy)).unwrap();
    assert!(training.notes().iter().any(|note| note.starts_with("Only 0 of the 1 training")));
}

#[test]
fn the_audit_judges_every_arc_that_is_there() {
    let data = unfinished();
    let audit = Audit::new(&data, &small_ensemble()).unwrap().run_all().unwrap().unwrap();
    assert_eq!(audit.words, each_word(&data, Word::head).into_iter().flatten().count());
    assert!(!audit.suspects.is_empty() && audit.notes.len() == 3);
    for suspect in audit.suspects {
        let word = &data.sentences()[suspect.sentence - 1].words()[suspect.word - 1];
        assert_eq!((word.form(), word.head()), (&*suspect.form, Some(suspect.gold_head as usize)));
    }
}

#[test]
fn one_whole_tree_and_an_unfinished_one_are_enough_for_an_audit() {
    let data = treebank("a/X/2/one b/Y/0/root\nc/X/2 d/Y/0/root e\nf g");
    let audit = Audit::new(&data, &PipelineSettings::default()).unwrap().run_all().unwrap();
    assert_eq!(audit.unwrap().words, 4);
}

#[test]
fn copies_of_the_only_labelled_tree_are_kept_to_judge_the_others() {
    let data = treebank(&("a/X/2/one b/Y/0/root\n".repeat(2) + "c/X/2 d/Y/0/root e\nf g"));
    let audit = Audit::new(&data, &PipelineSettings::default()).unwrap().run_all().unwrap();
    assert_eq!(audit.unwrap().words, 2);
}

#[test]
fn each_score_counts_the_words_that_have_gold_for_it() {
    let gold = treebank("a/X/2/one b/Y/0/root c/Z/2 d/Z e\nf/X/0/root");
    let system = treebank("a/X/2/two b/Y/0/root c/X/1/one d/Z/2/one e/X/2/one\nf/X/0/root");
    let scores = score(&gold, &system);
    assert_eq!(
        [scores.upos, scores.uas, scores.las, scores.sent_u],
        [80.0, 75.0, 200.0 / 3.0, 100.0]
    );
    assert_eq!(
        gold.scoring_warnings(&system),
        [
            "Of the 6 gold words, 5 have a tag, 4 a head, and 3 a head and a label. Each score counts only the words that have gold for it."
        ]
    );
}

#[test]
fn every_study_scores_unfinished_test_data_by_its_gold_words() {
    let splits =
        |test| Splits::new([(Role::Train, sample(100..130)), (Role::Test, test)], 1).unwrap();
    let whole = splits(sample(0..10));
    let partial = splits(Treebank::join([blanked(&sample(10..20), &[4, 7, 8]), sample(0..10)]));
    let scores = |splits: &Splits| {
        let compared =
            Comparison::new(splits, &settings(ParserName::Greedy)).unwrap().run_all().unwrap();
        let (_, ballots) =
            CrossParsing::new(splits, &small_ensemble()).unwrap().run_all().unwrap().unwrap();
        let voted = ballots.report(ScoreOptions::default(), 1).unwrap().test.unwrap();
        let mut sweep = SweepSettings::default();
        (sweep.parser, sweep.train_tags) = (ParserName::Greedy, Some(vec![TrainTags::Gold]));
        let swept = Sweep::new(splits, &sweep).unwrap().run_all().unwrap();
        (
            compared.systems[0].scores,
            compared.systems[0].las_interval,
            voted.standings,
            voted.reliability,
            swept.points,
        )
    };
    assert_eq!(scores(&partial), scores(&whole));
    assert!(
        partial.notes.iter().any(|note| note.ends_with("only the words that have gold for it."))
    );
}

#[test]
fn a_treebank_with_only_xpos_trains_on_it() {
    let in_xpos = |part: Treebank| {
        let line = |line: &str| {
            let mut columns: Vec<_> = line.split('\t').collect();
            if columns.len() == 10 {
                (columns[3], columns[4]) = ("_", columns[3]);
            }
            columns.join("\t") + "\n"
        };
        read(&part.to_string().lines().map(line).collect::<String>())
    };
    let (data, test) = (in_xpos(sample(0..60)), in_xpos(sample(60..80)));
    let mut paper = jackknifed(ParserName::Greedy);
    paper.paper = true;
    for settings in [small_ensemble(), paper] {
        let splits =
            Splits::new([(Role::Train, data.clone()), (Role::Test, test.clone())], 1).unwrap();
        let compared = Comparison::new(&splits, &settings).unwrap().run_all().unwrap();
        assert!(
            (70.0..99.0).contains(&compared.tagging_accuracy)
                && compared.systems[0].scores.uas > 50.0
        );
        let parsed = train(&data, &settings).parse(&test);
        assert!(
            each_word(&parsed, |word| word.upos() == "_" && word.xpos() != "_")
                .iter()
                .all(|&is| is)
        );
    }
}

#[test]
fn fewer_than_ten_sentences_train_with_the_default_settings() {
    for data in [sample(0..1), twice(&sample(0..1)), sample(0..3)] {
        for settings in [PipelineSettings::default(), small_ensemble()] {
            assert_eq!(most_roots(&train(&data, &settings).parse(&sample(10..20))), 1);
        }
    }
    let mut quick = SweepSettings::default();
    (quick.preset, quick.parser) = (SweepPreset::Quick, ParserName::Greedy);
    quick.simulated = Some(10);
    let splits = Splits::new([(Role::Train, sample(0..9))], 1).unwrap();
    let points = Sweep::new(&splits, &quick).unwrap().run_all().unwrap().points;
    let has = |tags| points.iter().any(|point| point.train_tags == tags);
    assert_eq!(
        [TrainTags::Folds(5), TrainTags::Folds(10), TrainTags::Simulated].map(has),
        [true, false, true]
    );
}
