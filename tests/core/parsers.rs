//! What holds for every parser.

use proptest::prelude::*;
use treefold::{Comparison, ParserName, Role, Splits, Study, Training, Treebank, Word};

use crate::support::{
    blanked, each_word, most_roots, read, sample, score, seeded, settings, train, treebank,
};

fn parsers() -> impl Iterator<Item = ParserName> {
    ParserName::ALL.iter().copied()
}

fn prediction(parsed: &Treebank) -> Vec<(&str, Option<usize>, &str)> {
    each_word(parsed, |word| (word.upos(), word.head(), word.deprel()))
}

#[test]
fn every_parser_learns_and_never_sees_gold() {
    let (training, test) = (sample(0..180), sample(180..215));
    for parser in parsers() {
        let model = train(&training, &settings(parser));
        let parsed = model.parse(&test);
        assert_eq!(most_roots(&parsed), 1, "{parser}");
        assert_eq!(
            prediction(&parsed),
            prediction(&model.parse(&blanked(&test, &[3, 4, 5, 6, 7, 8, 9, 10]))),
            "{parser}"
        );

        let on_gold_tags = model.parse_keeping_tags(&test).unwrap();
        assert_eq!(
            prediction(&on_gold_tags),
            prediction(&model.parse_keeping_tags(&blanked(&test, &[7, 8])).unwrap())
        );
        let scores = score(&test, &on_gold_tags);
        assert!(
            scores.upos == 100.0 && scores.uas > 75.0 && scores.las > 70.0,
            "{parser}: {scores:?}"
        );
    }
}

#[test]
fn unlabelled_delexicalized_parsers_need_only_tags() {
    let (training, test) = (sample(0..120), sample(180..215));
    for parser in parsers() {
        let mut settings = settings(parser);
        (settings.unlabelled, settings.delexicalized) = (true, true);
        let model = train(&training, &settings);
        let parsed = model.parse_keeping_tags(&test).unwrap();
        assert_eq!(
            prediction(&parsed),
            prediction(&model.parse_keeping_tags(&blanked(&test, &[2])).unwrap())
        );
        assert!(
            prediction(&parsed)
                .iter()
                .all(|&(_, head, label)| label == if head == Some(0) { "root" } else { "dep" })
        );
        assert!(score(&test, &parsed).uas > 65.0, "{parser}");
    }
}

#[test]
fn the_joint_parser_corrects_a_tag_that_only_the_far_context_shows() {
    // The first word's tag follows from the last word, which is out of the tagger's sight.
    let pair = |filler: &str| {
        let between = format!("{filler}/X/1/dep ").repeat(3);
        format!("x/NOUN/0/root {between}here/ADV/1/dep\nx/VERB/0/root {between}now/ADV/1/dep\n")
    };
    let training = treebank(&String::from_iter((0..48).map(|number| pair(&format!("w{number}")))));
    let test = treebank(&pair("w99"));
    let upos = |parser| {
        let mut settings = settings(parser);
        settings.tags = "folds:4".parse().unwrap();
        score(&test, &train(&training, &settings).parse(&test)).upos
    };
    assert!(upos(ParserName::Greedy) < 100.0);
    assert_eq!(upos(ParserName::Joint), 100.0);

    // The same contrast in XPOS alone.
    let in_xpos = |treebank: &Treebank| {
        let text = treebank.to_string().replace("\tNOUN\t_", "\tX\tNN");
        let text = text.replace("\tVERB\t_", "\tX\tVB").replace("\tADV\t_", "\tADV\tRB");
        read(&text.replace("\tX\t_", "\tX\tFW"))
    };
    let mut settings = settings(ParserName::Joint);
    (settings.layer, settings.tags) = ("xpos".parse().unwrap(), "folds:4".parse().unwrap());
    let (training, test) = (in_xpos(&training), in_xpos(&test));
    let parsed = train(&training, &settings).parse(&test);
    assert_eq!(each_word(&parsed, Word::xpos), each_word(&test, Word::xpos));
}

#[test]
fn the_joint_parser_tells_of_its_epochs_and_sits_in_the_ensemble_if_named() {
    let mut settings = settings(ParserName::Ensemble);
    settings.members = vec![ParserName::Joint, ParserName::Neural];
    let (study, mut told) = (Training::new(&sample(0..4), &settings).unwrap(), Vec::new());
    let run =
        |job| study.run_with_progress(job, &mut |epochs| told.push((epochs.done, epochs.total)));
    let model = study.summary(&Vec::from_iter((0..study.jobs()).map(run))).unwrap().unwrap();
    assert_eq!(Vec::from_iter(model.members().into_iter().map(|it| it.name)), ["joint", "neural"]);
    // Two folds of cross-parsing, and then all sentences.
    assert_eq!(told, Vec::from_iter((0..=88).map(|done| (done, 88))).repeat(3));
    assert_eq!((0..study.jobs()).filter(|&job| study.has_epochs(job)).count(), 3);
}

