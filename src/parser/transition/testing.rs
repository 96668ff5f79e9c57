//! Trees to test on.

use std::path::{Path, PathBuf};

use proptest::prelude::*;

use crate::treebank::Treebank;

/// The heads of any tree of up to `most_words` words. It may have several roots if `many_roots`.
pub(crate) fn any_tree(most_words: u32, many_roots: bool) -> impl Strategy<Value = Vec<u32>> {
    let order =
        (1..=most_words).prop_flat_map(|words| Just(Vec::from_iter(1..=words)).prop_shuffle());
    let draws = prop::collection::vec(any::<u32>(), most_words as usize);
    (order, draws).prop_map(move |(order, draws)| {
        // Each word hangs from one that comes before it in `order`, or from the root.
        let mut heads = vec![0; order.len() + 1];
        for (rank, &word) in order.iter().enumerate().skip(1) {
            let choice = draws[rank] as usize % (rank + usize::from(many_roots));
            heads[word as usize] = if choice == rank { 0 } else { order[choice] };
        }
        heads
    })
}

/// The heads of every sentence of every treebank beside the repository.
pub(super) fn shared_trees() -> Vec<Vec<u32>> {
    let entries = |folder: &Path| -> Vec<PathBuf> {
        folder.read_dir().expect("a folder").map(|entry| entry.unwrap().path()).collect()
    };
    let releases = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/treebanks"));
    let files = releases.iter().filter(|path| path.is_dir()).flat_map(|folder| entries(folder));
    let mut trees = Vec::new();
    for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "conllu")) {
        let treebank = Treebank::read("treebank", &std::fs::read(file).unwrap()).unwrap();
        trees.extend(treebank.sentences().iter().map(|sentence| sentence.heads("a test").unwrap()));
    }
    assert!(!trees.is_empty());
    trees
}

pub(super) fn is_projective(heads: &[u32]) -> bool {
    let spans: Vec<_> =
        (1..).zip(&heads[1..]).map(|(word, &head)| (head.min(word), head.max(word))).collect();
    !spans.iter().any(|a| spans.iter().any(|b| a.0 < b.0 && b.0 < a.1 && a.1 < b.1))
}
