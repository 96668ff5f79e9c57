//! What the members say of one sentence.

use serde::{Deserialize, Serialize};

use crate::parser::{Label, LabelSet, Parse};
use crate::support::error::Result;
use crate::support::hash::hash_text;
use crate::treebank::Attributes;
use crate::treebank::{Sentence, Treebank};
use crate::word::Layer;

/// Positional tags, as in the Prague treebanks, have this many letters or more.
const SHORTEST_POSITIONAL_TAG: usize = 9;

/// A sentence's predicted tags and each member's parse, by position. It has no place for gold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MemberParses {
    pub(super) words: Vec<WordKeys>,
    /// Those of outside parsers need not be trees, and have no margins.
    pub(super) by_member: Vec<Parse>,
}

impl MemberParses {
    pub(crate) fn new(words: impl IntoIterator<Item = WordKeys>, by_member: Vec<Parse>) -> Self {
        Self { words: std::iter::once(WordKeys::new(ROOT_TAG)).chain(words).collect(), by_member }
    }

    /// The words' positions.
    pub(super) fn positions(&self) -> std::ops::Range<usize> {
        1..self.words.len()
    }
}

/// The members' parses of a sentence, and its gold tree.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GoldExample {
    pub(crate) parses: MemberParses,
    /// See [`Sentence::gold_heads`]. Weights are fitted only on the words that have a head.
    pub(crate) heads: Vec<u32>,
    pub(crate) labels: Vec<Label>,
    /// The hash of each word's gold UPOS, from the first word on. No weight depends on it.
    pub(super) tags: Vec<u32>,
}

impl GoldExample {
    /// Pairs parses with the sentences of `gold`. `labels` gains any that it lacks.
    pub(crate) fn all(
        member_parses: Vec<MemberParses>,
        gold: &Treebank,
        labels: &mut LabelSet,
        unlabelled: bool,
    ) -> Result<Vec<Self>> {
        let example = |(parses, sentence): (MemberParses, &Sentence)| {
            let Parse { heads, labels, .. } =
                labels.read_arcs(sentence, sentence.gold_heads("scoring")?, unlabelled)?;
            let tags = sentence
                .words()
                .iter()
                .map(|word| WordKeys::new(Layer::Morphology.columns(word)).pos)
                .collect();
            Ok(Self { parses, heads, labels, tags })
        };
        member_parses.into_iter().zip(gold.sentences()).map(example).collect()
    }

    /// Fails where [`Self::all`] would.
    pub(crate) fn check(gold: &Treebank, labels: &LabelSet) -> Result<()> {
        let mut labels = labels.clone();
        let mut sentences = gold.sentences().iter();
        sentences.try_for_each(|sentence| {
            labels.read_arcs(sentence, sentence.gold_heads("scoring")?, false).map(drop)
        })
    }

    /// Whether the gold head of the word at this position is known.
    pub(crate) fn has_head(&self, word: usize) -> bool {
        self.heads[word] as usize != word
    }

    /// The positions of the words whose gold heads are known.
    pub(super) fn attached(&self) -> impl Iterator<Item = usize> {
        self.parses.positions().filter(|&word| self.has_head(word))
    }

    /// Whether an arc has the right head, and whether it has the right label too.
    pub(super) fn marks(&self, word: usize, head: u32, label: Label) -> [bool; 2] {
        let is_right = self.heads[word] == head;
        [is_right, is_right && self.labels[word] == label]
    }
}

pub(super) const ROOT_TAG: [&str; 3] = ["root", "_", "_"];

/// The hashes of what the weights may depend on.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct WordKeys {
    pub(super) pos: u32,
    pub(super) subpos: u32,
    pub(super) case: u32,
    /// The members' taggers differ on the word's UPOS.
    pub(crate) is_disputed: bool,
}

impl WordKeys {
    /// From UPOS, XPOS and FEATS.
    pub(crate) fn new(columns: [&str; 3]) -> Self {
        let [pos, subpos, case] = Self::texts(columns).map(Self::hash);
        Self { pos, subpos, case, is_disputed: false }
    }

    pub(super) fn hash(text: &str) -> u32 {
        hash_text(text) as u32
    }

    /// POS, SUBPOS and case. XPOS stands in for a blank UPOS.
    pub(super) fn texts([upos, xpos, feats]: [&str; 3]) -> [&str; 3] {
        let is_positional = xpos.len() >= SHORTEST_POSITIONAL_TAG && xpos.contains("--");
        let subpos = xpos.get(..2).filter(|_| is_positional).unwrap_or(xpos);
        [
            if upos == "_" { subpos } else { upos },
            subpos,
            Attributes::new(feats).get("Case").unwrap_or("_"),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_positional_tag_gives_its_first_two_letters_and_any_other_all_of_them() {
        let czech = ["ADP", "RR--7----------", "AdpType=Prep|Case=Ins"];
        assert_eq!(WordKeys::texts(czech), ["ADP", "RR", "Ins"]);
        assert_eq!(WordKeys::texts(["VERB", "VBZ", "Mood=Ind"]), ["VERB", "VBZ", "_"]);
    }
}
