//! The poor tags of a language with no treebank: projected ones, or a simulation of them.

use std::collections::BTreeMap;

use crate::jackknife::tag_as_unseen;
use crate::score::Share;
use crate::support::error::Result;
use crate::support::random::{Seed, permutation};
use crate::tagger::{TaggedCorpus, Tagger};
use crate::treebank::{Sentence, Treebank};
use crate::word::{Form, Layer, Tag};

/// Tags by sentence.
pub(super) type Tagging = Vec<Vec<Tag>>;

/// What a tagger of this corpus's tags predicts.
pub(super) fn predict(corpus: &TaggedCorpus, tagger: &Tagger, text: &Treebank) -> Tagging {
    corpus.resolve(&tagger.tag(Form::of_treebank(text).iter().map(Vec::as_slice)))
}

/// The same, with no advantage on the sentences that the tagger learnt from.
pub(super) fn predict_as_unseen(
    corpus: &TaggedCorpus,
    tagger: &Tagger,
    text: &Treebank,
    seed: Seed,
) -> Tagging {
    corpus.resolve(&tag_as_unseen(corpus, tagger, &Form::of_treebank(text), seed))
}

/// How many tags of each sentence are right, of those that have gold.
pub(super) fn right_tags(predicted: &Tagging, gold: &Tagging) -> Vec<Share> {
    let count = |(predicted, gold): (&Vec<Tag>, &Vec<Tag>)| {
        predicted
            .iter()
            .zip(gold)
            .map(|(tag, gold)| (!gold.is_blank()).then(|| tag == gold))
            .collect()
    };
    predicted.iter().zip(gold).map(count).collect()
}

/// TnT, trained on so many different random sentences of a corpus.
pub(super) fn simulated_tagger(corpus: &TaggedCorpus, sentences: usize, seed: Seed) -> Tagger {
    let order = permutation(corpus.copies.len(), &mut seed.named("simulated").generator());
    corpus.train(order.into_iter().take(sentences).map(|group| corpus.copies.groups()[group][0]))
}

/// What a file of projected UPOS tags stands for.
pub(super) enum Proj {
    /// The file is text for TnT to learn from.
    Learnt(TaggedCorpus, Box<Tagger>, Seed),
    /// The file holds the test sentences, so it is the output of the user's own tagger.
    Given(BTreeMap<Vec<Box<str>>, Vec<Tag>>),
}

impl Proj {
    /// Reads the file's tags as `train` spells them. Fails if it has none, or is not in the
    /// language of `test`.
    pub(super) fn new(
        file: &Treebank,
        train: &Treebank,
        test: &Treebank,
        seed: Seed,
    ) -> Result<Self> {
        if file.sentences().is_empty() {
            return Err(crate::support::error::Error::Data(
                "the PROJ file has no sentences".into(),
            ));
        }
        file.require_language_of(test)?;
        let file = file.with_conjunctions_as_in(train);
        let corpus = TaggedCorpus::new(&file, Layer::Upos)?;
        let texts = corpus.positions.iter().map(|&at| text(&file.sentences()[at]));
        let given = Self::Given(texts.zip(corpus.resolve(&corpus.gold)).collect());
        if given.tag(test).is_some() {
            return Ok(given);
        }
        let tagger = corpus.train_on_all();
        Ok(Self::Learnt(corpus, Box::new(tagger), seed))
    }

    /// The PROJ tags of some text, unless they are given and one of its sentences is missing.
    pub(super) fn tag(&self, treebank: &Treebank) -> Option<Tagging> {
        match self {
            Self::Learnt(corpus, tagger, seed) => {
                Some(predict_as_unseen(corpus, tagger, treebank, *seed))
            }
            Self::Given(tags) => treebank
                .sentences()
                .iter()
                .map(|sentence| tags.get(&text(sentence)).cloned())
                .collect(),
        }
    }
}

fn text(sentence: &Sentence) -> Vec<Box<str>> {
    sentence.words().iter().map(|word| Form::new(word.form(), &mut Vec::new()).text).collect()
}
