use proptest::prelude::*;

use super::*;
use crate::support::testing::seeded;

/// From one sentence a line, with words written as `form/lemma/UPOS/head/label`.
fn treebank(compact: &str) -> Treebank {
    let word = |(id, word): (usize, &str)| {
        let mut parts = word.split('/');
        let [form, lemma, upos, head, label] = [(); 5].map(|()| parts.next().unwrap_or("_"));
        format!("{id}\t{form}\t{lemma}\t{upos}\t_\t_\t{head}\t{label}\t_\t_\n")
    };
    let sentence = |line: &str| (1..).zip(line.split(' ')).map(word).collect::<String>() + "\n";
    Treebank::read("a", compact.lines().map(sentence).collect::<String>().as_bytes()).unwrap()
}

fn example() -> Index {
    let train = "Cafés/café/NOUN/2/nsubj close/close/VERB/0/root\n\
        What/what/PRON/3/obj can/can/AUX/0/root close/close/VERB/2/xcomp\n\
        * ΟΔΟΣ İki";
    let test = "Cafe\u{301}s/cafe\u{301}/NOUN/0/root close/close/ADJ/1/amod cafés/café/NOUN/1/conj";
    Index::new(vec![(Role::Test, treebank(test)), (Role::Train, treebank(train))], 1).unwrap()
}

/// The words that a query, given as JSON, finds in the example.
fn found(query: &str) -> String {
    let page = example().search(&serde_json::from_str(query).unwrap()).page;
    let words = page.iter().flat_map(|hit| hit.matched.iter().map(|at| hit.forms[at - 1].as_str()));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_profile_counts_words_and_sentences() {
    let profile = example().profile();
    let counts = |rows: &[profile::WordCounts], name: &str| {
        let row = rows.iter().find(|row| row.name == name).unwrap();
        [row.words, row.non_projective, row.held_out, row.unknown]
    };
    assert_eq!(profile.forms, 8);
    assert_eq!(counts(&profile.roles, "train"), [8, 1, 0, 0]);
    assert_eq!(counts(&profile.roles, "test"), [3, 0, 3, 1]);
    assert_eq!(counts(&profile.tags, "NOUN"), [3, 0, 2, 1]);
    assert_eq!(counts(&profile.labels, "obj"), [1, 1, 0, 0]);
    let lengths = profile.lengths.iter();
    let lengths = lengths.map(|row| [row.length, row.sentences, row.trees, row.non_projective]);
    assert_eq!(lengths.collect::<Vec<_>>(), [[2, 1, 1, 0], [3, 3, 2, 1]]);
}

#[test]
fn a_search_finds_the_words_that_meet_every_condition() {
    for (query, words) in [
        (r#"{"form": "CAFÉS"}"#, "Cafés Cafe\u{301}s cafés"),
        (r#"{"lemma": "cafe\u0301", "role": "train"}"#, "Cafés"),
        (r#"{"form": "cafe*"}"#, ""),
        (r#"{"form": "wh*"}"#, "What"),
        (r#"{"form": "*an"}"#, "can"),
        (r#"{"form": "*ha*"}"#, "What"),
        (r#"{"form": "*"}"#, "*"),
        (r#"{"form": "οδος"}"#, "ΟΔΟΣ"),
        (r#"{"form": "iki"}"#, "İki"),
        (r#"{"form": "close", "upos": "VERB"}"#, "close close"),
        (r#"{"upos": "VERB", "deprel": "nsubj"}"#, ""),
        (r#"{"non_projective": true}"#, "What"),
        (r#"{"unknown": true}"#, "cafés"),
    ] {
        assert_eq!(found(query), words, "{query}");
    }
}

#[test]
fn a_page_counts_all_that_was_found() {
    let query = Query { form: Some("c*".into()), offset: 1, limit: Some(1), ..Query::default() };
    let Matches { sentences, words, page } = example().search(&query);
    assert_eq!((sentences, words, page.len()), (3, 7, 1));
    assert_eq!((page[0].number, page[0].place.as_str()), (2, "a:4"));
    assert!(page[0].conllu.starts_with("1\tWhat\t"));
}

#[test]
fn data_is_held_out_as_in_training_and_kept_where_it_cannot_be() {
    let words_by_role = |role, sentences| {
        let index = Index::new(
            vec![(
                role,
                treebank(&String::from_iter((0..sentences).map(|number| format!("w{number}\n")))),
            )],
            1,
        )
        .unwrap();
        index.profile().roles.iter().map(|row| row.words).collect::<Vec<_>>()
    };
    assert_eq!(words_by_role(Role::Train, 20), [16, 2, 2]);
    assert_eq!(words_by_role(Role::Train, 1), [1, 0, 0]);
    assert_eq!(words_by_role(Role::Train, 0), [0, 0, 0]);
    assert_eq!(words_by_role(Role::Test, 3), [0, 0, 3]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn non_projective_arcs_follow_the_definition(
        order in Just(Vec::from_iter(1..10)).prop_shuffle(),
        picks in any::<[usize; 9]>(),
    ) {
        let mut heads = [0; 10];
        for (placed, &word) in order.iter().enumerate() {
            heads[word] = order[..placed].get(picks[placed] % (placed + 1)).map_or(0, |&h| h as u32);
        }
        let ancestors = |word| std::iter::successors(Some(word), |&at: &usize| {
            (at != 0).then(|| heads[at] as usize)
        });
        for (word, found) in non_projective_arcs(&heads).into_iter().enumerate() {
            let head = heads[word] as usize;
            let mut between = word.min(head) + 1..word.max(head);
            prop_assert_eq!(found, between.any(|inner| ancestors(inner).all(|at| at != head)));
        }
    }
}
