//! Version 1 of the result file, and the statistics of table 1.
//!
//! The fixture's counts are invented, so that every figure can be checked on paper.

use treefold::{PickRule, Result, SweepSummary, SweepTable, TrainTags};

const VERSION_1: &str = include_str!("../../fixtures/invented-sweep.jsonl");

fn open(text: &str) -> Result<SweepSummary> {
    SweepSummary::merge([("results", text.as_bytes())])
}

#[test]
fn table_1_has_the_maxima_their_means_and_their_wins() {
    let csv = open(VERSION_1).unwrap().table(SweepTable::Maxima).to_csv();
    let pred: Vec<_> = csv.lines().filter(|line| !line.contains(",gold,")).collect();
    let expected = [
        "Treebank,Test,Tags right,Gold,10-fold,n-fold bound,n_max,Linear bound,p_max",
        "'=b_1,pred,70.00,40.00,50.00,50.00,10,60.00,5",
        // 35 and 95 tie, and the higher wins.
        "a,pred,90.00,60.00,70.00,70.00,10,72.00,95",
        "c,pred,80.00,80.00,78.00,78.00,10,80.00,35",
        "Mean,pred,,60.00,66.00,66.00,10.0,70.67,45.0",
        // In c, gold and linear tie, and both count.
        "Best for #/3,pred,,1,,0,,3,",
    ];
    assert_eq!(pred, expected);
}

#[test]
fn the_choice_on_dev_data_is_scored_on_test_data() {
    let summary = open(VERSION_1).unwrap();
    let honest = &summary.treebanks[1].selections[0].pick(PickRule::LinearOnDev).unwrap().point;
    assert_eq!(
        (honest.train_tags, honest.dev_uas, honest.uas),
        (TrainTags::Linear(5), Some(80.0), 66.0)
    );
}

#[test]
fn a_gain_is_clear_only_if_it_holds_over_sentences_and_over_runs() {
    let summary = open(VERSION_1).unwrap();
    let point = |rule| &summary.treebanks[1].selections[0].pick(rule).unwrap().point;
    // Gold is trained once, and taken to vary as much as these two runs do.
    let unsteady = point(PickRule::TenFold).over_gold.as_ref().unwrap();
    assert_eq!(
        (unsteady.uas, unsteady.over_sentences, unsteady.within_noise),
        (10.0, [4.0, 20.0], true)
    );
    let same_runs = open(&VERSION_1.replace("[7,10,17]", "[7,10,19]")).unwrap();
    let steady = &same_runs.treebanks[1].selections[0].pick(PickRule::TenFold).unwrap().point;
    assert!(!steady.over_gold.as_ref().unwrap().within_noise);
    let unsteady_sentences = point(PickRule::LinearUpperBound).over_ten_fold.as_ref().unwrap();
    assert!(unsteady_sentences.over_sentences[0] < 0.0 && unsteady_sentences.within_noise);
    let [low, high] = point(PickRule::TenFold).interval.unwrap();
    assert_eq!(format!("{low:.2} {high:.2}"), "44.59 95.41");

    let ahead_in_one_run =
        VERSION_1.replace("[7,10,17]", "[6,10,17]").replace("[7,10,19]", "[9,13,21]");
    let summary = open(&ahead_in_one_run).unwrap();
    let behind = &summary.treebanks[1].selections[0].pick(PickRule::LinearOnDev).unwrap().point;
    let unsteady_runs = behind.over_ten_fold.as_ref().unwrap();
    assert!(unsteady_runs.over_sentences[1] < 0.0 && unsteady_runs.within_noise);
}

#[test]
fn p_max_is_correlated_with_accuracy_and_size() {
    let rho = &open(VERSION_1).unwrap().correlations[0];
    assert_eq!((rho.pairs, rho.tagging_accuracy, rho.size), (3, Some(1.0), Some(-1.0)));
}

#[test]
fn a_mean_curve_waits_for_every_treebank() {
    let unfinished: Vec<_> =
        VERSION_1.lines().filter(|line| !line.contains(r#"c3","train_tags":"linear"#)).collect();
    let points = open(&unfinished.join("\n")).unwrap().points;
    let tags: Vec<_> = points.iter().map(|point| point.train_tags.to_string()).collect();
    assert_eq!(tags, ["gold", "gold", "folds:10", "folds:10"]);
    assert_eq!(points[0].uas, 60.0);
}

#[test]
fn a_file_cut_at_any_byte_keeps_its_whole_lines() {
    let lines: Vec<_> = VERSION_1.split_inclusive('\n').collect();
    let start = lines[..2].concat();
    for line in [lines[2], lines[10]] {
        for length in 0..line.trim_end().len() {
            let summary = open(&format!("{start}{}", &line[..length])).unwrap();
            assert_eq!((summary.treebanks.len(), summary.treebanks[0].done), (1, 1));
        }
    }
}

#[test]
fn newer_and_altered_files_are_refused_with_place_and_cause() {
    for (from, to, message) in [
        (r#""version":1"#, r#""version":2"#, "results:1: these results have format 2"),
        ("[5,8,17]", "[5,8]", "results:2: this line was altered"),
        ("[5,8,17]", "[11,8,17]", "results:2: this line was altered"),
        ("[10,15,25]", "[]", "results:1: this line was altered"),
        ("second-order", "beam", "'parser' is second-order, not beam"),
        (r#""run":1"#, r#""run":0"#, "results:4: folds:10 has another result"),
    ] {
        let refusal = open(&VERSION_1.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}
