//! Which embeddings make up a word.

use serde::{Deserialize, Serialize};

use crate::parser::training_set::TrainingSet;
use crate::word::{Attribute, TaggedWord};

/// The values of one attribute that have an embedding, in order. The others share one.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Values {
    attribute: Attribute,
    known: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Vocabulary(Vec<Values>);

impl Vocabulary {
    /// Keeps the attributes that occur in `data`, and their values that occur so often.
    pub(super) fn new(attributes: &[Attribute], fewest: usize, data: &TrainingSet) -> Self {
        let values = |&attribute: &Attribute| {
            let words = data.examples.iter().flat_map(|example| &example.words);
            let mut all: Vec<_> = words.map(|word| word.get(attribute)).collect();
            all.sort_unstable();
            let frequent = all.chunk_by(u32::eq).filter(|run| run.len() >= fewest);
            Values { attribute, known: frequent.map(|run| run[0]).collect() }
        };
        Self(attributes.iter().filter(|&&attribute| data.has(attribute)).map(values).collect())
    }

    /// The number of embeddings.
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|values| 1 + values.known.len()).sum()
    }

    /// Each word's embedding for each attribute.
    pub(super) fn embeddings(&self, words: &[TaggedWord]) -> Vec<u32> {
        let mut rows = Vec::with_capacity(words.len() * self.0.len());
        for word in words {
            rows.extend(self.0.iter().zip(self.unknowns()).map(|(values, (_, unknown))| {
                let found = values.known.binary_search(&word.get(values.attribute));
                found.map_or(unknown, |index| unknown + 1 + index as u32)
            }));
        }
        rows
    }

    /// Each attribute, and the embedding of its unknown values, which the known ones follow.
    pub(super) fn unknowns(&self) -> impl Iterator<Item = (Attribute, u32)> + Clone {
        self.0.iter().scan(0, |next, values| {
            let unknown = std::mem::replace(next, *next + 1 + values.known.len() as u32);
            Some((values.attribute, unknown))
        })
    }
}
