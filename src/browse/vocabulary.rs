//! The different values of one column, and which of them a pattern matches.

use crate::support::hash::{IntMap, hash_text};
use crate::support::unicode::composed;

/// Strings in NFC, numbered in order of first occurrence.
#[derive(Default)]
pub(super) struct Vocabulary {
    numbers: IntMap<usize>,
    pub(super) names: Vec<String>,
    folded: Vec<String>,
}

impl Vocabulary {
    pub(super) fn len(&self) -> usize {
        self.names.len()
    }

    pub(super) fn intern(&mut self, typed: &str) -> usize {
        let name = composed(typed);
        let hash = hash_text(&name);
        if let Some(&number) = self.numbers.get(&hash) {
            return number;
        }
        self.numbers.insert(hash, self.len());
        self.folded.push(fold(&name));
        self.names.push(name.into_owned());
        self.len() - 1
    }

    /// For each string, whether it is `name`.
    pub(super) fn equal_to(&self, name: &str) -> Vec<bool> {
        let name = composed(name);
        self.names.iter().map(|other| *other == name).collect()
    }

    /// For each string, whether it fits `pattern` in any case. A star at either end of the pattern
    /// stands for any letters, unless there are only stars: those are words in some treebanks.
    pub(super) fn matching(&self, pattern: &str) -> Vec<bool> {
        let pattern = fold(&composed(pattern));
        let core = pattern.trim_matches('*');
        let fits = |text: &String| match (pattern.starts_with('*'), pattern.ends_with('*')) {
            _ if core.is_empty() => *text == pattern,
            (true, true) => text.contains(core),
            (true, false) => text.ends_with(core),
            (false, true) => text.starts_with(core),
            (false, false) => text == core,
        };
        self.folded.iter().map(fits).collect()
    }
}

/// Lower case, with the letters made one that share a capital in Greek or in Turkish.
fn fold(text: &str) -> String {
    let merged = text.chars().map(|letter| match letter {
        'ς' => 'σ',
        'İ' => 'i',
        _ => letter,
    });
    merged.flat_map(char::to_lowercase).collect()
}
