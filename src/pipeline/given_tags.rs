//! Parsing on the input's own tags, which may be incomplete or not the model's.
//!
//! A parser that learnt from full tags takes a blank for a value, and errs. So the tagger predicts
//! whatever is missing, among the tags that agree with what is given.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::tagger::TrainedTagger;
use crate::treebank::{Column, Sentence, Treebank, Word};
use crate::word::{Form, Layer, TagId};

/// The positions of the columns in a tag.
pub(super) const UPOS: usize = 0;
pub(super) const XPOS: usize = 1;
pub(super) const FEATS: usize = 2;

/// A short sentence may have no features, or no XPOS. One in which the tagger finds them on this
/// many words has not been annotated with them.
const TELLING_WORDS: usize = 4;

/// A word's UPOS, XPOS and FEATS, where the parser can use them as they stand.
type Given<'a> = [Option<&'a str>; 3];

/// What holds of UPOS, XPOS and FEATS in a whole text.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct GivenColumns {
    /// Whether the column is in the model's tag set.
    pub(super) is_usable: [bool; 3],
    /// Whether it is not, or is blank throughout.
    pub(super) is_absent: [bool; 3],
}

/// A text whose tags are complete.
pub(super) struct Completed {
    /// The input, with the predictions in its blanks.
    pub(super) written: Treebank,
    /// What parsers read, if that differs: predictions also replace tags that the model cannot use.
    pub(super) read: Option<Treebank>,
}

/// Completes some sentences of a text that has been judged whole.
pub(super) fn complete(
    tagger: &TrainedTagger,
    input: &Treebank,
    forms: &[Vec<Form>],
    GivenColumns { is_usable, is_absent }: GivenColumns,
) -> Completed {
    let known = KnownTags::of(tagger);
    let given: Vec<_> = input.sentences().iter().map(|it| known.given(it, is_usable)).collect();
    let is_open = |&at: &usize| given[at].iter().flatten().any(Option::is_none);
    let open: Vec<_> = (0..given.len()).filter(is_open).collect();
    if open.is_empty() {
        return Completed { written: input.clone(), read: None };
    }
    let predicted =
        tagger.tagger.tag_within(open.iter().map(|&at| &forms[at][..]), |sentence, word, tag| {
            agrees(given[open[sentence]][word], known.tags[tag as usize])
        });

    let (mut written, mut read) = (input.clone(), input.clone());
    for (&at, predicted) in open.iter().zip(predicted) {
        let tags = known.fill(&given[at], &predicted, is_absent);
        read.sentences[at].words_mut().zip(&tags).for_each(|(word, &tags)| word.set_tags(tags));
        written.sentences[at].words_mut().zip(tags).for_each(|(word, tags)| word.fill_tags(tags));
    }
    Completed { written, read: Some(read) }
}

/// The tags of a text in which any may be blank, as one tagger can use them. Each sentence is
/// judged alone, and a value that the tagger never saw counts as blank.
pub(super) struct PartialTags<'a> {
    tagger: &'a TrainedTagger,
    known: KnownTags<'a>,
    given: Vec<Vec<Given<'a>>>,
}

impl<'a> PartialTags<'a> {
    pub(super) fn new(tagger: &'a TrainedTagger, text: &'a Treebank) -> Self {
        let known = KnownTags::of(tagger);
        let given = text.sentences().iter().map(|sentence| known.partial(sentence)).collect();
        Self { tagger, known, given }
    }

    /// Each word's UPOS, XPOS and FEATS. Where no part of speech is given, the tagger keeps to the
    /// tags that `allows` for a sentence and a word.
    pub(super) fn complete(
        &self,
        forms: &[Vec<Form>],
        allows: impl Fn(usize, usize, TagId) -> bool,
    ) -> Vec<Vec<[&'a str; 3]>> {
        let Self { tagger, known, given } = self;
        let loosen = |words: &Vec<_>| Vec::from_iter(words.iter().map(|&it| known.loosened(it)));
        let sought = Vec::from_iter(given.iter().map(loosen));
        let predicted =
            tagger.tagger.tag_within(forms.iter().map(Vec::as_slice), |sentence, word, tag| {
                let sought = sought[sentence][word];
                agrees(sought, known.tags[tag as usize])
                    && (sought[known.part_of_speech].is_some() || allows(sentence, word, tag))
            });
        let complete = |sentence: usize, word: usize| {
            let tag = known.nearest(sought[sentence][word], predicted[sentence][word]);
            [UPOS, XPOS, FEATS].map(|at| given[sentence][word][at].unwrap_or(tag[at]))
        };
        let sentence = |at: usize| (0..given[at].len()).map(|word| complete(at, word)).collect();
        (0..given.len()).map(sentence).collect()
    }
}

fn agrees(given: Given, tag: [&str; 3]) -> bool {
    given.iter().zip(tag).all(|(given, value)| given.is_none_or(|given| given == value))
}

