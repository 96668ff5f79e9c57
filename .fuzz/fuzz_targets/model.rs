//! No bytes make the model loader panic, and whatever it opens parses a text into trees.
#![no_main]

use std::sync::LazyLock;

use treefold::{Model, ParseOptions, Treebank};

/// Known words and an unknown one, and then a sentence of one word.
static TEXT: LazyLock<Treebank> = LazyLock::new(|| {
    let word = |(id, form): (usize, &str)| format!("{id}\t{form}\t_\tX\t_\t_\t_\t_\t_\t_\n");
    let sentence = |forms: &str| (1..).zip(forms.split(' ')).map(word).collect::<String>() + "\n";
    Treebank::read("text", ["a b Unknown c a b", "c"].map(sentence).concat().as_bytes()).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Without a checksum to match, nearly every input would be refused at once.
    let mut file = bytes.to_vec();
    if let Some((header, body)) = file.split_first_chunk_mut::<16>() {
        header[12..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }
    let Ok(model) = Model::read("fuzz", &file) else { return };
    let mut options = ParseOptions::default();
    (options.keep_tags, options.confidence) = (true, true);
    for parsed in [Ok(model.parse(&TEXT)), model.parse_with(&TEXT, options)].into_iter().flatten() {
        // The reader refuses broken columns, cycles and heads out of range.
        Treebank::read("parsed", parsed.to_string().as_bytes()).unwrap();
    }
});
