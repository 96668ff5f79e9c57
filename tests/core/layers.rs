//! The crate's modules stand in layers.

use std::fs;
use std::path::Path;

/// A module may use those before it, by their paths.
const LAYERS: [&str; 19] = [
    "support",
    "treebank",
    "word",
    "learn",
    "decode",
    "tokenizer",
    "tagger",
    "lemmatizer",
    "parser",
    "jackknife",
    "projection",
    "score",
    "ensemble",
    "pipeline",
    "study",
    "annotation",
    "browse",
    "trace",
    "wasm",
];

/// What follows each `crate::` in the code of a folder, with the file that it stands in.
fn first_segments(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            first_segments(&path, found);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for rest in line.split("crate::").skip(1) {
                let segment = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
                found.push((path.display().to_string(), segment.to_owned()));
            }
        }
    }
}

#[test]
fn a_module_uses_only_those_before_it_and_never_the_crate_root() {
    let mut faults = Vec::new();
    for (level, layer) in LAYERS.iter().enumerate() {
        let mut found = Vec::new();
        first_segments(&Path::new("src").join(layer), &mut found);
        faults.extend(found.into_iter().filter(|(_, used)| !LAYERS[..=level].contains(&&**used)));
    }
    assert_eq!(faults, []);
}
