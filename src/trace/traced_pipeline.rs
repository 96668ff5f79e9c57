//! The tagger and parser that are watched. They are trained once for any number of sentences.

use serde::{Deserialize, Serialize};

use super::{EXAMPLE_WORDS, check_length};
use crate::parser::{LabelSet, Parser, ParserName};
use crate::pipeline::{Model, Parsers, PipelineSettings};
use crate::support::error::{Error, Result};
use crate::support::heads::Roots;
use crate::tagger::{TaggedCorpus, Tagger, Tnt, TrainedTagger};
use crate::treebank::{Sentence, Splits, Treebank};
use crate::word::{Form, Layer, Tag, TagId, TagSet, TaggedWord};

const MOST_EXAMPLES: usize = 1_000;

/// TnT on UPOS and perhaps a parser, as `treefold train --paper` makes them.
#[derive(Serialize, Deserialize)]
pub struct TracedPipeline {
    pub(super) tag_set: TagSet,
    pub(super) tnt: Tnt,
    pub(super) parser: Option<(Parser, LabelSet, Roots)>,
}

/// What the traces of sentences need.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Prepared {
    /// The tagger and parser, packed for later requests. It is not a storage format.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "wasm", tsify(type = "Uint8Array"))]
    pub(super) trained: Vec<u8>,
    /// The words of the first 1,000 test sentences.
    examples: Vec<Vec<String>>,
    /// The gold head of each of their words, where a sentence has a whole tree.
    trees: Vec<Option<Vec<u32>>>,
    /// The position of one to start with: a short one, and one with an unknown word if there is any.
    suggested: usize,
    /// That sentence as it is written.
    suggested_text: String,
}

/// Trains TnT, and `parser` on ten-fold tags. The tagger alone needs no trees.
pub fn prepare(data: &Splits, parser: Option<ParserName>, seed: u64) -> Result<Prepared> {
    let traced = TracedPipeline::train(&data.train, parser, seed)?;
    let examples: Vec<_> = data.test.sentences().iter().take(MOST_EXAMPLES).map(words_of).collect();
    let knows = |word: &String| traced.tnt.knows(&Form::new(word, &mut Vec::new()));
    let unfitness =
        |&at: &usize| (examples[at].iter().all(knows), examples[at].len().abs_diff(EXAMPLE_WORDS));
    let suggested = (0..examples.len()).min_by_key(unfitness).unwrap_or(0);
    let tree = |sentence: &Sentence| Some(sentence.heads("an exercise").ok()?[1..].to_vec());
    Ok(Prepared {
        trees: data.test.sentences().iter().take(MOST_EXAMPLES).map(tree).collect(),
        trained: postcard::to_allocvec(&traced).expect("a pipeline is plain data"),
        suggested,
        suggested_text: data
            .test
            .sentences()
            .get(suggested)
            .map_or_else(String::new, Sentence::spelled_out),
        examples,
    })
}

pub(super) fn words_of(sentence: &Sentence) -> Vec<String> {
    sentence.words().iter().map(|word| word.form().to_owned()).collect()
}

pub(super) fn forms_of(words: &[String]) -> Result<Vec<Form>> {
    check_length(words.len())?;
    Ok(words.iter().map(|word| Form::new(word, &mut Vec::new())).collect())
}

pub(super) fn names_of(tag_set: &TagSet, ids: impl IntoIterator<Item = TagId>) -> Vec<String> {
    ids.into_iter().map(|id| tag_set.part_of_speech(id).to_owned()).collect()
}

pub(super) fn not_prepared(parser: ParserName) -> Error {
    Error::Setting(format!("this trace needs the {parser} parser: name it when preparing"))
}

impl TracedPipeline {
    fn train(train: &Treebank, parser: Option<ParserName>, seed: u64) -> Result<Self> {
        let (TrainedTagger { tag_set, tagger }, parser) = match parser {
            None => {
                let corpus = TaggedCorpus::new(train, Layer::Upos.available_in(train))?;
                (TrainedTagger { tagger: corpus.train_on_all(), tag_set: corpus.tag_set }, None)
            }
            Some(parser @ (ParserName::Greedy | ParserName::FirstOrder)) => {
                let settings =
                    PipelineSettings { parser, paper: true, seed, ..PipelineSettings::default() };
                let Model { mut taggers, parsers, .. } = Model::train(train, &settings)?;
                let Parsers { mut members, labels, vote_weights } = parsers;
                (taggers.remove(0), Some((members.remove(0).parser, labels, vote_weights.roots())))
            }
            Some(name) => {
                return Err(Error::Setting(format!(
                    "{name} has no trace: use greedy or first-order"
                )));
            }
        };
        let Tagger::Tnt(tnt) = tagger else { unreachable!("the paper's tagger is TnT") };
        Ok(Self { tag_set, tnt, parser })
    }

    pub fn unpack(trained: &[u8]) -> Result<Self> {
        postcard::from_bytes(trained)
            .map_err(|_| Error::Data("`trained` is not what this release prepared".into()))
    }

    /// Tags a sentence. Returns what the parser sees, and the tags' names.
    pub(super) fn read(&self, words: &[String]) -> Result<(Vec<Vec<TaggedWord>>, Vec<String>)> {
        let forms = forms_of(words)?;
        let ids = self.tnt.trace(&forms, &mut Vec::new());
        let tags = ids.iter().map(|&id| Tag::new(self.tag_set.columns(id))).collect();
        Ok((TaggedWord::sentences(&[forms], &[tags], false), names_of(&self.tag_set, ids)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::testing::{data, traced};
    use crate::trace::{arc_weights, transitions, viterbi};

    #[test]
    fn requests_that_cannot_be_met_say_why() {
        let (tagger, word) = (traced(None), ["word".to_owned()]);
        let refusals = [
            (viterbi(&tagger, &[]).err(), "the sentence has 0"),
            (viterbi(&tagger, &vec![word[0].clone(); 201]).err(), "from 1 to 200 words"),
            (transitions(&tagger, &word).err(), "needs the greedy parser"),
            (arc_weights(&tagger, &word).err(), "needs the first-order parser"),
            (prepare(&data(), Some(ParserName::Beam), 1).err(), "beam has no trace"),
            (TracedPipeline::unpack(b"").err(), "not what this release prepared"),
        ];
        for (error, cause) in refusals {
            assert!(error.unwrap().to_string().contains(cause), "{cause}");
        }
    }

    #[test]
    fn the_suggested_sentence_has_an_unknown_word() {
        let data = data();
        let Prepared { examples, suggested, .. } = prepare(&data, None, 1).unwrap();
        let known = data.train.map_words(crate::treebank::Word::form).concat();
        assert!(examples[suggested].iter().any(|word| !known.contains(&word.as_str())));
        assert_eq!(examples[suggested].len(), EXAMPLE_WORDS);
    }

    #[test]
    fn one_training_sentence_is_enough() {
        let mut data = data();
        data.train.sentences.truncate(1);
        let trained = prepare(&data, Some(ParserName::Greedy), 1).unwrap().trained;
        assert!(
            transitions(&TracedPipeline::unpack(&trained).unwrap(), &["word".to_owned()]).is_ok()
        );
    }
}
