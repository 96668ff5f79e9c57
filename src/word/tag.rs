//! Tags on any layer of annotation.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::attribute::{ABSENT, ATTRIBUTES, FORM_ATTRIBUTES};
use super::layer::Layer;
use crate::support::hash::hash_text;
use crate::treebank::{Attributes, Treebank, fits_a_column};

/// The tags of UD 1 and UD 2, and the root's. The common ones come first, so that their weights
/// share a cache line. Models depend on this order.
const UNIVERSAL_TAGS: [&str; 19] = [
    "PUNCT", "VERB", "", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "CONJ", "DET", "NOUN", "NUM", "PART",
    "PRON", "PROPN", "SCONJ", "INTJ", "SYM", "X",
];

/// A tag's position in its [`TagSet`].
pub(crate) type TagId = u32;

/// See [`Tag::single_features`].
pub(crate) type SingleFeatures = BTreeMap<u32, Vec<u32>>;

/// Whether UD 1 or UD 2 has this UPOS.
pub(crate) fn is_universal(upos: &str) -> bool {
    UNIVERSAL_TAGS.contains(&upos)
}

/// A tag as a parser sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub(super) values: [u32; ATTRIBUTES - FORM_ATTRIBUTES],
    pub(super) class: u8,
}

impl Tag {
    /// Classes fit the bits of a `u64`. Tags outside UD share the upper ones by hash.
    pub(crate) const CLASSES: usize = 64;
    pub(crate) const PUNCT_CLASS: u8 = 0;
    pub(crate) const VERB_CLASS: u8 = 1;
    pub(super) const ROOT_CLASS: u8 = 2;

    /// The tag with this UPOS, XPOS and FEATS. XPOS stands in for a blank UPOS.
    pub(crate) fn new([upos, xpos, feats]: [&str; 3]) -> Self {
        let (coarse, fine) = if upos == "_" { (xpos, "_") } else { (upos, xpos) };
        let value = |text: &str| if text == "_" { ABSENT } else { hash_text(text) as u32 };
        let first_shared = UNIVERSAL_TAGS.len() as u32;
        let class = UNIVERSAL_TAGS.iter().position(|&known| known == coarse).map_or_else(
            || (first_shared + value(coarse) % (Self::CLASSES as u32 - first_shared)) as u8,
            |position| position as u8,
        );
        let case = Attributes::new(feats).only("Case");
        Self { values: [coarse, fine, feats, case].map(value), class }
    }

    /// Whether there is no part of speech in it.
    pub(crate) fn is_blank(self) -> bool {
        self.values[0] == ABSENT
    }

    /// Its part of speech as a number below [`Self::CLASSES`], unless that is blank.
    pub(crate) fn class(self) -> Option<u8> {
        (!self.is_blank()).then_some(self.class)
    }

    /// For each FEATS of a treebank as a parser sees it, the hashes of its single features.
    pub(crate) fn single_features(treebank: &Treebank) -> SingleFeatures {
        let all = BTreeSet::from_iter(treebank.all_words().map(|word| word.feats()));
        let hash = |text| hash_text(text) as u32;
        all.into_iter().map(|feats| (hash(feats), feats.split('|').map(hash).collect())).collect()
    }

    /// The tags that stand in a treebank on one layer, by sentence.
    pub(crate) fn of_treebank(treebank: &Treebank, layer: Layer) -> Vec<Vec<Self>> {
        treebank.map_words(|word| Self::new(layer.columns(word)))
    }
}

/// A tag's UPOS, XPOS and FEATS as text.
type TagText = [String; 3];

/// The tags that occur on one layer of some training data, in order of first occurrence.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TagSet {
    pub(crate) layer: Layer,
    texts: Vec<TagText>,
    // These follow from the texts, on their first use.
    #[serde(skip)]
    tags: OnceLock<Vec<Tag>>,
    #[serde(skip)]
    values: OnceLock<Box<[BTreeSet<String>; 3]>>,
}

impl TagSet {
    /// Collects the tags of a treebank, and returns each word's too.
    pub(crate) fn collect(treebank: &Treebank, layer: Layer) -> (Self, Vec<Vec<TagId>>) {
        let mut texts = Vec::new();
        let mut known = BTreeMap::new();
        let ids = treebank.map_words(|word| {
            *known.entry(layer.columns(word)).or_insert_with_key(|columns| {
                texts.push(columns.map(str::to_owned));
                texts.len() as TagId - 1
            })
        });
        (Self { layer, texts, tags: OnceLock::new(), values: OnceLock::new() }, ids)
    }

    pub(crate) fn len(&self) -> usize {
        self.texts.len()
    }

    /// A tag's UPOS, XPOS and FEATS.
    pub(crate) fn columns(&self, id: TagId) -> [&str; 3] {
        self.texts[id as usize].each_ref().map(String::as_str)
    }

    /// The values of UPOS, XPOS and FEATS, without the blank. Features count one by one.
    pub(crate) fn values(&self) -> &[BTreeSet<String>; 3] {
        self.values.get_or_init(|| {
            let mut values = Box::<[BTreeSet<String>; 3]>::default();
            for [upos, xpos, feats] in &self.texts {
                values[0].insert(upos.clone());
                values[1].insert(xpos.clone());
                values[2].extend(feats.split('|').map(str::to_owned));
            }
            values.iter_mut().for_each(|column| _ = column.remove("_"));
            values
        })
    }

    /// A tag's UPOS, or its XPOS if it has none.
    pub(crate) fn part_of_speech(&self, id: TagId) -> &str {
        let [upos, xpos, _] = self.columns(id);
        if upos == "_" { xpos } else { upos }
    }

    /// Whether these are tags of this set, for sentences of these lengths.
    pub(crate) fn fits(
        &self,
        tagging: &[Vec<TagId>],
        lengths: impl Iterator<Item = usize>,
    ) -> bool {
        tagging.iter().map(Vec::len).eq(lengths)
            && tagging.iter().flatten().all(|&id| (id as usize) < self.len())
    }

    /// Turns ids into what a parser sees.
    pub(crate) fn resolve(&self, tagging: &[Vec<TagId>]) -> Vec<Vec<Tag>> {
        let tags = self.tags.get_or_init(|| self.tags());
        tagging.iter().map(|ids| ids.iter().map(|&id| tags[id as usize]).collect()).collect()
    }

    /// Every tag, by id.
    pub(crate) fn tags(&self) -> Vec<Tag> {
        (0..self.len() as TagId).map(|id| Tag::new(self.columns(id))).collect()
    }

    /// Whether stored tags can be written as CoNLL-U.
    pub(crate) fn is_valid(&self) -> bool {
        self.texts.iter().flatten().all(|text| fits_a_column(text))
    }
}
