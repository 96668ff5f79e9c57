//! Long sweeps from the command line: shards, kills and result files.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

mod sample;

use std::fs;
use std::process::{Command, Output};

use sample::{retagged, sentences};
use serde_json::{Value, json};

const GRID: &str = "--parser first-order --tags gold,folds:10,linear:5 --runs 2";
const FIRST: &str = "sweep a-train --dev a-dev --test a-test";

/// A folder with the treebanks `a` and `b`, and some PROJ tags.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, start) in [("a", 0), ("b", 100)] {
            for (role, from, to) in [("train", 0, 30), ("dev", 30, 36), ("test", 36, 44)] {
                desk.write(
                    &format!("{name}-{role}"),
                    sentences(start + from..start + to).to_string(),
                );
            }
        }
        desk.write("proj", retagged(&sentences(200..260), "ADJ", "NOUN").to_string());
        desk
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn attempt(&self, line: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_treefold"));
        command.current_dir(&self.0).args(line.split(' ')).output().unwrap()
    }

    fn run(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.attempt(line);
        assert!(status.success(), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    fn assert_refused(&self, line: &str, code: i32, cause: &str) {
        let Output { status, stderr, .. } = self.attempt(line);
        let message = String::from_utf8_lossy(&stderr);
        assert!(status.code() == Some(code) && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn the_json_has_a_point_for_each_pair_of_tags_with_any_number_of_threads() {
    let desk = Desk::new();
    let run = |threads| desk.run(&format!("{FIRST} --proj proj {GRID} --json --jobs {threads}"));
    let output = run(1);
    assert_eq!(run(3), output);
    let summary: Value = serde_json::from_str(&output).unwrap();
    let points = summary["points"].as_array().unwrap();
    let pairs: Vec<_> =
        points.iter().map(|point| [&point["train_tags"], &point["test_tags"]]).collect();
    let with_tests = |train| ["pred", "proj", "gold"].map(|test| [train, test]);
    assert_eq!(json!(pairs), json!(["gold", "folds:10", "linear:5"].map(with_tests).concat()));
    assert!(points.iter().all(|point| point["uas"].as_f64().unwrap() > 20.0));
}

#[test]
fn shards_and_treebanks_merge_into_the_table_of_one_run() {
    let desk = Desk::new();
    let both =
        format!("sweep b-train a-train --test b-test --test a-test --dev b-dev --dev a-dev {GRID}");
    desk.write("1", desk.run(&format!("{both} --shard 1/3")));
    desk.run(&format!("{both} --shard 2/3 --results 2"));
    let partial = desk.attempt("merge 1 2");
    assert!(String::from_utf8_lossy(&partial.stderr).contains("of its 5 jobs are done"));
    desk.run(&format!("{both} --shard 3/3 --results 3"));
    desk.run(&format!("{FIRST} {GRID} --results a"));
    assert_eq!(desk.run("merge 3 1 2 a --json"), desk.run(&format!("{both} --json")));
    assert!(desk.run("merge 3 1 2 --latex").contains(r"Best for \#/2"));
}

#[test]
fn a_killed_sweep_runs_only_the_jobs_that_are_left() {
    let desk = Desk::new();
    let command = format!("{FIRST} {GRID} --results kept --jobs 1");
    let whole = desk.run(&command);
    let lines: Vec<_> = desk.read("kept").split_inclusive('\n').map(str::to_owned).collect();
    let cut = lines[..3].concat() + &lines[3][..50];
    desk.write("kept", &cut);
    assert_eq!(desk.run(&command), whole);
    assert_eq!(desk.read("kept"), format!("{cut}\n{}", lines[3..].concat()));
    assert_eq!(desk.run("merge kept"), whole);
}

#[test]
fn results_of_another_sweep_are_refused_by_name_and_left_alone() {
    let desk = Desk::new();
    desk.run(&format!("{FIRST} {GRID} --results kept"));
    desk.write("reseeded", desk.run(&format!("{FIRST} {GRID} --seed 2 --shard 1/5")));
    let before = [desk.read("kept"), desk.read("proj")];
    for (line, cause) in [
        (format!("{FIRST} {GRID} --seed 2 --results kept"), "'seed' is 1, not 2"),
        (format!("{FIRST} {GRID} --proj proj --results kept"), "data differs"),
        (format!("{FIRST} {GRID} --results proj"), "proj:1: this is not a Treefold result file"),
        ("merge kept reseeded".into(), "reseeded:1: these results for a do not go with"),
    ] {
        desk.assert_refused(&line, 1, cause);
    }
    assert_eq!([desk.read("kept"), desk.read("proj")], before);
}

#[test]
fn bad_usage_is_explained() {
    let desk = Desk::new();
    for (line, cause) in [
        ("sweep a-train --test a-test --shard 0/2", "I from 1 to N"),
        ("sweep a-train b-train --test a-test", "--test once for each training file"),
        ("jackknife a-train --tags proj", "only a sweep has proj tags"),
        ("find-p a-train", "--accuracy"),
        ("find-p a-train --accuracy 0.8", "such as 85"),
    ] {
        desk.assert_refused(line, 2, cause);
    }
}

#[test]
fn find_p_prints_tags_that_the_curve_bears_out() {
    let desk = Desk::new();
    let curve = desk.run("curve a-train --csv");
    let accuracy =
        curve.lines().find_map(|line| line.strip_prefix("20,6,")).unwrap().split(',').next();
    assert_eq!(
        desk.run(&format!("find-p a-train --accuracy {}", accuracy.unwrap())),
        "linear:20\n"
    );
}
