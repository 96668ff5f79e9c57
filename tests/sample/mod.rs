//! Slices of the page's sample, small enough to sweep in a moment.

use std::ops::Range;

use treefold::Treebank;

pub fn sentences(range: Range<usize>) -> Treebank {
    let sample = include_bytes!("../../www/sample/english.conllu");
    let all = Treebank::read("english.conllu", sample).unwrap();
    all.sentences()[range].iter().cloned().collect()
}

/// A copy in which one UPOS is replaced by another.
pub fn retagged(treebank: &Treebank, from: &str, to: &str) -> Treebank {
    let text = treebank.to_string().replace(&format!("\t{from}\t"), &format!("\t{to}\t"));
    Treebank::read("retagged.conllu", text.as_bytes()).unwrap()
}
