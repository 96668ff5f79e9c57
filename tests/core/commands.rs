//! The commands `check`, `convert`, `jackknife`, `train`, `parse` and `eval`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use treefold::{ParserName, Study, TrainTags, Training};

use crate::support::{conllu, read, sample, score, settings};

/// A folder with the files `train`, `test` and `bad`.
pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("train", sample(0..30).to_string()),
            ("test", sample(30..40).to_string()),
            ("bad", conllu("a/X/0\nb/X/7")),
        ];
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    /// Asserts the exit status, and returns standard output and standard error.
    pub fn run(&self, arguments: &str, status: i32) -> [String; 2] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_treefold"));
        let output =
            command.args(arguments.split(' ')).current_dir(self.0.path()).output().unwrap();
        let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{arguments}: {}", texts[1]);
        texts
    }

    pub fn json(&self, arguments: &str, status: i32) -> Value {
        serde_json::from_str(&self.run(arguments, status)[0]).unwrap()
    }
}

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
    let training = Training::with_dev(&sample(0..30), &test, &settings(ParserName::Ensemble));
    let model = training.unwrap().run_all().unwrap().unwrap();
    for jobs in [1, 3] {
        let [data, report] = folder.run(
            &format!("train train -o model --tags gold --folds 2 --dev test --jobs {jobs}"),
            0,
        );
        assert!(data.is_empty() && report.contains("UAS"));
        assert!(fs::read(folder.0.path().join("model")).unwrap() == model.to_bytes());
    }
    assert_eq!(
        folder.run("parse model test --keep-tags", 0)[0],
        model.parse_keeping_tags(&test).unwrap().to_string()
    );
    let [parsed, _] = folder.run("parse model test", 0);
    assert_eq!(parsed, model.parse(&test).to_string());
    fs::write(folder.0.path().join("parsed"), &parsed).unwrap();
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
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3, "a failed command left a file");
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
