//! No bytes make the reader panic, and whatever it reads is written so that it reads back the same.
#![no_main]

use treefold::{Content, ParallelText, ScoreOptions, Treebank};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for content in [Content::Annotation, Content::Output] {
        let (treebank, report) = Treebank::read_as("fuzz", bytes, content);
        assert!(report.diagnostics.is_sorted_by_key(|found| found.line));
        let written = treebank.to_string();
        let (again, report) = Treebank::read_as("written", written.as_bytes(), content);
        // Values that were quoted twice over cannot be told from a spreadsheet's, and get a warning.
        if report.diagnostics.iter().any(|found| found.message.starts_with("cells are in quotes")) {
            continue;
        }
        assert_eq!((again.to_string(), report.skipped), (written, 0));
        // A score with no gold to count is 0.
        let mut words = treebank.sentences().iter().flat_map(|sentence| sentence.words());
        if words.any(|word| word.head().is_some() && word.deprel() != "_")
            && let Ok(scores) = treefold::evaluate(&treebank, &again, ScoreOptions::default())
        {
            assert_eq!(scores.las, 100.0);
        }
    }
    drop(ParallelText::read("fuzz", bytes));
});
