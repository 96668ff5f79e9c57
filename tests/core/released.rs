//! What release 0.1.0 stored opens whole. `tests/wasm.rs` opens its ensemble and its ballots.

use treefold::{Ballots, EnsembleTable, ScoreOptions};

use crate::support::{Folder, sample};

const RESULTS: &str = include_str!("../fixtures/released/sweep.jsonl");
const TABLES: &str = include_str!("../fixtures/released/sweep.txt");

#[test]
fn its_ballots_give_its_scores() {
    let ballots = include_bytes!("../fixtures/released/ensemble.ballots");
    let report = Ballots::read("released", ballots).unwrap().report(ScoreOptions::default(), 1);
    let table = report.unwrap().table(EnsembleTable::Results).to_csv();
    // A later weighting may add a row.
    for row in include_str!("../fixtures/released/ensemble.csv").lines() {
        assert!(table.lines().any(|line| line == row), "{row} is not in {table}");
    }
}

#[test]
fn its_result_file_merges_into_its_tables() {
    assert_eq!(Folder::with(&[("results", RESULTS)]).output("merge results"), TABLES);
}

#[test]
fn its_unfinished_sweep_resumes() {
    let folder = Folder::with(&[
        ("sample-train.conllu", sample(0..12).to_string()),
        ("sample-dev.conllu", sample(12..18).to_string()),
        ("sample-test.conllu", sample(18..26).to_string()),
        ("results", RESULTS.split_inclusive('\n').take(3).collect()),
    ]);
    let data = "sample-train.conllu --dev sample-dev.conllu --test sample-test.conllu";
    let grid = "--parser greedy --tags gold,folds:2,linear:80 --runs 2 --labelled";
    assert_eq!(folder.output(&format!("sweep {data} {grid} --jobs 1 --results results")), TABLES);
    assert_eq!(folder.text("results"), RESULTS);
}
