use super::*;
use crate::support::random::Seed;
use crate::treebank::{Sentence, Treebank};
use crate::word::{Layer, Typography};

/// A sentence on each line, of words written `form/UPOS/lemma`.
fn treebank(lines: &str) -> Treebank {
    let sentence = |line: &str| {
        let words = Vec::from_iter(line.split(' ').map(|word| Vec::from_iter(word.split('/'))));
        let mut sentence = Sentence::new("1", words.iter().map(|word| (word[0], true))).unwrap();
        for (word, columns) in sentence.words_mut().zip(&words) {
            word.set_upos(columns[1]).unwrap();
            word.set_lemma(columns.get(2).unwrap_or(&"_")).unwrap();
        }
        sentence
    };
    lines.lines().map(sentence).collect()
}

fn train(lines: &str) -> Option<Lemmatizer> {
    let treebank = treebank(lines);
    Lemmatizer::train(&treebank, &treebank, Layer::Upos, Seed::new(1))
}

fn lemmas(lemmatizer: &Lemmatizer, line: &str) -> String {
    let mut text = treebank(line);
    lemmatizer.lemmatize(text.sentences_mut(), &Typography::default());
    Vec::from_iter(text.all_words().map(|word| word.lemma())).join(" ")
}

/// Trains on a pattern, with each of some stems in the place of its `*`.
fn trained(pattern: &str) -> Lemmatizer {
    let stems = "kal mor tip sun dak fel gor hun jat lem nob pir ruk sov tem wal".split(' ');
    train(&Vec::from_iter(stems.map(|stem| pattern.replace('*', stem))).join("\n")).unwrap()
}

#[test]
fn the_tag_decides_between_a_known_forms_lemmas() {
    let lemmatizer = train("saw/VERB/see a/DET/a saw/NOUN/saw").unwrap();
    assert_eq!(lemmas(&lemmatizer, "saw/NOUN saw/VERB"), "saw see");
}

#[test]
fn unknown_forms_get_the_rule_of_their_ends_and_their_tag() {
    let lemmatizer = trained("ge*t/VERB/*en *ies/NOUN/*y *s/NOUN/* *as/ADV/*as");
    let found = lemmas(&lemmatizer, "gebaxt/VERB baxies/NOUN baxs/NOUN baxas/ADV s/NOUN");
    assert_eq!(found, "baxen baxy bax baxas s");
}

#[test]
fn an_address_is_not_inflected() {
    assert_eq!(lemmas(&trained("*s/NOUN/*"), "Baxs/NOUN Info@bax.es/NOUN"), "bax Info@bax.es");
}

#[test]
fn a_name_keeps_its_capitals_and_a_first_word_loses_them() {
    let lemmatizer = trained("A*s/NOUN/a* Mc*/PROPN/Mc*");
    assert_eq!(lemmas(&lemmatizer, "Baxs/NOUN Zed/PROPN"), "bax Zed");
}

#[test]
fn blank_lemmas_are_not_learnt() {
    assert!(train("birds/NOUN sing/VERB").is_none());
    let lemmatizer = train("birds/NOUN/bird sing/VERB\nbirds/NOUN\nbirds/NOUN fly/VERB").unwrap();
    assert_eq!(lemmas(&lemmatizer, "birds/NOUN sing/VERB"), "bird sing");
}
