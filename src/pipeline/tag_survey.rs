//! Whether the tags of a text are ones that a model can parse on. That is judged of the whole text,
//! from counts that can be gathered a batch at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::given_tags::{FEATS, GivenColumns, KnownTags, UPOS, XPOS};
use crate::support::error::Result;
use crate::tagger::TrainedTagger;
use crate::treebank::{Column, Sentence, Treebank};
use crate::word::is_universal;

/// A column is of another tag set if more than one of its values in this many is foreign.
const FOREIGN_SHARE: u64 = 3;

/// No tag set is larger, so further values are not counted one by one.
const MOST_NAMED: usize = 10_000;

/// The arrays are by UPOS, XPOS and FEATS.
#[derive(Default)]
pub(super) struct TagSurvey {
    first_sentence: Option<Sentence>,
    has_any: [bool; 3],
    /// The number of words with a value on the model's layer.
    annotated: [u64; 3],
    /// The number of those whose value the model does not know.
    foreign: [u64; 3],
    /// The first foreign part of speech: its sentence, and its place there.
    first_foreign: Option<(Sentence, usize)>,
    foreign_parts_of_speech: BTreeMap<String, u64>,
}

impl TagSurvey {
    /// The verdict on a text that is there whole.
    pub(super) fn judge(tagger: &TrainedTagger, text: &Treebank) -> Result<GivenColumns> {
        let mut survey = Self::default();
        survey.add(tagger, text);
        survey.verdict(tagger)
    }

    pub(super) fn add(&mut self, tagger: &TrainedTagger, text: &Treebank) {
        let known = KnownTags::of(tagger);
        // A small treebank may lack some of UD's tags, which makes them no other tag set.
        let is_ud = known.values[UPOS].iter().any(|tag| is_universal(tag));
        for (has_any, column) in self.has_any.iter_mut().zip(Column::TAGS) {
            *has_any = *has_any || text.has_any(column);
        }
        for sentence in text.sentences() {
            self.first_sentence.get_or_insert_with(|| sentence.clone());
            for (place, word) in sentence.words().iter().enumerate() {
                let values = known.layer.columns(word).into_iter().enumerate();
                for (at, value) in values.filter(|&(_, value)| value != "_") {
                    let is_known =
                        known.knows(at, value) || at == UPOS && is_ud && is_universal(value);
                    self.annotated[at] += 1;
                    self.foreign[at] += u64::from(!is_known);
                    if !is_known && at == known.part_of_speech {
                        self.first_foreign.get_or_insert_with(|| (sentence.clone(), place));
                        self.count_foreign(value);
                    }
                }
            }
        }
    }

    fn count_foreign(&mut self, value: &str) {
        let counts = &mut self.foreign_parts_of_speech;
        if let Some(count) = counts.get_mut(value) {
            *count += 1;
        } else if counts.len() < MOST_NAMED {
            counts.insert(value.into(), 1);
        }
    }

    /// Fails if the text has no parts of speech, or those of another tag set.
    pub(super) fn verdict(&self, tagger: &TrainedTagger) -> Result<GivenColumns> {
        if let Some(first) = &self.first_sentence
            && !self.has_any[UPOS]
            && !self.has_any[XPOS]
        {
            let cause = "UPOS is blank on every word, so there are no tags to keep";
            return Err(first.error_at(&first.words()[0], cause.into()));
        }
        let known = KnownTags::of(tagger);
        let is_usable =
            [UPOS, XPOS, FEATS].map(|at| self.foreign[at] * FOREIGN_SHARE <= self.annotated[at]);
        if let Some((sentence, place)) = &self.first_foreign
            && !is_usable[known.part_of_speech]
        {
            return Err(sentence.error_at(&sentence.words()[*place], self.name_foreign(&known)));
        }
        let is_absent = [UPOS, XPOS, FEATS].map(|at| !is_usable[at] || !self.has_any[at]);
        Ok(GivenColumns { is_usable, is_absent })
    }

    fn name_foreign(&self, known: &KnownTags) -> String {
        let at = known.part_of_speech;
        let theirs = commonest(&self.foreign_parts_of_speech);
        let kind = if theirs.iter().all(|tag| known.knows(at, &tag.to_uppercase())) {
            "the model's tags in lower case"
        } else if theirs.iter().all(|tag| known.knows(XPOS, tag)) {
            "the model's XPOS tags"
        } else {
            "another tag set"
        };
        let mut ours = BTreeMap::new();
        known.tags.iter().for_each(|tag| *ours.entry(tag[at].into()).or_default() += 1);
        format!(
            "{} holds {kind} ({}), but the model learnt tags such as {}: convert them, or let the \
             model predict the tags",
            Column::TAGS[at].name(),
            theirs.join(", "),
            commonest(&ours).join(", ")
        )
    }
}

/// Up to three of the commonest values.
fn commonest(counts: &BTreeMap<String, u64>) -> Vec<&str> {
    let mut ranking = Vec::from_iter(counts);
    ranking.sort_by_key(|&(_, count)| Reverse(count));
    ranking.into_iter().take(3).map(|(value, _)| value.as_str()).collect()
}
