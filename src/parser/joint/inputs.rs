//! What the network is given: the embeddings that make up each word, and batches of sentences.

use std::ops::Range;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::parser::training_set::TrainingSet;
use crate::support::hash::mix;
use crate::support::random::Random;
use crate::word::Attribute::{
    self, Case, Feats, Form, Prefix, Shape, Suffix1, Suffix2, Suffix3, Suffix4, Upos, Xpos,
};
use crate::word::{ABSENT, SingleFeatures, TaggedWord};

/// How often training leaves a property out, of 256 times. New text has many unknown forms and
/// stems, and some wrong tags.
const STEM_DROPOUT: u8 = 100;
const AFFIX_DROPOUT: u8 = 50;
const TAG_DROPOUT: u8 = 38;

const FEWEST_OCCURRENCES: usize = 2;

/// The properties of words that have an embedding.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Inputs {
    /// Their hashes, in order.
    known: Vec<u32>,
    features: SingleFeatures,
}

impl Inputs {
    pub(super) fn new(data: &TrainingSet) -> Self {
        let mut inputs = Self { known: Vec::new(), features: (*data.features).clone() };
        let mut all = Vec::new();
        for word in data.examples.iter().flat_map(|example| &example.words) {
            inputs.for_each_property(word, |property, _| all.push(property));
        }
        all.sort_unstable();
        let frequent = all.chunk_by(u32::eq).filter(|run| run.len() >= FEWEST_OCCURRENCES);
        inputs.known = frequent.map(|run| run[0]).collect();
        inputs
    }

    /// The number of embeddings.
    pub(super) fn len(&self) -> usize {
        self.known.len()
    }

    /// Hands `visit` the hash and the dropout of each. Stored models depend on these hashes.
    fn for_each_property(&self, word: &TaggedWord, mut visit: impl FnMut(u32, u8)) {
        const ATTRIBUTES: [Attribute; 11] =
            [Form, Prefix, Suffix1, Suffix2, Suffix3, Suffix4, Shape, Upos, Xpos, Feats, Case];
        const FEATURE: u64 = 100;
        const INITIALS: u64 = 200;
        let mut property = |kind: u64, value: u32, dropout| {
            if value != ABSENT {
                visit(mix(kind << 32, value.into()) as u32, dropout);
            }
        };
        for attribute in ATTRIBUTES {
            let dropout = match attribute {
                Form | Prefix => STEM_DROPOUT,
                Upos | Xpos | Feats | Case => TAG_DROPOUT,
                _ => AFFIX_DROPOUT,
            };
            property(attribute as u64, word.get(attribute), dropout);
        }
        for &feature in self.features.get(&word.get(Feats)).into_iter().flatten() {
            property(FEATURE, feature, TAG_DROPOUT);
        }
        for letters in 2..=word.initials.len() {
            let initials = u32::from_be_bytes(word.initials) >> (32 - 8 * letters);
            property(INITIALS + letters as u64, initials, AFFIX_DROPOUT);
        }
    }

    /// With a generator, it leaves out properties as training does.
    #[inline(never)]
    pub(super) fn batch<'a>(
        &self,
        sentences: impl Iterator<Item = &'a [TaggedWord]>,
        mut random: Option<&mut Random>,
    ) -> Batch {
        let mut batch = Batch::default();
        for words in sentences {
            batch.sentences.push(batch.words.len()..batch.words.len() + words.len());
            batch.words.extend_from_slice(words);
        }
        for (row, word) in (0..).zip(&batch.words) {
            self.for_each_property(word, |property, dropout| {
                if random.as_mut().is_none_or(|random| random.random::<u8>() >= dropout)
                    && let Ok(embedding) = self.known.binary_search(&property)
                {
                    batch.embeddings.push((row, embedding as u32));
                }
            });
        }
        batch
    }
}

/// Some sentences, with a row for each word and each root.
#[derive(Default)]
pub(super) struct Batch {
    /// The rows of each sentence. Its root has the first.
    pub(super) sentences: Vec<Range<usize>>,
    pub(super) words: Vec<TaggedWord>,
    /// Pairs of a row and an embedding that it has.
    pub(super) embeddings: Vec<(u32, u32)>,
}

/// The arc into a row.
pub(super) struct Arc {
    /// The head's row. A root is its own head.
    pub(super) head: usize,
    /// Its direction and its length, roughly if it is long: a number below [`Arc::LENGTHS`].
    pub(super) length: usize,
}

impl Arc {
    pub(super) const LENGTHS: usize = 32;
}

impl Batch {
    /// From the position of each row's head.
    pub(super) fn arcs(&self, heads: &[u32]) -> Vec<Arc> {
        let mut arcs = Vec::new();
        for rows in &self.sentences {
            for (word, &head) in heads[rows.clone()].iter().enumerate() {
                let (head, length) = (head as usize, word.abs_diff(head as usize));
                let bin =
                    if length < 8 { length } else { length.min(90).pow(2).ilog2() as usize + 2 };
                let length = if head == 0 { 0 } else { 2 * bin + usize::from(head < word) };
                arcs.push(Arc { head: rows.start + head, length });
            }
        }
        arcs
    }
}
