//! Random sequences of edits.

use std::fs;
use std::process::Command;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use treefold::annotation::{
    AnnotationStatus, Conventions, Edit, OpenOptions, Values, edit, open, review,
};
use treefold::{Sentence, Treebank};

use super::{GAPPED, UD, approve, opened, tabbed};
use crate::support::{seeded, shared};

const ENHANCED: Conventions = Conventions { enhanced: true, ..UD };

/// What to do, in which sentence, and two numbers that choose words or values.
type Step = (u8, usize, usize, usize);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec((0..10_u8, 0..8_usize, 0..60_usize, 0..60_usize), 0..25)
}

fn read(conllu: &str) -> Sentence {
    review(conllu, ENHANCED).unwrap().0
}

/// A parser's output in which each word hangs on the one before it.
fn chain(sentence: &Sentence) -> String {
    let mut parsed = sentence.clone();
    for id in 1..=sentence.words().len() {
        parsed.set_head(id, Some(id - 1)).unwrap();
        let word = parsed.word_mut(id).unwrap();
        word.set_upos("X").unwrap();
        word.set_deprel(if id == 1 { "root" } else { "dep" }).unwrap();
    }
    parsed.to_string()
}

fn edit_of((kind, _, a, b): Step, all: &[String], at: usize, fresh_id: usize) -> Edit {
    let sentence = read(&all[at]);
    let word = a % sentence.words().len() + 1;
    let form = sentence.words()[word - 1].form();
    let pick = |values: &[&str]| Some(values[b % values.len()].to_owned());
    let set = |values| Edit::Set { word, values };
    let head = Some((b % (sentence.words().len() + 1)).to_string());
    match kind {
        0 | 1 => set(Values { head, ..Values::default() }),
        2 => set(Values { deprel: pick(&["obj", "obl:arg", ""]), ..Values::default() }),
        3 => set(Values { feats: pick(&["Person=3|Case=Nom,Acc", ""]), ..Values::default() }),
        4 => {
            let cut = form.char_indices().nth(b % form.chars().count()).unwrap().0;
            let forms = vec![form[..cut].into(), form[cut..].into()];
            Edit::SplitWord { word, forms, multiword: b % 3 == 0 }
        }
        5 => Edit::SplitWord { word, forms: vec!["à".into(), "le".into()], multiword: true },
        6 => Edit::JoinWords { word },
        7 => Edit::SplitSentence { word, sent_id: format!("s{fresh_id}") },
        8 if at + 1 < all.len() => Edit::JoinSentences { next: all[at + 1].clone() },
        _ => Edit::Guess { parsed: chain(&sentence) },
    }
}

fn start() -> Vec<String> {
    let text = opened("text", "Elle  va au lit. Il dort, n'est-ce pas ?");
    std::iter::once(tabbed(GAPPED)).chain(text.into_iter().map(|it| it.conllu)).collect()
}

/// A refused edit changes nothing.
fn edited(mut all: Vec<String>, steps: &[Step], rules: Conventions) -> Vec<String> {
    for (number, &step) in steps.iter().enumerate() {
        let at = step.1 % all.len();
        let step = edit_of(step, &all, at, number);
        let last = at + usize::from(matches!(step, Edit::JoinSentences { .. }));
        if let Ok(sentences) = edit(&all[at], &step, rules) {
            all.splice(at..=last, sentences.into_iter().map(|it| it.conllu));
        }
    }
    all
}

/// Mends one obstacle after another, as a person would, and approves.
fn finished(conllu: &str, rules: Conventions) -> String {
    let apply = |conllu: &str, step| edit(conllu, &step, rules).unwrap().remove(0);
    let mut conllu = apply(conllu, Edit::Guess { parsed: chain(&read(conllu)) }).conllu;
    let mut last_mended = 0;
    while let Some((mut word, _)) = review(&conllu, rules).unwrap().1.obstacle {
        // Once the first word is the root, any other can hang on it.
        if word == last_mended || read(&conllu).words()[0].head() != Some(0) {
            word = 1;
        }
        let (head, deprel) = if word == 1 { ("0", "root") } else { ("1", "dep") };
        let [head, deprel, upos] = [head, deprel, "X"].map(|value| Some(value.to_owned()));
        let values = Values { head, deprel, upos, ..Values::default() };
        (conllu, last_mended) = (apply(&conllu, Edit::Set { word, values }).conllu, word);
    }
    let approved = apply(&conllu, approve());
    assert_eq!(approved.status, AnnotationStatus::Approved);
    approved.conllu
}

fn letters(all: &[String]) -> String {
    let texts = all.iter().map(|conllu| read(conllu).comment("text").unwrap().to_owned());
    String::from_iter(texts).split_whitespace().collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn edits_keep_the_text_and_the_empty_nodes_and_can_be_finished(steps in steps()) {
        let all = edited(start(), &steps, ENHANCED);
        prop_assert_eq!(letters(&all), letters(&start()));
        prop_assert_eq!(all.iter().map(|it| read(it).empty_nodes().count()).sum::<usize>(), 1);
        let file = String::from_iter(all.iter().map(|conllu| finished(conllu, ENHANCED)));
        let (treebank, report) = Treebank::read_leniently("finished", file.as_bytes());
        prop_assert!(report.diagnostics.is_empty(), "{:?}", report.diagnostics);
        prop_assert_eq!(treebank.to_string(), file);
    }

    #[test]
    fn a_guess_changes_nothing_that_training_reads(steps in steps()) {
        for conllu in edited(start(), &steps, ENHANCED) {
            let draft = edit(&conllu, &Edit::Reopen {}, ENHANCED).unwrap().remove(0).conllu;
            let guess = Edit::Guess { parsed: chain(&read(&draft)) };
            let guessed = edit(&draft, &guess, ENHANCED).unwrap().remove(0).conllu;
            let gold = |text: &str| Treebank::read_leniently("", text.as_bytes()).0.to_string();
            prop_assert_eq!(gold(&guessed), gold(&draft));
        }
    }
}

/// Edits each run of sentences at random, finishes it, and shows all to the official validator.
fn assert_valid_once_finished(runs: impl Iterator<Item = Vec<String>>, rules: Conventions) {
    let (mut runner, mut text) = (TestRunner::deterministic(), String::new());
    for (case, run) in runs.enumerate() {
        for conllu in edited(run, &steps().new_tree(&mut runner).unwrap().current(), rules) {
            text +=
                &finished(&conllu, rules).replace("# sent_id = ", &format!("# sent_id = {case}-"));
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let options = ["--lang", "ud", "--level", "2"];
    let output = Command::new("udvalidate").args(options).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs udvalidate"]
fn finished_sentences_are_valid_at_level_2() {
    assert_valid_once_finished(std::iter::repeat_n(start(), 200), ENHANCED);
}

#[test]
#[ignore = "needs ../shared/treebanks and udvalidate"]
fn real_sentences_survive_a_new_approval_and_stay_valid_when_edited() {
    for name in ["en_ewt", "he_htb"] {
        let bytes = fs::read(shared(&format!("treebanks/ud-2.16/{name}-ud-dev.conllu"))).unwrap();
        let file = open(name, &bytes, OpenOptions::default()).unwrap();
        let all = Vec::from_iter(file.sentences.into_iter().take(120).map(|it| it.conllu));
        for conllu in &all {
            let draft = edit(conllu, &Edit::Reopen {}, file.conventions).unwrap().remove(0);
            assert_eq!(&finished(&draft.conllu, file.conventions), conllu);
        }
        assert_valid_once_finished(all.chunks(3).map(Vec::from), file.conventions);
    }
}