#[test]
fn the_paper_setting_ignores_all_but_form_and_upos() {
    let mut settings = settings(ParserName::FirstOrder);
    settings.paper = true;
    let bytes = |training: &Treebank| train(training, &settings).to_bytes();
    assert!(bytes(&sample(0..50)) == bytes(&blanked(&sample(0..50), &[3, 5, 6, 9, 10])));
}

#[test]
fn every_parser_can_learn_crossing_arcs_and_several_roots() {
    let crossing = "What/PRON/4/obl did/AUX/4/aux Mum/NOUN/4/nsubj ask/VERB/0/root for/ADP/1/case";
    let prague = "Then/ADV/2/Adv rain/VERB/0/Pred ./PUNCT/0/AuxK";
    for parser in parsers() {
        for sentence in [crossing, prague] {
            let gold = treebank(&format!("{sentence}\n").repeat(60));
            assert_eq!(
                score(&gold, &train(&gold, &settings(parser)).parse(&gold)).las,
                100.0,
                "{parser}: {sentence}"
            );
        }
    }
}

#[test]
fn each_system_has_intervals_and_wider_margins_where_it_is_right() {
    let splits =
        Splits::new([(Role::Train, sample(0..150)), (Role::Test, sample(150..260))], 1).unwrap();
    let summary =
        Comparison::new(&splits, &settings(ParserName::Ensemble)).unwrap().run_all().unwrap();
    for parser in parsers().filter(|&parser| parser != ParserName::Joint) {
        assert!(summary.systems.iter().any(|system| system.name == parser.to_string()), "{parser}");
    }
    for system in &summary.systems {
        let estimates =
            [(system.scores.uas, system.uas_interval), (system.scores.las, system.las_interval)];
        for (score, [low, high]) in estimates {
            assert!((score - (low + high) / 2.0).abs() < 0.5, "{}", system.name);
            assert!((2.0..15.0).contains(&(high - low)), "{}", system.name);
        }
        let mut margins = [Vec::new(), Vec::new()];
        for (tree, sentence) in system.trees.iter().zip(&summary.sentences) {
            for ((head, gold), &margin) in
                tree.heads.iter().zip(&sentence.gold.heads).zip(&tree.margins)
            {
                margins[usize::from(head == gold)].push(margin);
            }
        }
        let [wrong, right] =
            margins.map(|margins| margins.iter().sum::<f32>() / margins.len() as f32);
        assert!(right.is_finite() && wrong.is_finite() && right > wrong, "{}", system.name);
    }
}

#[test]
fn the_compared_trees_carry_no_gold_lemma() {
    let test = sample(20..30);
    assert!(each_word(&test, Word::lemma).iter().any(|&lemma| lemma != "_"));
    let splits = Splits::new([(Role::Train, sample(0..20)), (Role::Test, test)], 1).unwrap();
    let summary =
        Comparison::new(&splits, &settings(ParserName::Greedy)).unwrap().run_all().unwrap();
    let predicted = read(&summary.systems[0].conllu);
    assert!(each_word(&predicted, Word::lemma).iter().all(|&lemma| lemma == "_"));
}

#[test]
fn outcomes_add_up_in_any_order_and_only_the_seed_changes_them() {
    let mut settings = settings(ParserName::Ensemble);
    let study = Training::new(&sample(0..15), &settings).unwrap();
    let backwards: Vec<_> = (0..study.jobs()).rev().map(|job| study.run(job)).collect();
    assert!(study.summary(&backwards[1..]).unwrap().is_none());
    let bytes = study.summary(&backwards).unwrap().unwrap().to_bytes();
    assert!(bytes == train(&sample(0..15), &settings).to_bytes());
    settings.seed += 1;
    assert!(bytes != train(&sample(0..15), &settings).to_bytes());
}

#[test]
fn data_without_tags_or_trees_says_what_it_lacks() {
    let error = |data| Training::new(&data, &settings(ParserName::Greedy)).unwrap_err().to_string();
    let without = |columns| error(blanked(&sample(0..2), columns));
    assert!(
        without(&[4, 5]).contains("UPOS is blank on every word, so there are no tags to learn")
    );
    assert!(without(&[7]).contains("HEAD is blank on every word, so there are no trees to learn"));
    assert!(
        error(treebank("a/X/0 b/_/1\nb/_/0"))
            .starts_with("test.conllu:2: UPOS is blank here, and somewhere in every sentence")
    );
}

