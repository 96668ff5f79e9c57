//! The commands `check`, `convert`, `jackknife`, `train`, `parse` and `eval`.

use std::fs;

use serde_json::json;
use treefold::{ParserName, Study, TrainTags, Training};

use crate::support::{Folder, read, sample, score, settings};

#[test]
fn check_counts_and_lists_faults() {
    let folder = Folder::new();
    let words = sample(30..40).word_count();
    assert_eq!(
        folder.json("check test --json", 0),
        json!({"sentences": 10, "words": words, "skipped": 0, "diagnostics": []})
    );
    let fault = json!({"line": 3, "severity": "error", "message": "HEAD is 7, but the last word is 1", "text": "1\tb\t_\tX\t_\t_\t7\t_\t_\t_"});
    assert_eq!(folder.json("check bad --json", 1)["diagnostics"], json!([fault]));
    assert!(folder.run("check bad", 1)[1].starts_with("error: bad:3: HEAD is 7"));
}

#[test]
fn convert_and_jackknife_print_what_the_library_gives() {
    let folder = Folder::new();
    assert_eq!(folder.run("convert test", 0), [sample(30..40).to_string(), String::new()]);
    let retagged = treefold::jackknife(&sample(0..30), TrainTags::Linear(80), 7).unwrap();
    assert_eq!(folder.run("jackknife train --tags linear:80 --seed 7", 0)[0], retagged.to_string());
}

#[test]
fn train_parse_and_eval_work_together_with_any_number_of_threads() {
    let (folder, test) = (Folder::new(), sample(30..40));
    let mut settings = settings(ParserName::Ensemble);
    settings.members.clear();
    let training = Training::with_dev(&sample(0..30), &test, &settings);
    let model = training.unwrap().run_all().unwrap().unwrap();
    for jobs in [1, 3] {
        let [data, report] = folder.run(
            &format!("train train -o model --tags gold --folds 2 --dev test --jobs {jobs}"),
            0,
        );
        assert!(data.is_empty() && report.contains("UAS"));
        assert!(folder.bytes("model") == model.to_bytes());
    }
    assert_eq!(
        folder.run("parse model test --keep-tags", 0)[0],
        model.parse_keeping_tags(&test).unwrap().to_string()
    );
    let [parsed, _] = folder.run("parse model test", 0);
    assert_eq!(parsed, model.parse(&test).to_string());
    folder.write("parsed", &parsed);
    assert_eq!(folder.json("eval test parsed --json", 0), json!(score(&test, &read(&parsed))));
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let folder = Folder::new();
    let cases = [
        ("convert missing", 1, "missing: "),
        ("convert bad", 1, "bad:3: HEAD is 7"),
        ("train bad -o model", 1, "bad:3: HEAD is 7"),
        ("train test -o model --tags folds:11", 1, "needs at least 11 training sentences"),
        ("parse test test", 1, "test: this is not a Treefold model"),
        ("eval train test", 1, "sentence 1 has"),
        ("jackknife train --tags linear:0", 2, "must be from 1 to 99"),
        ("train train -o model --parser oracle", 2, "first-order"),
        ("train train -o ./train", 2, "./train is an input"),
        ("train train -o nowhere/model", 1, "nowhere/model: "),
        ("train train", 2, "--output"),
    ];
    for (arguments, status, message) in cases {
        let [data, complaint] = folder.run(arguments, status);
        assert!(data.is_empty() && complaint.contains(message), "{arguments}: {complaint}");
    }
    assert_eq!(fs::read_dir(folder.path(".")).unwrap().count(), 3, "a failed command left a file");
}

#[test]
fn every_command_takes_a_seed_and_a_number_of_threads() {
    let folder = Folder::new();
    folder.run("train test -o model --parser greedy --tags gold", 0);
    for command in ["check test", "convert test", "parse model test", "eval test test"] {
        assert_eq!(folder.run(&format!("{command} --seed 7 --jobs 2"), 0), folder.run(command, 0));
    }
    let retagged = folder.run("jackknife train --tags linear:50 --seed 7", 0);
    assert_eq!(folder.run("--seed 7 jackknife train --tags linear:50 --jobs 2", 0), retagged);
    assert_ne!(folder.run("jackknife train --tags linear:50", 0), retagged);
}
