//! Cross-parsing, the weightings, outside parsers and the audit.

mod commands;
mod outputs;

use std::sync::LazyLock;

use treefold::{
    Audit, Ballots, CrossParsing, Model, Outcome, ParseOptions, ParserName, PipelineSettings, Role,
    ScoreOptions, Scores, Splits, Study, Training, Treebank, WeightSettings, Weighting,
};

use crate::support::{blanked, each_word, read, sample, settings};

/// The scores that studies give, without the further ones of `evaluate`.
fn score(gold: &Treebank, system: &Treebank) -> Scores {
    let (all, mut main) = (crate::support::score(gold, system), Scores::default());
    (main.upos, main.uas, main.las) = (all.upos, all.uas, all.las);
    (main.sent_u, main.sent_l) = (all.sent_u, all.sent_l);
    main
}

/// The quick members, on jackknifed tags.
fn quick() -> PipelineSettings {
    let mut settings = settings(ParserName::Ensemble);
    settings.members = vec![ParserName::FirstOrder, ParserName::Greedy];
    settings.tags = "folds:2".parse().unwrap();
    settings
}

fn cross_parse(test: Treebank) -> (Model, Ballots) {
    let parts =
        vec![(Role::Train, sample(0..100)), (Role::Dev, sample(100..130)), (Role::Test, test)];
    CrossParsing::new(&Splits::new(parts, 1).unwrap(), &quick())
        .unwrap()
        .run_all()
        .unwrap()
        .unwrap()
}

static CROSS_PARSED: LazyLock<(Model, Ballots)> = LazyLock::new(|| cross_parse(sample(130..230)));

fn by(weighting: Weighting) -> WeightSettings {
    let mut settings = WeightSettings::default();
    settings.weighting = weighting;
    settings
}

#[test]
fn a_worker_that_receives_what_a_job_needs_gives_the_same_model() {
    let plan = || Training::new(&sample(0..15), &quick()).unwrap();
    let mut outcomes: Vec<Outcome> = Vec::new();
    for job in 0..plan().jobs() {
        let worker = plan();
        worker
            .needs(job)
            .into_iter()
            .for_each(|earlier| worker.receive(&outcomes[earlier]).unwrap());
        outcomes.push(worker.run(job));
    }
    let model = plan().summary(&outcomes).unwrap().unwrap();
    assert!(model.to_bytes() == Model::train(&sample(0..15), &quick()).unwrap().to_bytes());

    // With noisier tags a parser comes out differently, so what is received is used.
    let mut settings = quick();
    settings.tags = "linear:5".parse().unwrap();
    let (other, worker, last) =
        (Training::new(&sample(0..15), &settings).unwrap(), plan(), outcomes.len() - 1);
    worker.needs(last).into_iter().for_each(|earlier| worker.receive(&other.run(earlier)).unwrap());
    assert_ne!(worker.run(last), outcomes[last]);
    let foreign = Training::new(&sample(20..30), &quick()).unwrap();
    assert!(plan().receive(&foreign.run(3)).is_err());
}

#[test]
fn a_reweighed_model_elects_the_trees_of_that_weighting() {
    let (model, ballots) = &*CROSS_PARSED;
    let mut weights = by(Weighting::Rates);
    weights.members = vec![0, 2, 3];
    let stored = model.clone().reweighed(ballots, &weights).unwrap().to_bytes();
    let parsed = Model::read("stored", &stored).unwrap().parse(&sample(130..230)).to_string();
    assert_eq!(parsed, ballots.combine(&weights, false).unwrap().to_string());
    assert_ne!(parsed, model.parse(&sample(130..230)).to_string());
    let other = Training::new(&sample(0..5), &settings(ParserName::Greedy)).unwrap();
    assert!(other.run_all().unwrap().unwrap().reweighed(ballots, &weights).is_err());
}

#[test]
fn the_enhanced_graph_and_old_confidences_go_with_the_old_tree() {
    let input = "1\tAnn\t_\t_\t_\t_\t0\troot\t0:root\tConfidence=0.250\n\
                 1.1\tsang\t_\t_\t_\t_\t_\t_\t1:conj\t_\n\
                 2\ttoo\t_\t_\t_\t_\t1\torphan\t1.1:advmod\tConfidence=low|SpaceAfter=No\n\n";
    let parsed = CROSS_PARSED.0.parse(&read(input));
    assert!(!parsed.to_string().contains("1.1"));
    assert_eq!(
        each_word(&parsed, |word| [word.deps(), word.misc()]),
        [["_", "_"], ["_", "Confidence=low|SpaceAfter=No"]]
    );
}

#[test]
fn the_study_trains_the_model_that_training_does_and_its_ballots_elect_the_same_trees() {
    let (model, ballots) = &*CROSS_PARSED;
    let training = Training::with_dev(&sample(0..100), &sample(100..130), &quick()).unwrap();
    // Each of three taggers and four members has two folds, and then all sentences. The tokenizer
    // and the lemmatizer have one job each.
    assert_eq!(training.jobs(), (3 + 4) * (2 + 1) + 2);
    assert!(training.run_all().unwrap().unwrap().to_bytes() == model.to_bytes());
    let mut options = ParseOptions::default();
    options.confidence = true;
    let parsed = model.parse_with(&sample(130..230), options).unwrap();
    let stored = Ballots::read("stored", &ballots.to_bytes()).unwrap();
    assert_eq!(
        stored.combine(&WeightSettings::default(), true).unwrap().to_string(),
        parsed.to_string()
    );
    assert!(
        each_word(&parsed, |word| word.misc().contains("Confidence=")).iter().all(|&noted| noted)
    );
}

