//! Users' files on the command line.

use super::gzip;
use crate::support::{Folder, conllu, sample};

const QUICK: &str = "--parser greedy --tags gold";

#[test]
fn parts_packed_or_not_give_what_the_whole_gives() {
    let [first, second] = [0..12, 12..30].map(|part| sample(part).to_string());
    let folder = Folder::with(&[("a.gz", gzip(first)), ("b", second.into_bytes())]);
    let train = format!("train FILES {QUICK} -o");
    folder.run(&format!("{} whole", train.replace("FILES", "train")), 0);
    folder.run(&format!("{} parts", train.replace("FILES", "a.gz b")), 0);
    assert!(folder.bytes("whole") == folder.bytes("parts"));
    for command in ["check", "convert", "jackknife --tags folds:3", "parse whole"] {
        let run = |files| folder.run(&format!("{command} {files}"), 0);
        assert_eq!(run("a.gz b"), run("train"), "{command}");
    }
    let reports = folder.json("check b bad --json", 1);
    assert!(reports[0]["sentences"] == 18 && reports[1]["file"] == "bad");
}

#[test]
fn faulty_sentences_are_skipped_on_request_and_counted() {
    let output = conllu("a/X/0\nb/X/1");
    let folder = Folder::with(&[("output", output.as_bytes()), ("junk", b"?\n")]);
    let told = "warning: bad: skipped 1 of 2 sentences, the first for line 3: HEAD is 7, but the last word is 1\n";
    assert_eq!(folder.run("convert bad --skip-faulty", 0), [conllu("a/X/0"), told.into()]);
    assert_eq!(folder.run(&format!("train train bad -o model {QUICK} --skip-faulty"), 0)[1], told);
    assert!(folder.run("check bad --skip-faulty", 0)[0].ends_with("skipped    1\n"));
    assert_eq!(folder.json("eval bad output --skip-faulty --json", 0)["uas"], 100.0);
    for (refused, place) in
        [("convert junk", "junk:1"), ("eval test bad", "bad:3"), ("transfer bad bad", "bad:3")]
    {
        let [_, told] = folder.run(&format!("{refused} --skip-faulty"), 1);
        assert!(told.starts_with(&format!("error: {place}: ")), "{refused}: {told}");
    }
}

#[test]
fn the_user_is_told_what_is_odd_or_impossible() {
    let one = conllu("a/X/0 b/X/1");
    let [pasted, cycle, bare] = [one.replace('\t', " "), conllu("a/X/2 b/X/1"), conllu("a b")];
    let texts = [("one", &one), ("pasted", &pasted), ("cycle", &cycle), ("bare", &bare)];
    let mut files =
        vec![("empty", &b""[..]), ("paper.pdf", b"%PDF-1.4\n\xe2\xe3"), ("zip", b"PK\x03\x04")];
    files.extend(texts.map(|(name, text)| (name, text.as_bytes())));
    let folder = Folder::with(&files);
    let cases = [
        ("convert pasted", 0, "warning: pasted:1: the columns are separated by spaces"),
        ("project one pasted", 0, "warning: pasted:1: the columns are separated by spaces"),
        ("eval one cycle", 0, "warning: cycle:1: the heads form a cycle"),
        ("eval one one", 0, "warning: one:1: DEPREL is blank throughout the file"),
        ("convert cycle --predicted", 0, "warning: cycle:1: the heads form a cycle"),
        ("check bare", 0, "HEAD is blank throughout the file"),
        ("train one -o model --dev one QUICK", 0, "holds 1 of the 1 dev sentences too"),
        ("train empty -o model", 1, "there are no sentences to train on"),
        ("eval empty empty", 1, "there are no words to score"),
        ("train paper.pdf -o model", 1, "paper.pdf:1: this is a PDF"),
        ("check zip", 1, "zip:1: this is a zip archive"),
        ("train train -o .", 1, "is a directory"),
        ("jackknife one --tags folds:2", 1, "needs at least 2 training sentences"),
        ("jackknife one --tags linear:50", 1, "needs at least 2 training sentences"),
        ("jackknife train --tags linear:100", 2, "must be from 1 to 99"),
    ];
    for (arguments, status, message) in cases {
        let [_, told] = folder.run(&arguments.replace("QUICK", QUICK), status);
        assert!(told.contains(message), "{arguments}: {told}");
    }
    let parsed = folder.run("parse model bare", 0);
    assert_eq!(parsed[1], "");
    assert_eq!(folder.run("parse model cycle", 0), parsed);
    folder.run("jackknife train cycle --tags folds:2", 0);
    folder.run("convert cycle", 1);
}

#[cfg(target_os = "linux")]
#[test]
fn outputs_spare_the_input_keep_their_permissions_and_outlast_a_closed_pipe() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with(&[("private", b"")]);
    let path = |name| folder.path(name);
    let input = fs::File::open(path("train")).unwrap();
    let refusal = folder.command("train - -o train").stdin(input).output().unwrap().stderr;
    assert!(String::from_utf8(refusal).unwrap().contains("train is an input"));

    fs::set_permissions(path("private"), fs::Permissions::from_mode(0o600)).unwrap();
    folder.run(&format!("train test {QUICK} -o private"), 0);
    assert_eq!(path("private").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let (_, closed) = std::io::pipe().unwrap();
    assert_eq!(folder.command("convert bad").stderr(closed).status().unwrap().code(), Some(1));
}
