//! Other people's files, which the project may not hold.

use std::fs;
use std::path::PathBuf;

use treefold::Treebank;

use crate::support::{score, shared};

fn files_in(folder: &str) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(shared(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap()))
}

#[test]
#[ignore = "needs ../shared/format-cases"]
fn uds_valid_cases_load_and_the_others_get_a_warning_or_an_error() {
    let valid = files_in("format-cases/valid")
        .inspect(|(path, bytes)| assert!(Treebank::read("valid", bytes).is_ok(), "{path:?}"));
    let invalid = files_in("format-cases/invalid-level1").inspect(|(path, bytes)| {
        assert!(!Treebank::read_leniently("invalid", bytes).1.diagnostics.is_empty(), "{path:?}");
    });
    assert!(valid.count() >= 9 && invalid.count() >= 40);
}

#[test]
#[ignore = "needs ../shared/peer-outputs"]
fn real_parsers_outputs_score_as_their_conllu_twins_do() {
    let open = |path| Treebank::read("conllu", &fs::read(path).unwrap()).unwrap();
    let gold = open(shared("treebanks/ud-1.2/hu-ud-test.conllu"));
    let outputs = files_in("peer-outputs/native").inspect(|(path, bytes)| {
        let twin = shared("peer-outputs").join(path.with_extension("conllu").file_name().unwrap());
        let output = Treebank::read_output("native", bytes).unwrap();
        // CoNLL-2009 has one column for UPOS and XPOS.
        let [native, twin] = [output, open(twin)].map(|output| {
            let scores = score(&gold, &output);
            ([scores.upos, scores.uas, scores.las, scores.sent_u, scores.sent_l], scores.mlas)
        });
        assert_eq!(native, twin, "{path:?}");
    });
    assert_eq!(outputs.count(), 5);
}
