//! Checks on Universal Dependencies data, which the project may not hold.

use std::fs;
use std::process::Command;

use treefold::{ParserName, Treebank};

use crate::support::{most_roots, sample, score, settings, shared, train};

fn open(name: &str) -> Treebank {
    Treebank::read(name, &fs::read(shared(&format!("treebanks/{name}.conllu"))).unwrap()).unwrap()
}

#[test]
#[ignore = "needs ../shared/treebanks"]
fn every_file_is_written_back_byte_for_byte() {
    let releases = ["ud-1.2", "ud-2.16", "pud"]
        .map(|release| fs::read_dir(shared("treebanks").join(release)).unwrap());
    let paths: Vec<_> = releases.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() > 40);
    for path in paths {
        let bytes = fs::read(&path).unwrap();
        let (treebank, report) = Treebank::read_leniently("real", &bytes);
        assert!(
            report.diagnostics.is_empty() && treebank.to_string().as_bytes() == bytes,
            "{path:?}"
        );
    }
}

#[test]
#[ignore = "needs ../shared/treebanks"]
fn tnt_is_as_accurate_as_the_reference_and_first_order_passes_72_on_hungarian() {
    let mut settings = settings(ParserName::FirstOrder);
    settings.paper = true;
    for (language, reference) in [("ta", 85.42), ("hu", 91.78), ("ro", 87.91), ("id", 92.53)] {
        let [training, test] =
            ["train", "test"].map(|role| open(&format!("ud-1.2/{language}-ud-{role}")));
        let scores = score(&test, &train(&training, &settings).parse(&test));
        assert!(scores.upos >= reference - 0.3, "{language}: {scores:?}");
        assert!(language != "hu" || scores.uas >= 72.0, "{scores:?}");
    }
}

#[test]
#[ignore = "needs ../shared/treebanks and udeval"]
fn scores_equal_the_official_evaluation() {
    // Subtypes, multiword tokens and empty nodes, parsed by a model weak enough to err on them.
    let model = train(&sample(0..400), &settings(ParserName::Greedy));
    for name in ["ud-2.16/en_ewt-ud-dev", "ud-2.16/fr_partut-ud-dev", "ud-1.2/hu-ud-dev"] {
        let gold = open(name);
        let (parsed, file) = (model.parse(&gold), tempfile::NamedTempFile::new().unwrap());
        fs::write(&file, parsed.to_string()).unwrap();
        let arguments =
            ["-v".into(), shared(&format!("treebanks/{name}.conllu")), file.path().into()];
        let output = Command::new("udeval").args(arguments).output().unwrap();
        let table = String::from_utf8(output.stdout).unwrap();
        let official = |metric| {
            let row = table.lines().find(|row| row.split(' ').next() == Some(metric));
            row.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)))
                .split('|')
                .nth(3)
                .unwrap()
                .trim()
        };
        let ours = score(&gold, &parsed);
        assert_eq!(
            [ours.upos, ours.uas, ours.las].map(|score| format!("{score:.2}")),
            ["UPOS", "UAS", "LAS"].map(official)
        );
    }
}

#[test]
#[ignore = "needs ../shared/treebanks"]
fn every_quick_parser_trains_on_and_parses_the_longest_czech_sentences() {
    let all = Treebank::join(
        ["train", "dev", "test"].map(|role| open(&format!("ud-2.16/cs_cltt-ud-{role}"))),
    );
    let long: Treebank =
        all.sentences().iter().filter(|sentence| sentence.words().len() > 300).cloned().collect();
    let lengths: Vec<_> = long.sentences().iter().map(|sentence| sentence.words().len()).collect();
    assert!(lengths.contains(&332) && lengths.contains(&523));
    let training = Treebank::join([all.sentences()[..50].iter().cloned().collect(), long.clone()]);
    let slow = [ParserName::Joint, ParserName::Ensemble];
    for &parser in ParserName::ALL.iter().filter(|parser| !slow.contains(parser)) {
        let parsed = train(&training, &settings(parser)).parse(&long);
        assert_eq!(most_roots(&parsed), 1);
        assert!(score(&long, &parsed).uas > 50.0, "{parser}");
    }
}
