//! Delexicalized transfer, through the library and the command line.

use std::collections::BTreeSet;

use treefold::{
    CrossProjection, Study, Transfer, TransferLanguage, TransferSettings, TransferSummary,
    TransferTable, Treebank,
};

use crate::support::invented::Order::{self, HeadFirst, HeadLast};
use crate::support::invented::conllu;
use crate::support::{Folder, pud, read, text};

/// Two pairs of relatives.
const LANGUAGES: [(&str, Order); 4] =
    [("a", HeadFirst), ("b", HeadLast), ("c", HeadFirst), ("d", HeadLast)];

fn languages() -> [TransferLanguage; 4] {
    LANGUAGES.map(|(name, order)| {
        let part = |numbers| read(&conllu(name, order, numbers));
        TransferLanguage::new(name, part(0..40), part(40..60), part(60..200))
    })
}

fn plan(languages: &[TransferLanguage]) -> treefold::Result<Transfer> {
    Transfer::new(languages, &TransferSettings::default())
}

fn transfer(languages: &[TransferLanguage]) -> TransferSummary {
    plan(languages).unwrap().run_all().unwrap()
}

fn replace(part: &mut Treebank, old: &str, new: &str) {
    *part = read(&part.to_string().replace(old, new));
}

#[test]
fn relatives_are_the_best_sources_and_divergence_finds_them() {
    let summary = transfer(&languages());
    for results in [&summary.gold, &summary.proj] {
        for column in [&results.single, &results.single_kl] {
            assert_eq!(column.sources, ["c", "d", "a", "b"].map(|name| Some(name.to_owned())));
            assert!(column.mean.unwrap() > 95.0);
        }
        assert_eq!(results.matrix[0][0], None);
        let (uas, [low, high]) = results.matrix[0][1].zip(results.intervals[0][1]).unwrap();
        assert!(uas < 70.0 && low < uas && uas < high && high - low < 30.0);
        assert!(results.multi.mean.is_some());
        assert_eq!(results.single.intervals[0], results.intervals[2][0]);
        let (uas, [low, high]) = results.multi.uas[0].zip(results.multi.intervals[0]).unwrap();
        assert!(low < uas && uas <= high);
    }
    assert_eq!(summary.notes, [""; 0]);
}

#[test]
fn proj_training_learns_the_errors_of_the_proj_tagger() {
    let mut languages = [0, 2].map(|at| languages()[at].clone());
    for TransferLanguage { proj, .. } in &mut languages {
        [("NOUN", "X"), ("ADJ", "NOUN")].iter().for_each(|(old, new)| replace(proj, old, new));
    }
    let summary = transfer(&languages);
    assert!(summary.tagging_accuracy[0] < 70.0);
    assert!(summary.proj.multi.mean.unwrap() > summary.gold.multi.mean.unwrap() + 10.0);
    assert_eq!([summary.gold.single.best_for, summary.proj.single.best_for], [0, 2]);
}

#[test]
fn no_parser_sees_its_targets_gold_tags_or_training_trees() {
    let mut languages = languages()[..3].to_vec();
    let before = transfer(&languages);
    replace(&mut languages[0].test, "NOUN", "VERB");
    languages[0].train = languages[1].train.clone();
    let after = transfer(&languages);
    for (before, after) in [(before.gold, after.gold), (before.proj, after.proj)] {
        assert_eq!(before.matrix[1..], after.matrix[1..]);
        assert_eq!(before.multi.uas[0], after.multi.uas[0]);
    }
}

#[test]
fn ud_1_tags_are_reconciled_with_a_note() {
    let mut languages = languages()[..2].to_vec();
    let same = transfer(&languages);
    replace(&mut languages[0].train, "CCONJ", "CONJ");
    replace(&mut languages[1].test, "CCONJ", "CONJ");
    let mut mixed = transfer(&languages);
    assert!(mixed.notes.remove(0).contains("CONJ is read as CCONJ"));
    assert_eq!(mixed, same);
}

#[test]
fn a_partial_summary_names_no_best_source_early() {
    let study = plan(&languages()).unwrap();
    // The first four jobs tag the languages.
    let summary = study.summary(&[study.run(4)]).unwrap();
    assert!(
        summary.proj.divergence[0][1].is_nan()
            && summary.proj.single_kl.sources == [None, None, None, None]
    );
    let mark = format!("1 of {} jobs", study.jobs());
    assert!(TransferTable::ALL.iter().all(|&name| summary.table(name).to_csv().contains(&mark)));
    assert_eq!(summary.gold.matrix.concat().iter().flatten().count(), 3);
    assert_eq!(summary.gold.single.uas, [None; 4]);
    assert_eq!(summary.gold.single_kl.uas[2], summary.gold.matrix[0][2]);
    assert_eq!(summary.table(TransferTable::Targets).to_csv().lines().count(), 7);
}

