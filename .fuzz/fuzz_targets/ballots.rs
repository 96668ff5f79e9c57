//! No bytes make the ballots' reader panic, and whatever it opens can be combined into trees.
#![no_main]

use treefold::{Ballots, Content, ScoreOptions, Treebank, WeightSettings, Weighting};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Without a checksum to match, nearly every input would be refused at once.
    let mut file = bytes.to_vec();
    if let Some((header, body)) = file.split_first_chunk_mut::<16>() {
        header[12..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }
    let Ok(ballots) = Ballots::read("fuzz", &file) else { return };
    for weighting in [Weighting::Vote, Weighting::Rates, Weighting::Agreements, Weighting::Learned]
    {
        let mut settings = WeightSettings::default();
        settings.weighting = weighting;
        if let Ok(combined) = ballots.combine(&settings, weighting == Weighting::Learned) {
            // The reader refuses broken columns, cycles and heads out of range.
            let written = combined.to_string();
            assert_eq!(
                Treebank::read_as("out", written.as_bytes(), Content::Conversion).1.skipped,
                0
            );
        }
        drop(ballots.explain(&settings, ScoreOptions::default()));
    }
    drop(ballots.report(ScoreOptions::default(), 1));
});
