//! Long sweeps from the command line: shards, kills and result files.

use serde_json::{Value, json};

use crate::support::{Folder, retagged, sample};

const GRID: &str = "--parser first-order --tags gold,folds:10,linear:5 --runs 2";
const FIRST: &str = "sweep a-train --dev a-dev --test a-test";

/// A folder with the treebanks `a` and `b`, and some PROJ tags.
fn two_treebanks() -> Folder {
    let folder = Folder::new();
    for (name, start) in [("a", 0), ("b", 100)] {
        for (role, from, to) in [("train", 0, 30), ("dev", 30, 36), ("test", 36, 44)] {
            folder.write(&format!("{name}-{role}"), sample(start + from..start + to).to_string());
        }
    }
    folder.write("proj", retagged(&sample(200..260), "ADJ", "NOUN").to_string());
    folder
}

#[test]
fn the_json_has_a_point_for_each_pair_of_tags_with_any_number_of_threads() {
    let folder = two_treebanks();
    let run =
        |threads| folder.output(&format!("{FIRST} --proj proj {GRID} --json --jobs {threads}"));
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
    let folder = two_treebanks();
    let both =
        format!("sweep b-train a-train --test b-test --test a-test --dev b-dev --dev a-dev {GRID}");
    folder.write("1", folder.output(&format!("{both} --shard 1/3")));
    folder.output(&format!("{both} --shard 2/3 --results 2"));
    let [_, told] = folder.run("merge 1 2", 0);
    assert!(told.contains("of its 5 jobs are done"));
    folder.output(&format!("{both} --shard 3/3 --results 3"));
    folder.output(&format!("{FIRST} {GRID} --results a"));
    assert_eq!(folder.output("merge 3 1 2 a --json"), folder.output(&format!("{both} --json")));
    assert!(folder.output("merge 3 1 2 --latex").contains(r"Best for \#/2"));
}

#[test]
fn a_killed_sweep_runs_only_the_jobs_that_are_left() {
    let folder = two_treebanks();
    let command = format!("{FIRST} {GRID} --results kept --jobs 1");
    let whole = folder.output(&command);
    let lines: Vec<_> = folder.text("kept").split_inclusive('\n').map(str::to_owned).collect();
    let cut = lines[..3].concat() + &lines[3][..50];
    folder.write("kept", &cut);
    assert_eq!(folder.output(&command), whole);
    assert_eq!(folder.text("kept"), format!("{cut}\n{}", lines[3..].concat()));
    assert_eq!(folder.output("merge kept"), whole);
}

#[test]
fn results_of_another_sweep_are_refused_by_name_and_left_alone() {
    let folder = two_treebanks();
    folder.output(&format!("{FIRST} {GRID} --results kept"));
    folder.write("reseeded", folder.output(&format!("{FIRST} {GRID} --seed 2 --shard 1/5")));
    let before = [folder.text("kept"), folder.text("proj")];
    for (line, cause) in [
        (format!("{FIRST} {GRID} --seed 2 --results kept"), "'seed' is 1, not 2"),
        (format!("{FIRST} {GRID} --proj proj --results kept"), "data differs"),
        (format!("{FIRST} {GRID} --results proj"), "proj:1: this is not a Treefold result file"),
        ("merge kept reseeded".into(), "reseeded:1: these results for a do not go with"),
    ] {
        folder.assert_refused(&line, 1, cause);
    }
    assert_eq!([folder.text("kept"), folder.text("proj")], before);
}

#[test]
fn bad_usage_is_explained() {
    let folder = two_treebanks();
    for (line, cause) in [
        ("sweep a-train --test a-test --shard 0/2", "I from 1 to N"),
        ("sweep a-train b-train --test a-test", "--test once for each training file"),
        ("jackknife a-train --tags proj", "only a sweep has proj tags"),
        ("find-p a-train", "--accuracy"),
        ("find-p a-train --accuracy 0.8", "such as 85"),
    ] {
        folder.assert_refused(line, 2, cause);
    }
}

#[test]
fn find_p_prints_tags_that_the_curve_bears_out() {
    let folder = two_treebanks();
    let curve = folder.output("curve a-train --csv");
    let accuracy =
        curve.lines().find_map(|line| line.strip_prefix("20,6,")).unwrap().split(',').next();
    assert_eq!(
        folder.output(&format!("find-p a-train --accuracy {}", accuracy.unwrap())),
        "linear:20\n"
    );
}
