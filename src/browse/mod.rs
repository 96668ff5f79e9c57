//! Looking at a treebank without training: its profile, and a search of its words.

mod profile;
mod search;
#[cfg(test)]
mod tests;
mod vocabulary;

use crate::support::crossing::non_projective_arcs;
pub use profile::Profile;
pub use search::{Matches, Query};
use vocabulary::Vocabulary;

use crate::support::error::Result;
use crate::treebank::{Column, Role, Sentence, Splits, Treebank};

const ROLES: [Role; 3] = [Role::Train, Role::Dev, Role::Test];

/// A treebank, with every word as integers so that a search compares no strings.
#[derive(Default)]
pub struct Index {
    /// The training sentences, then the development and the test sentences.
    entries: Vec<Entry>,
    forms: Vocabulary,
    lemmas: Vocabulary,
    tags: Vocabulary,
    labels: Vocabulary,
}

struct Entry {
    role: Role,
    /// The sentence's place among those of its role, from 1.
    number: usize,
    sentence: Sentence,
    /// Whether every word has a head.
    is_tree: bool,
    words: Vec<IndexedWord>,
}

struct IndexedWord {
    form: usize,
    lemma: usize,
    tag: usize,
    label: usize,
    non_projective: bool,
    /// Whether the training data lacks its form.
    unknown: bool,
}

impl Index {
    /// Divides the files as a study with this seed would. Data that no study takes stays as given.
    pub fn new(files: Vec<(Role, Treebank)>, seed: u64) -> Result<Self> {
        let of_role = |wanted| files.iter().filter(move |(role, _)| *role == wanted);
        let training = of_role(Role::Train).flat_map(|(_, file)| file.sentences());
        let mut parts: [Treebank; 3] = Default::default();
        if of_role(Role::Test).next().is_none() && Splits::can_hold_out(training) {
            let Splits { train, dev, test, .. } = Splits::new(files, seed)?;
            parts = [train, dev, test];
        } else {
            for (role, file) in files {
                parts[role as usize].sentences.extend(file.sentences);
            }
        }

        let mut index = Self::default();
        let mut known_forms = usize::MAX;
        for (role, part) in ROLES.into_iter().zip(parts) {
            let tag_column = part.tag_column();
            for (number, sentence) in (1..).zip(part.sentences) {
                index.add(role, number, sentence, tag_column, known_forms);
            }
            known_forms = known_forms.min(index.forms.len());
        }
        Ok(index)
    }

    /// Forms are numbered as they come, so those from `known_forms` up are not in training.
    #[inline(never)]
    fn add(
        &mut self,
        role: Role,
        number: usize,
        sentence: Sentence,
        tag_column: Column,
        known_forms: usize,
    ) {
        let heads = sentence.heads("browsing").ok();
        let crossing = heads.as_deref().map(non_projective_arcs);
        let words = (1..).zip(sentence.words()).map(|(position, word)| {
            let form = self.forms.intern(word.form());
            IndexedWord {
                form,
                lemma: self.lemmas.intern(word.lemma()),
                tag: self.tags.intern(word.column(tag_column)),
                label: self.labels.intern(word.deprel()),
                non_projective: crossing.as_ref().is_some_and(|arcs| arcs[position]),
                unknown: form >= known_forms,
            }
        });
        let words = words.collect();
        self.entries.push(Entry { role, number, sentence, is_tree: heads.is_some(), words });
    }
}
