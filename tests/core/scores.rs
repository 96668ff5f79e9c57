//! Scoring against gold.

use treefold::{ScoreOptions, evaluate};

use crate::support::treebank;

const GOLD: &str = "my/PRON/2/nmod:poss cat/NOUN/3/nsubj purrs/VERB/0/root ./PUNCT/3/punct
go/VERB/0/root home/ADV/1/advmod
sit/VERB/0/root down/ADP/1/compound:prt";

/// One wrong subtype, one wrong head on punctuation, and one word with a wrong tag and label.
const SYSTEM: &str = "my/PRON/2/nmod cat/NOUN/3/nsubj purrs/VERB/0/root ./PUNCT/2/punct
go/VERB/0/root home/NOUN/1/obj
sit/VERB/0/root down/ADP/1/compound:prt";

fn scores(exclude_punctuation: bool, keep_subtypes: bool) -> String {
    let mut options = ScoreOptions::default();
    (options.exclude_punctuation, options.keep_subtypes) = (exclude_punctuation, keep_subtypes);
    let scores = evaluate(&treebank(GOLD), &treebank(SYSTEM), options).unwrap();
    format!("{:.1?}", [scores.upos, scores.uas, scores.las, scores.sent_u, scores.sent_l])
}

#[test]
fn punctuation_counts_and_subtypes_do_not_unless_asked() {
    assert_eq!(scores(false, false), "[87.5, 87.5, 75.0, 66.7, 33.3]");
    assert_eq!(scores(false, true), "[87.5, 87.5, 62.5, 66.7, 33.3]");
    assert_eq!(scores(true, false), "[85.7, 100.0, 85.7, 100.0, 66.7]");
}

#[test]
fn files_that_differ_are_refused_at_the_first_place() {
    let error = |system| {
        evaluate(&treebank("a/X/0\nb/X/0"), &treebank(system), ScoreOptions::default()).unwrap_err()
    };
    let cases = [
        (
            "a/X/0\nb/X/0 c/X/1",
            "test.conllu:3: the file ends after sentence 2, but the text goes on at test.conllu:4",
        ),
        (
            "a/X/0 c/X/1 d/X/1",
            "test.conllu:2: sentence 1 has other text than test.conllu:3: 'c d' here, but 'b' there",
        ),
        (
            "a/X/0",
            "test.conllu:1: the file ends after sentence 1, but the text goes on at test.conllu:3",
        ),
        // Rewritten forms are no fault, so the error is the one that comes after them.
        ("_/X/0\nc/X/0", "test.conllu:3: sentence 2 has other words at test.conllu:3"),
    ];
    for (system, message) in cases {
        assert_eq!(error(system).to_string().lines().next().unwrap(), message);
    }
}

#[test]
fn numbers_that_a_parser_rewrote_still_match() {
    let scores =
        evaluate(&treebank("1984/NUM/0"), &treebank("<num>/NUM/0"), ScoreOptions::default());
    assert_eq!(scores.unwrap().uas, 100.0);
}
