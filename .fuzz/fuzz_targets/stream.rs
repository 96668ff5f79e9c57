//! Bytes that come in chunks give the sentences, the warnings and the error that they give whole.
#![no_main]

use std::sync::LazyLock;

use treefold::{
    Batch, BatchReader, Content, InputFormat, Model, Report, Result, StreamOptions, Treebank,
};

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    Model::read("model", include_bytes!("../../tests/fixtures/released/greedy.model")).unwrap()
});

fn streamed(bytes: &[u8], chunk: usize, options: StreamOptions) -> Result<(String, Report)> {
    let (mut reader, mut out) = (BatchReader::new(&MODEL, options)?, String::new());
    reader.open("fuzz");
    for chunk in bytes.chunks(chunk).map(Some).chain([None]) {
        match chunk {
            Some(chunk) => reader.push(chunk),
            None => reader.finish(),
        }
        while let Some(batch) = reader.next_batch(&MODEL)? {
            out += &Batch::from_bytes(&batch.to_bytes()).unwrap().sentences().to_string();
        }
    }
    Ok((out, reader.take_reports().remove(0).1))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (chunk, mut options) = (bytes.len() % 7 + 1, StreamOptions::default());
    options.skip_faulty = bytes.len() % 2 == 0;
    assert_eq!(streamed(bytes, chunk, options), streamed(bytes, usize::MAX, options));

    options.input = Some(InputFormat::Conllu);
    let (treebank, report) = Treebank::read_as("fuzz", bytes, Content::Text);
    let verdict = if options.skip_faulty { Report::to_result_skipping } else { Report::to_result };
    let whole = verdict(&report, "fuzz").map(|()| (treebank.to_string(), report));
    assert_eq!(streamed(bytes, chunk, options), whole);
});
