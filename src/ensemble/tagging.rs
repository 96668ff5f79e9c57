//! The tags that several taggers, or several parsers' outputs, give one text.

use super::member_parses::{MemberParses, ROOT_TAG, WordKeys};
use crate::parser::Parse;
use crate::treebank::{Column, Sentence, Treebank};
use crate::word::{Layer, TagId, TagSet};

/// A text with the tags that won each word's vote.
pub(crate) struct Tagged {
    pub(crate) text: Treebank,
    /// By sentence and word. It is empty where there was one opinion only.
    disputed: Vec<Vec<bool>>,
    layer: Layer,
}

impl Tagged {
    /// A text as it stands, of whose tags one layer counts.
    pub(crate) fn as_given(text: Treebank, layer: Layer) -> Self {
        Self { text, disputed: Vec::new(), layer }
    }

    /// A text with the predictions of one tagger or more.
    pub(crate) fn by_taggers(text: &Treebank, taggings: &[(&TagSet, &[Vec<TagId>])]) -> Self {
        Self::by_vote(text, taggings.len(), |tagger, sentence, word| {
            let (tag_set, ids) = taggings[tagger];
            tag_set.columns(ids[sentence][word])
        })
    }

    /// Each word gets the columns of the first voter whose UPOS has the most votes. A blank UPOS
    /// is no vote. `opinion` takes a voter, a sentence and a word, all from 0.
    pub(crate) fn by_vote<'a>(
        text: &Treebank,
        voters: usize,
        opinion: impl Fn(usize, usize, usize) -> [&'a str; 3],
    ) -> Self {
        let mut disputed = vec![Vec::new(); text.sentences().len()];
        let mut text = text.clone();
        for (index, sentence) in text.sentences_mut().iter_mut().enumerate() {
            for (at, word) in sentence.words_mut().enumerate() {
                let opinions = (0..voters).map(|voter| opinion(voter, index, at));
                let votes = |&[upos, ..]: &[&str; 3]| {
                    opinions.clone().filter(|&[other, ..]| other == upos && upos != "_").count()
                };
                let winner = opinions.clone().rev().max_by_key(votes).expect("a voter");
                disputed[index]
                    .push(opinions.clone().any(|[other, ..]| other != winner[0] && other != "_"));
                word.set_tags(winner);
            }
        }
        Self { text, disputed, layer: Layer::Morphology }
    }

    /// Gives each word without a UPOS what it lacks of the tags that `other` has for it.
    pub(crate) fn fill_untagged_from(&mut self, other: &Self) {
        let pairs = self.text.all_words_mut().zip(other.text.all_words());
        for (word, theirs) in pairs.filter(|(word, _)| !word.has(Column::Upos)) {
            word.fill_tags(Column::TAGS.map(|column| theirs.column(column)));
        }
    }

    /// Each sentence's parses, from each member's parses of all sentences.
    pub(crate) fn member_parses(&self, by_member: Vec<Vec<Parse>>) -> Vec<MemberParses> {
        let mut by_member: Vec<_> = by_member.into_iter().map(Vec::into_iter).collect();
        let parses = |(index, sentence): (usize, &Sentence)| {
            let ballots = by_member.iter_mut().map(Iterator::next).collect::<Option<_>>()?;
            let keys = sentence.words().iter().enumerate().map(|(at, word)| WordKeys {
                is_disputed: self.disputed.get(index).is_some_and(|words| words[at]),
                ..WordKeys::new(self.layer.columns(word))
            });
            Some(MemberParses::new(keys, ballots))
        };
        self.text.sentences().iter().enumerate().map_while(parses).collect()
    }

    /// Every text behind the words' keys, once each.
    pub(crate) fn key_names(&self) -> Vec<String> {
        let mut names = crate::support::hash::IntMap::default();
        let words = self.text.sentences().iter().flat_map(Sentence::words);
        let columns = words.map(|word| self.layer.columns(word)).chain([ROOT_TAG]);
        let is_new = |name: &&str| names.insert(WordKeys::hash(name).into(), ()).is_none();
        columns.flat_map(WordKeys::texts).filter(is_new).map(str::to_owned).collect()
    }

    /// The text as CoNLL-U, with no trace of any tree that it came with.
    pub(crate) fn without_trees(&self) -> String {
        let mut text = self.text.clone();
        text.all_words_mut().for_each(|word| word.set_arc("_", "_"));
        text.to_string()
    }
}
