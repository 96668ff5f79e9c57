//! Files at and past the limits.

use treefold::{ParallelText, Treebank};

use super::{gzip, remarks};
use crate::support::conllu;

#[test]
fn a_file_of_a_hundred_megabytes_is_read() {
    let sentence = conllu(&format!("{}/X/0 ", "long".repeat(20)).repeat(10));
    let count = 100_000_000 / sentence.len() + 1;
    let report = Treebank::read_leniently("large", sentence.repeat(count).as_bytes()).1;
    assert_eq!((report.words, report.diagnostics.len()), (count * 10, 0));
}

#[test]
fn a_file_past_a_limit_is_refused_whole() {
    let too_large = "1: a file may hold 200 MB at most, unpacked: split it";
    let twenty_gigabytes = gzip(vec![b'\n'; 2_000_000]).repeat(10_000);
    let cases = [
        (vec![0; Treebank::LARGEST_FILE + 1], too_large),
        (twenty_gigabytes, too_large),
        (b"#\n".repeat(10_000_001), "10000001: a file may have 10 million lines at most: split it"),
    ];
    for (bytes, error) in cases {
        let report = Treebank::read_leniently("large", &bytes).1;
        assert_eq!(remarks(&report), [error]);
        assert!(report.to_result_skipping("large").is_err());
    }
}

#[test]
fn a_huge_line_costs_its_sentence_and_is_quoted_in_brief() {
    let huge = "w".repeat(1_000_001);
    for line in [conllu(&huge), format!("#{huge}\n{}", conllu("a"))] {
        let report = Treebank::read_leniently("wide", (line + &conllu("b/X/0")).as_bytes()).1;
        assert_eq!(remarks(&report), ["1: a line may hold 1 MB at most"]);
        assert_eq!((report.sentences, report.diagnostics[0].text.len()), (1, 300));
    }
    let error = ParallelText::read("wide", huge.as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with("wide:1: a line may hold 1 MB at most"));
}

#[test]
fn errors_past_ten_thousand_are_counted_but_not_listed() {
    let report = Treebank::read_leniently("many", "1\n\n".repeat(30_000).as_bytes()).1;
    assert_eq!((report.skipped, report.diagnostics.len()), (30_000, 10_001));
    assert_eq!(
        remarks(&report)[10_000],
        "20001: the errors from here on are not listed (20000 times in the file)"
    );
}