#[test]
fn unusable_languages_are_refused_and_leaks_are_noted() {
    let [a, mut b, ..] = languages();
    let refusal = |languages: &[_]| plan(languages).unwrap_err().to_string();
    assert_eq!(refusal(&languages()[..1]), "transfer needs at least two languages");
    assert_eq!(refusal(&[a.clone(), a.clone()]), "two languages are called 'a'");

    b.proj = b.test.clone();
    let notes = plan(&[a.clone(), b.clone()]).unwrap().summary(&[]).unwrap().notes;
    assert!(notes[0].starts_with("The PROJ file of b holds 20 of its 20 test sentences"));

    replace(&mut b.test, "\t0\tdep", "\t_\tdep");
    let notes = plan(&[a.clone(), b.clone()]).unwrap().summary(&[]).unwrap().notes;
    assert!(notes[1].starts_with("b: Of the ") && notes[1].ends_with("that have gold for it."));
    b.train = Treebank::default();
    assert_eq!(refusal(&[a, b]), "b has no training sentences");
}

#[test]
fn parallel_treebanks_hold_out_the_same_sentences_in_every_language() {
    let treebanks = [
        text("pud/a_pud-ud-test.conllu", &conllu("a", HeadFirst, 0..110)),
        text("b.conllu", &conllu("b", HeadLast, (0..100).rev())),
    ];
    let languages = CrossProjection::new(&treebanks, 1).unwrap().run_all().unwrap().languages;
    let ids = |part: &Treebank| {
        BTreeSet::from_iter(part.sentences().iter().map(|it| it.id().unwrap().to_owned()))
    };
    let held_out = ids(&languages[0].test);
    assert_eq!([&languages[0].name, &languages[1].name], ["a_pud", "b"]);
    assert_eq!(held_out.len(), 20);
    for TransferLanguage { train, test, proj, .. } in &languages {
        assert_eq!((ids(test), ids(proj), ids(train).len()), (held_out.clone(), ids(train), 80));
        assert!(ids(train).is_disjoint(&held_out));
    }
}

#[test]
fn the_command_takes_parallel_treebanks_or_named_languages() {
    let folder = Folder::with(&LANGUAGES.map(|(name, order)| (name, conllu(name, order, 0..60))));
    let json = folder.output("transfer a b c --json --jobs 1");
    assert_eq!(json, folder.output("transfer a b c --json --jobs 3"));
    let summary: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(summary["proj"]["single"]["sources"][0], "c");

    let table = folder.output("transfer --language one a a a --language two b b b");
    let names: Vec<_> = table.lines().map(|line| &line[..3]).collect();
    assert_eq!(names, ["Tar", "one", "two", "---", "Mea", "Bes"]);
    let matrix = folder.output("transfer a b --table matrix --csv");
    assert!(matrix.starts_with("Tags,Source,a,b\nGOLD→PROJ,a,,"), "{matrix}");
    folder.run("transfer a", 2);
}

#[test]
#[ignore = "needs ../shared/treebanks"]
fn spanish_and_portuguese_parse_each_other_better_than_hindi_does() {
    let split = CrossProjection::new(&["es", "pt", "hi"].map(pud), 1).unwrap().run_all().unwrap();
    let summary = transfer(&split.languages);
    for column in [summary.gold.single, summary.proj.single_kl] {
        assert_eq!(column.sources[..2], ["pt_pud", "es_pud"].map(|name| Some(name.to_owned())));
        assert!(column.uas[0].unwrap() > 55.0);
    }
}

#[test]
fn the_order_of_the_languages_changes_no_score() {
    let mut settings = TransferSettings::default();
    settings.multi_sentences = 7;
    let multi = |languages: &[TransferLanguage]| {
        Transfer::new(languages, &settings).unwrap().run_all().unwrap().proj.multi.uas
    };
    let mut languages = languages();
    let forwards = multi(&languages);
    languages.reverse();
    assert!(multi(&languages).iter().rev().eq(&forwards));
}