/// The tags of a model's training data.
pub(super) struct KnownTags<'a> {
    pub(super) layer: Layer,
    pub(super) tags: Vec<[&'a str; 3]>,
    /// By column, without the blank. Features count one by one.
    pub(super) values: &'a [BTreeSet<String>; 3],
    /// UPOS, or XPOS in a model without UPOS.
    pub(super) part_of_speech: usize,
}

impl<'a> KnownTags<'a> {
    pub(super) fn of(TrainedTagger { tag_set, .. }: &'a TrainedTagger) -> Self {
        let tags: Vec<_> = (0..tag_set.len() as TagId).map(|id| tag_set.columns(id)).collect();
        let values = tag_set.values();
        let part_of_speech = if values[UPOS].is_empty() { XPOS } else { UPOS };
        Self { layer: tag_set.layer, tags, values, part_of_speech }
    }

    pub(super) fn knows(&self, at: usize, value: &str) -> bool {
        parts(at, value).any(|part| self.values[at].contains(part))
    }

    fn given(&self, sentence: &'a Sentence, is_usable: [bool; 3]) -> Vec<Given<'a>> {
        let is_annotated = Column::TAGS.map(|column| sentence.has_any(column));
        let given = |word: &'a Word| {
            let values = self.layer.columns(word);
            [UPOS, XPOS, FEATS].map(|at| match values[at] {
                // Parsers must not read a column that the model never learnt.
                value if self.values[at].is_empty() => (value == "_").then_some(value),
                _ if !is_usable[at] => None,
                value if at == self.part_of_speech => self.knows(at, value).then_some(value),
                "_" => (is_annotated[at] && values[self.part_of_speech] != "_").then_some("_"),
                value => Some(value),
            })
        };
        sentence.words().iter().map(given).collect()
    }

    /// A blank XPOS or FEATS means that the word has none, if the sentence is tagged throughout, some
    /// other word has that column, and the part of speech was ever seen without it.
    fn partial(&self, sentence: &'a Sentence) -> Vec<Given<'a>> {
        let is_tagged = sentence.has_all(Column::TAGS[self.part_of_speech]);
        let is_finished = Column::TAGS.map(|column| is_tagged && sentence.has_any(column));
        let given = |word: &'a Word| {
            let (values, main) = (self.layer.columns(word), self.part_of_speech);
            let may_lack = |at| {
                self.tags.iter().any(|tag: &[_; 3]| (tag[main], tag[at]) == (values[main], "_"))
            };
            [UPOS, XPOS, FEATS].map(|at| match values[at] {
                _ if self.values[at].is_empty() => Some("_"),
                "_" => (is_finished[at] && may_lack(at)).then_some("_"),
                value => self.knows(at, value).then_some(value),
            })
        };
        sentence.words().iter().map(given).collect()
    }

    /// As much of what is given as some tag agrees with. FEATS gives way first, and then XPOS.
    fn loosened(&self, mut given: Given<'a>) -> Given<'a> {
        for at in [FEATS, XPOS] {
            if self.tags.iter().any(|&tag| agrees(given, tag)) {
                break;
            }
            given[at] = None;
        }
        given
    }

    /// One sentence's tags: those given, and predictions where the sentence lacks something.
    /// `is_absent` says of each column whether the whole input lacks it.
    fn fill(
        &self,
        given: &[Given<'a>],
        predicted: &[TagId],
        is_absent: [bool; 3],
    ) -> Vec<[&'a str; 3]> {
        let predicted = given.iter().zip(predicted).map(|(&given, &tag)| self.nearest(given, tag));
        let predicted: Vec<_> = predicted.collect();
        let is_lacking = [UPOS, XPOS, FEATS].map(|at| {
            is_absent[at] || predicted.iter().filter(|tag| tag[at] != "_").count() >= TELLING_WORDS
        });
        let fill = |(given, predicted): (&Given<'a>, [&'a str; 3])| {
            let is_untagged = given[self.part_of_speech].is_none();
            [UPOS, XPOS, FEATS].map(|at| {
                given[at].unwrap_or(if is_untagged || is_lacking[at] { predicted[at] } else { "_" })
            })
        };
        given.iter().zip(predicted).map(fill).collect()
    }

    /// The predicted tag if it agrees with what is given, or else the most similar one that does.
    fn nearest(&self, given: Given, predicted: TagId) -> [&'a str; 3] {
        let predicted = self.tags[predicted as usize];
        if agrees(given, predicted) || given.iter().all(Option::is_some) {
            return predicted;
        }
        let likeness = |tag: &[&str; 3]| {
            let agreeing =
                [UPOS, XPOS, FEATS].map(|at| given[at].is_none_or(|value| value == tag[at]));
            let is_shared =
                |feature: &&str| parts(FEATS, predicted[FEATS]).any(|it| it == *feature);
            (agreeing, parts(FEATS, tag[FEATS]).filter(is_shared).count())
        };
        // Tags are in order of first occurrence, so of equals the first tends to be the commonest.
        self.tags.iter().rev().copied().max_by_key(likeness).unwrap_or(predicted)
    }
}

/// The features of FEATS, or the whole of another column.
fn parts(at: usize, value: &str) -> impl Iterator<Item = &str> {
    value.split(move |letter| at == FEATS && letter == '|')
}
