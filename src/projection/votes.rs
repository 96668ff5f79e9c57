//! One source's votes on the target's tags.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::aligner::align;
use super::bitext::Bitext;
use super::pairing::Pairing;
use crate::support::error::{Error, Result};
use crate::treebank::Treebank;

/// Every word keeps a score for every tag, and tags travel as bytes.
const MOST_TAGS: usize = 256;
/// Weaker links cast no vote, which keeps the list short.
const WEAKEST_LINK: f32 = 0.01;

/// The tags that the sources use, in alphabetical order.
#[derive(Debug)]
pub(crate) struct TagNames(Vec<String>);

impl TagNames {
    pub(crate) fn collect<'a>(sources: impl Iterator<Item = &'a Treebank>) -> Result<Self> {
        let tags = sources.flat_map(Treebank::all_words).map(|word| word.upos());
        let mut names = BTreeSet::new();
        names.extend(tags.filter(|&tag| tag != "_"));
        if names.len() > MOST_TAGS {
            let cause = format!("the sources' UPOS has more than {MOST_TAGS} different values");
            return Err(Error::Data(cause));
        }
        Ok(Self(names.into_iter().map(str::to_owned).collect()))
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.0.binary_search_by(|known| known.as_str().cmp(name)).ok()
    }

    pub(super) fn name(&self, tag: usize) -> &str {
        &self.0[tag]
    }
}

/// One source word's vote for its own tag.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Vote {
    /// The target word, counted through the whole text.
    pub(crate) word: u32,
    pub(super) tag: u8,
    /// The probability of the link between the two.
    pub(crate) weight: f32,
}

/// All the votes of one source.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SourceVotes {
    pub(crate) votes: Vec<Vote>,
    /// The expected share of target words that have a link, in the sentences that the source has.
    pub(crate) coverage: f32,
}

impl SourceVotes {
    /// Aligns the words of the shared sentences, and has each link carry its source word's tag.
    pub(crate) fn project(
        target: &Treebank,
        source: &Treebank,
        pairing: &Pairing,
        names: &TagNames,
    ) -> Self {
        let sentences =
            |&[own, other]: &[usize; 2]| [&target.sentences[own], &source.sentences[other]];
        let pairs: Vec<_> = pairing.pairs.iter().map(sentences).collect();
        let bitext = Bitext::new(&pairs);
        let links = align(&bitext);

        let source_words = pairs.iter().flat_map(|[_, sentence]| sentence.words());
        let tags: Vec<_> = source_words.map(|word| names.find(word.upos())).collect();
        let mut starts = vec![0];
        for sentence in target.sentences() {
            starts.push(starts[starts.len() - 1] + sentence.words().len());
        }
        let mut votes = Vec::new();
        for (pair, &[sentence, _]) in bitext.pairs.iter().zip(&pairing.pairs) {
            pair.for_each_link(&links, |_, [word, source_word], weight| {
                if let Some(tag) = tags[source_word].filter(|_| weight >= WEAKEST_LINK) {
                    let word = starts[sentence] + word - pair.words[0].start;
                    votes.push(Vote { word: word as u32, tag: tag as u8, weight });
                }
            });
        }
        let linked: f64 = votes.iter().map(|vote| f64::from(vote.weight)).sum();
        Self { votes, coverage: (linked / bitext.sides[0].stems.len() as f64) as f32 }
    }

    /// Whether votes that came from elsewhere can be about so many words and these tags.
    pub(crate) fn fits(&self, words: usize, names: &TagNames) -> bool {
        self.votes
            .iter()
            .all(|vote| (vote.word as usize) < words && usize::from(vote.tag) < names.len())
    }
}
