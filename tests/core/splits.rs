//! Roles, and the splitting of a lone file.

use treefold::{Role, Splits, Treebank};

use crate::support::{sample, treebank};

fn ids(treebank: &Treebank) -> Vec<&str> {
    treebank.sentences().iter().map(|sentence| sentence.id().unwrap()).collect()
}

#[test]
fn names_suggest_roles() {
    let names = ["hu-ud-train.conllu", "DEV.txt", "train/x_test (1).conllu", "latest.conllu"];
    assert_eq!(
        names.map(Role::from_file_name),
        [Some(Role::Train), Some(Role::Dev), Some(Role::Test), None]
    );
}

#[test]
fn roles_show_through_gzip_and_the_names_of_parts() {
    for name in
        ["de_hdt-ud-train-a-1.conllu", "cs-ud-train-c.conllu.gz", "train2.gz", "train.part01"]
    {
        assert_eq!(Role::from_file_name(name), Some(Role::Train), "{name}");
    }
    assert_eq!(Role::from_file_name("hu-ud-test.conllu.gz"), Some(Role::Test));
}

#[test]
fn only_a_files_own_folder_suggests_a_role() {
    let names = ["data/test/en.conllu", "/srv/dev/parser/a.conllu", r"C:\test\data\a.conllu"];
    assert_eq!(names.map(Role::from_file_name), [Some(Role::Test), None, None]);
}

#[test]
fn shared_sentences_match_however_accents_are_typed_but_not_without_their_text() {
    let train = treebank("caf\u{e9} noir\n_ _\nth\u{e9}");
    let test = treebank("cafe\u{301} noir\n_ _\nthe\nnoir caf\u{e9}");
    assert_eq!(test.count_shared(&train), 1);
    let notes = Splits::new([(Role::Train, train), (Role::Test, test)], 1).unwrap().notes;
    assert!(notes[0].starts_with("The training data holds 1 of the 4 test sentences"));
}

#[test]
fn a_lone_file_is_split_by_seed_and_no_sentence_is_lost() {
    let split = |seed| Splits::new([(Role::Train, sample(0..100))], seed).unwrap();
    let splits = split(1);
    let parts = [&splits.train, &splits.dev, &splits.test].map(ids);
    assert_eq!(parts.each_ref().map(Vec::len), [80, 10, 10]);
    let mut all = parts.concat();
    all.sort_unstable();
    assert_eq!(all, ids(&sample(0..100)));
    assert_eq!(splits.notes.len(), 2);
    assert_eq!(ids(&split(1).test), parts[2]);
    assert_ne!(ids(&split(2).test), parts[2]);
}

#[test]
fn given_roles_are_kept_and_parts_are_joined() {
    let parts =
        [(Role::Train, sample(0..3)), (Role::Test, sample(5..6)), (Role::Train, sample(3..5))];
    let splits = Splits::new(parts, 1).unwrap();
    assert_eq!(ids(&splits.train), ids(&sample(0..5)));
    assert_eq!((ids(&splits.dev).len(), ids(&splits.test).len(), splits.notes.len()), (0, 1, 0));
}

#[test]
fn too_little_data_gets_a_plain_message() {
    let error = |part| Splits::new([part], 1).unwrap_err().to_string();
    assert_eq!(error((Role::Test, sample(0..9))), "there are no sentences to train on");
    assert!(error((Role::Train, sample(0..1))).starts_with("there are no sentences to test on"));
}

#[test]
fn sentences_in_two_roles_are_counted() {
    let parts =
        [(Role::Train, sample(0..10)), (Role::Dev, sample(11..13)), (Role::Test, sample(7..12))];
    assert_eq!(
        Splits::new(parts, 1).unwrap().notes,
        [
            "The training data holds 3 of the 5 test sentences too, which flatters the scores.",
            "The dev data holds 1 of the 5 test sentences too, which flatters the scores.",
        ]
    );
}