#[test]
fn the_report_has_the_scores_of_the_trees_between_floor_and_ceiling() {
    let ((model, ballots), gold) = (&*CROSS_PARSED, sample(130..230));
    let report = ballots.report(ScoreOptions::default(), 1).unwrap();
    let test = report.test.unwrap();
    let by_member = model.parse_by_member(&gold, ParseOptions::default()).unwrap();
    let scores: Vec<_> = by_member.iter().map(|parsed| score(&gold, parsed)).collect();
    assert_eq!(test.standings.members, scores[..4]);
    assert_eq!(test.weightings[3].scores, scores[4]);
    let best = scores[..4].iter().map(|scores| scores.uas).fold(0.0, f64::max);
    for result in &test.weightings {
        assert_eq!(
            result.scores,
            score(&gold, &ballots.combine(&by(result.weighting), false).unwrap())
        );
        assert!(
            test.standings.floor.las < result.scores.las
                && result.scores.uas < test.standings.ceiling.uas
        );
        let gain = result.over_best[0];
        assert!((gain.points - (result.scores.uas - best)).abs() < 1e-9);
        assert!(gain.interval[0] < gain.points && gain.points < gain.interval[1]);
    }
    assert_eq!(test.weightings[0].over_vote[0].interval, [0.0; 2]);
    assert_eq!(
        (report.fit.words as usize, report.grid.len()),
        (sample(0..100).word_count(), 7 * 2 * 9)
    );
    assert!(report.grid.iter().all(|cell| cell.uas <= report.best_formula.uas));
    for cell in &report.grid {
        let [low, high] = cell.uas_interval.unwrap();
        assert!(low < cell.uas && cell.uas < high && high - low < 15.0, "{cell:?}");
    }
    assert!(report.fit.floor.uas < 80.0, "members that had seen their fold would be near 100");
    assert!(
        report.unique_labels.contains(&"nsubj".into())
            && !report.unique_labels.contains(&"obl".into())
    );
}

#[test]
fn no_weighting_sees_the_gold_of_the_text() {
    let misled =
        read(&blanked(&sample(130..230), &[5, 6, 8]).to_string().replace("\tNOUN\t", "\tX\t"));
    let (honest, misled) = (&CROSS_PARSED.1, cross_parse(misled).1);
    for weighting in [Weighting::Rates, Weighting::Agreements, Weighting::Learned] {
        let [one, other] = [honest, &misled]
            .map(|ballots| ballots.combine(&by(weighting), false).unwrap().to_string());
        assert_eq!(one, other);
    }
}

#[test]
fn an_explanation_adds_up_to_the_weights_that_won() {
    let mut settings = by(Weighting::Rates);
    (settings.rates, settings.members) = (vec!["pos2pos:uas".parse().unwrap()], vec![0, 1, 3]);
    let combination = CROSS_PARSED.1.explain(&settings, ScoreOptions::default()).unwrap();
    let trees: String = combination.sentences.iter().map(|sentence| &*sentence.conllu).collect();
    assert_eq!(combination.scores, Some(score(&sample(130..230), &read(&trees))));
    for word in combination.sentences.iter().flat_map(|sentence| &sentence.words) {
        let mut voters: Vec<_> =
            word.candidates.iter().flat_map(|arc| &arc.votes).map(|vote| vote.member).collect();
        voters.sort_unstable();
        assert_eq!(voters, [0, 1, 3]);
        for arc in &word.candidates {
            assert_eq!(
                arc.raw_weight,
                arc.votes.iter().map(|vote| vote.weight.unwrap()).sum::<f32>()
            );
            assert_eq!(arc.weight < arc.raw_weight, arc.unseen || arc.repeated);
        }
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let error = |change: fn(&mut WeightSettings)| {
        let mut settings = by(Weighting::Vote);
        change(&mut settings);
        CROSS_PARSED.1.combine(&settings, true).unwrap_err().to_string()
    };
    assert!(error(|settings| settings.exponent = 10).contains("from 1 to 9, not 10"));
    assert!(error(|settings| settings.members = vec![4]).contains("no member 4"));
    assert!(error(|_| ()).contains("no confidences"));
}

#[test]
fn an_audit_finds_planted_heads() {
    // The first word of every tenth sentence, if it is a leaf, is hung from the last word.
    let (mut text, mut planted) = (String::new(), Vec::new());
    for (number, sentence) in (1..).zip(sample(0..200).sentences()) {
        let (words, mut lines) = (sentence.words(), sentence.to_string());
        if number % 10 == 0 && words.iter().all(|word| word.head() != Some(1)) {
            let arc = |head| format!("\t{head}\t{}\t", words[0].deprel());
            lines = lines.replacen(&arc(words[0].head().unwrap()), &arc(words.len()), 1);
            planted.push((number, 1));
        }
        text += &lines;
    }
    let suspects = Audit::new(&read(&text), &quick()).unwrap().run_all().unwrap().unwrap().suspects;
    let found = suspects[..planted.len()]
        .iter()
        .filter(|suspect| planted.contains(&(suspect.sentence, suspect.word)));
    // By chance, 1 word in 150 would be a planted one.
    assert!(planted.len() > 12 && found.count() * 3 > planted.len());
    assert!(suspects.is_sorted_by(|one, next| one.doubt >= next.doubt));
    for suspect in suspects {
        let head = |tree: &str| read(tree).sentences()[0].words()[suspect.word - 1].head();
        assert_eq!(
            [head(&suspect.gold_tree), head(&suspect.tree)],
            [suspect.gold_head, suspect.head].map(|head| Some(head as usize))
        );
        assert_ne!((suspect.gold_head, suspect.gold_label), (suspect.head, suspect.label));
    }
}
