//! Scoring against gold.

mod comparison;
mod udeval;

use serde_json::json;
use treefold::{ScoreOptions, evaluate};

use crate::support::{Folder, blanked, conllu, read, sample, score, treebank};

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
fn a_typo_is_named_and_not_another_tokenization_after_it() {
    let gold = treebank("a/X/0 b/X/1 c/X/1\nde/X/0");
    let system = treebank("a/X/0 x/X/1 c/X/1\nd/X/0 e/X/1");
    let error = evaluate(&gold, &system, ScoreOptions::default()).unwrap_err().to_string();
    assert!(error.starts_with("test.conllu:2: sentence 1 has other text"), "{error}");
}

#[test]
fn numbers_that_a_parser_rewrote_still_match() {
    let scores =
        evaluate(&treebank("1984/NUM/0"), &treebank("<num>/NUM/0"), ScoreOptions::default());
    assert_eq!(scores.unwrap().uas, 100.0);
}

/// Puts a multiword token before the first word that has this ID and form.
fn with_token(conllu: &str, range: &str, token: &str, first_word: &str) -> String {
    let line = format!("{range}\t{token}{}\n", "\t_".repeat(8));
    conllu.replacen(first_word, &(line + first_word), 1)
}

#[test]
fn other_words_are_scored_by_f1() {
    let gold = treebank("go/VERB/0/root home/ADV/1/advmod ./PUNCT/1/punct\nnow/ADV/0/root");
    let system = treebank("go/VERB/0/root home./ADV/1/advmod now/ADV/1/advmod");
    let scores = score(&gold, &system);
    // Of 4 gold words and 3 others, 2 are aligned, and 1 of those has the right head.
    assert_eq!([scores.words, scores.sentences], [Some(400.0 / 7.0), Some(0.0)]);
    assert_eq!([scores.upos, scores.uas, scores.sent_u], [400.0 / 7.0, 200.0 / 7.0, 0.0]);
    assert!(gold.scoring_warnings(&system).is_empty());

    let mut options = ScoreOptions::default();
    options.exclude_punctuation = true;
    let without = evaluate(&gold, &system, options).unwrap();
    assert_eq!((without.uas, without.words), (200.0 / 6.0, scores.words));
}

#[test]
fn as_many_words_need_not_be_the_same_words() {
    let gold = treebank("a/X/0 b/X/1 c/X/1 de/X/1 f/X/1");
    assert_eq!(score(&gold, &treebank("a/X/0 b/X/1 c/X/1 d/X/1 ef/X/1")).uas, 60.0);
}

#[test]
fn the_words_of_multiword_tokens_pair_by_their_forms() {
    let words = conllu("De/ADP/3/case le/DET/3/det pain/NOUN/0/root");
    let gold = read(&with_token(&words, "1-2", "Du", "1\tDe"));
    let tokens_and_words = |system: &str| {
        let scores = score(&gold, &read(system));
        [scores.tokens, scores.words].map(Option::unwrap)
    };
    let other = conllu("de/ADP/3/case la/DET/3/det pain/NOUN/0/root");
    assert_eq!(tokens_and_words(&with_token(&other, "1-2", "Du", "1\tde")), [100.0, 200.0 / 3.0]);
    assert_eq!(tokens_and_words(&conllu("Du/DET/2/det pain/NOUN/0/root")), [100.0, 40.0]);
    // CoNLL-X has no multiword tokens, and so has another text, but the same words.
    assert_eq!(tokens_and_words(&words), [40.0, 100.0]);
}

#[test]
fn both_ways_to_type_an_accent_are_one_text() {
    let system = treebank("cafe\u{301}/X/0 a/X/1 b/X/1");
    assert_eq!(score(&treebank("caf\u{e9}/X/0 ab/X/1"), &system).words, Some(40.0));
}

#[test]
fn words_without_gold_count_for_neither_file() {
    let gold = treebank("a/X/0/root b/X/1/obj\ncd ef");
    let scores = score(&gold, &treebank("a/X/0/root b/X/1/obj\nc/X/0/root def/X/1/obj"));
    assert_eq!([scores.upos, scores.las, scores.sent_l], [100.0; 3]);
    assert_eq!([scores.xpos, scores.lemmas, scores.mlas], [Some(100.0); 3]);
    assert_eq!(scores.words, Some(50.0));
}

#[test]
fn a_blank_head_is_wrong_and_a_tagger_gets_its_tagging_scores() {
    let (gold, system) = (treebank("a/X/0/root b/X/1/obj"), treebank("a/X b/X/1/obj"));
    assert_eq!(score(&gold, &system).uas, 50.0);
    assert_eq!(
        gold.scoring_warnings(&system),
        ["test.conllu:1: HEAD is blank on 1 of 2 words, and counts as wrong"]
    );

    let folder = Folder::with(&[("tagged", blanked(&sample(30..40), &[7, 8]).to_string())]);
    for gold in ["test", "tagged"] {
        let scores = folder.json(&format!("eval {gold} tagged --json"), 0);
        assert_eq!([&scores["upos"], &scores["uas"]], [&json!(100.0), &json!(0.0)]);
        let table = folder.output(&format!("eval {gold} tagged"));
        assert!(table.starts_with("UPOS      100.00\nUAS            -\n"), "{table}");
    }
}