#[test]
fn a_treebank_without_its_text_trains_only_delexicalized() {
    let (textless, mut settings) = (blanked(&sample(0..5), &[2]), settings(ParserName::Greedy));
    let error = Training::new(&textless, &settings).unwrap_err().to_string();
    assert!(error.contains("FORM is blank on every word"), "{error}");
    settings.delexicalized = true;
    assert_eq!(most_roots(&train(&textless, &settings).parse_keeping_tags(&textless).unwrap()), 1);
}

#[test]
fn every_parser_learns_from_the_pieces_of_a_very_long_sentence() {
    let clause = |verb: usize| {
        let (head, label) = if verb == 2 { (0, "root") } else { (verb - 3, "conj") };
        format!("dogs/NOUN/{verb}/nsubj bark/VERB/{head}/{label} loudly/ADV/{verb}/advmod ")
    };
    let clauses = |count| treebank(&(2..).step_by(3).take(count).map(clause).collect::<String>());
    for parser in parsers() {
        let parsed = train(&clauses(500), &settings(parser)).parse(&clauses(3));
        assert_eq!(score(&clauses(3), &parsed).las, 100.0, "{parser}");
    }
}

#[test]
fn graph_parsers_join_the_stretches_of_a_very_long_sentence() {
    let clauses = |count: usize, has_one_root: bool| {
        let clause = |verb: usize| {
            let (head, label) = if verb > 2 && has_one_root { (2, "conj") } else { (0, "root") };
            format!("dogs/NOUN/{verb}/nsubj bark/VERB/{head}/{label} ./PUNCT/{verb}/punct ")
        };
        treebank(&(2..).step_by(3).take(count).map(clause).collect::<String>())
    };
    for parser in [ParserName::FirstOrder, ParserName::SecondOrder, ParserName::ThirdOrder] {
        for (has_one_root, roots) in [(true, 1), (false, 300)] {
            let training = Treebank::join((1..30).map(|count| clauses(count, has_one_root)));
            let gold = clauses(300, has_one_root);
            let parsed = train(&training, &settings(parser)).parse(&gold);
            assert_eq!(most_roots(&parsed), roots, "{parser}");
            // Only the verbs after each later stretch's first have a nearer head than in gold.
            assert!(score(&gold, &parsed).uas > 66.6, "{parser}");
        }
    }
}

#[test]
fn every_parser_parses_one_word_repeated_1500_times() {
    let model = train(&sample(0..20), &settings(ParserName::Ensemble));
    let by_member = model.parse_by_member(&treebank(&"dog ".repeat(1500)), Default::default());
    assert!(by_member.unwrap().iter().all(|parsed| most_roots(parsed) == 1));
}

#[test]
fn blank_labels_are_learnt_as_root_and_dep() {
    let parsed =
        train(&treebank("a/X/0 b/Y/1"), &settings(ParserName::FirstOrder)).parse(&treebank("a b"));
    assert_eq!(each_word(&parsed, |word| word.deprel()), ["root", "dep"]);
}

/// A random tree with one root, in the notation of [`treebank`].
fn tree(most_words: usize) -> impl Strategy<Value = String> {
    let order = (1..=most_words)
        .prop_flat_map(|words| Just((1..=words).collect::<Vec<_>>()).prop_shuffle());
    (order, prop::collection::vec(any::<u16>(), most_words)).prop_map(|(order, draws)| {
        let word = |word: usize| {
            let (rank, draw) = (
                order.iter().position(|&other| other == word).unwrap(),
                usize::from(draws[word - 1]),
            );
            let head = if rank == 0 { 0 } else { order[draw % rank] };
            format!("w{}/T{}/{head}/l{} ", draw % 7, draw % 5, draw % 3)
        };
        (1..=order.len()).map(word).collect::<String>() + "\n"
    })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_parser_returns_a_tree_with_one_root(
        training in prop_oneof![tree(1), prop::collection::vec(tree(20), 1..6).prop_map(|trees| trees.concat())],
        input in prop::collection::vec(tree(40), 8),
    ) {
        for parser in parsers() {
            let parsed = train(&treebank(&training), &settings(parser)).parse(&treebank(&input.concat()));
            prop_assert_eq!(most_roots(&parsed), 1, "{}", parser);
        }
    }
}
