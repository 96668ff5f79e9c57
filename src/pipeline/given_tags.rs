//! Parsing on the input's own tags, which may be incomplete or not the model's.
//!
//! A parser that learnt from full tags takes a blank for a value, and errs. So the tagger predicts
//! whatever is missing, among the tags that agree with what is given.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::support::error::Result;
use crate::tagger::TrainedTagger;
use crate::treebank::{Column, Sentence, Treebank, Word};
use crate::word::{Form, Layer, TagId, is_universal};

/// The positions of the columns in a tag.
const UPOS: usize = 0;
const XPOS: usize = 1;
const FEATS: usize = 2;

/// A column is of another tag set if more than one of its values in this many is foreign.
const FOREIGN_SHARE: usize = 3;

/// A short sentence may have no features, or no XPOS. One in which the tagger finds them on this
/// many words has not been annotated with them.
const TELLING_WORDS: usize = 4;

/// A word's UPOS, XPOS and FEATS, where the parser can use them as they stand.
type Given<'a> = [Option<&'a str>; 3];

/// A text whose tags are complete.
pub(super) struct Completed {
    /// The input, with the predictions in its blanks.
    pub(super) written: Treebank,
    /// What parsers read, if that differs: predictions also replace tags that the model cannot use.
    pub(super) read: Option<Treebank>,
}

/// Fails if the input has no parts of speech, or those of another tag set.
pub(super) fn complete(
    tagger: &TrainedTagger,
    input: &Treebank,
    forms: &[Vec<Form>],
) -> Result<Completed> {
    input.require(input.tag_column(), "there are no tags to keep")?;
    let known = KnownTags::of(tagger);
    let is_usable = known.usable_columns(input)?;
    let given: Vec<_> = input.sentences().iter().map(|it| known.given(it, is_usable)).collect();
    let is_open = |&at: &usize| given[at].iter().flatten().any(Option::is_none);
    let open: Vec<_> = (0..given.len()).filter(is_open).collect();
    if open.is_empty() {
        return Ok(Completed { written: input.clone(), read: None });
    }
    let predicted =
        tagger.tagger.tag_within(open.iter().map(|&at| &forms[at][..]), |sentence, word, tag| {
            agrees(given[open[sentence]][word], known.tags[tag as usize])
        });

    let is_absent =
        [UPOS, XPOS, FEATS].map(|at| !is_usable[at] || !input.has_any(Column::TAGS[at]));
    let (mut written, mut read) = (input.clone(), input.clone());
    for (&at, predicted) in open.iter().zip(predicted) {
        let tags = known.fill(&given[at], &predicted, is_absent);
        read.sentences[at].words_mut().zip(&tags).for_each(|(word, &tags)| word.set_tags(tags));
        written.sentences[at].words_mut().zip(tags).for_each(|(word, tags)| word.fill_tags(tags));
    }
    Ok(Completed { written, read: Some(read) })
}

fn agrees(given: Given, tag: [&str; 3]) -> bool {
    given.iter().zip(tag).all(|(given, value)| given.is_none_or(|given| given == value))
}

/// The tags of a model's training data.
struct KnownTags<'a> {
    layer: Layer,
    tags: Vec<[&'a str; 3]>,
    /// By column, without the blank. Features count one by one.
    values: [BTreeSet<&'a str>; 3],
    /// UPOS, or XPOS in a model without UPOS.
    part_of_speech: usize,
}

impl<'a> KnownTags<'a> {
    fn of(TrainedTagger { tag_set, .. }: &'a TrainedTagger) -> Self {
        let tags: Vec<_> = (0..tag_set.len() as TagId).map(|id| tag_set.columns(id)).collect();
        let values = [UPOS, XPOS, FEATS].map(|at| {
            let values = tags.iter().flat_map(|tag| parts(at, tag[at]));
            BTreeSet::from_iter(values.filter(|&value| value != "_"))
        });
        let part_of_speech = if values[UPOS].is_empty() { XPOS } else { UPOS };
        Self { layer: tag_set.layer, tags, values, part_of_speech }
    }

    fn knows(&self, at: usize, value: &str) -> bool {
        parts(at, value).any(|part| self.values[at].contains(part))
    }

    /// Whether each column is in the model's tag set. Fails if the part of speech is not.
    fn usable_columns(&self, input: &'a Treebank) -> Result<[bool; 3]> {
        // A small treebank may lack some of UD's tags, which makes them no other tag set.
        let is_ud = self.values[UPOS].iter().any(|tag| is_universal(tag));
        let (mut annotated, mut foreign) = ([0; 3], <[Vec<_>; 3]>::default());
        for sentence in input.sentences() {
            for word in sentence.words() {
                let values = self.layer.columns(word).into_iter().enumerate();
                for (at, value) in values.filter(|&(_, value)| value != "_") {
                    annotated[at] += 1;
                    if !(self.knows(at, value) || at == UPOS && is_ud && is_universal(value)) {
                        foreign[at].push((sentence, word, value));
                    }
                }
            }
        }
        let is_usable =
            [UPOS, XPOS, FEATS].map(|at| foreign[at].len() * FOREIGN_SHARE <= annotated[at]);
        match &foreign[self.part_of_speech][..] {
            all @ &[(sentence, word, _), ..] if !is_usable[self.part_of_speech] => {
                Err(sentence
                    .error_at(word, self.name_foreign(all.iter().map(|&(.., value)| value))))
            }
            _ => Ok(is_usable),
        }
    }

    fn name_foreign(&self, values: impl Iterator<Item = &'a str>) -> String {
        let (at, theirs) = (self.part_of_speech, commonest(values));
        let kind = if theirs.iter().all(|tag| self.knows(at, &tag.to_uppercase())) {
            "the model's tags in lower case"
        } else if theirs.iter().all(|tag| self.knows(XPOS, tag)) {
            "the model's XPOS tags"
        } else {
            "another tag set"
        };
        format!(
            "{} holds {kind} ({}), but the model learnt tags such as {}: convert them, or let the \
             model predict the tags",
            Column::TAGS[at].name(),
            theirs.join(", "),
            commonest(self.tags.iter().map(|tag| tag[at])).join(", ")
        )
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

/// Up to three of the commonest values.
fn commonest<'a>(values: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts = BTreeMap::<_, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    let mut ranking = Vec::from_iter(counts);
    ranking.sort_by_key(|&(_, count)| Reverse(count));
    ranking.into_iter().take(3).map(|(value, _)| value).collect()
}
