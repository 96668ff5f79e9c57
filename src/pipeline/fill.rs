//! Parsing that keeps what the input has, and predicts only its blanks.
//!
//! The given tags constrain every tagger, and the given arcs every parser. An ensemble votes among
//! its members' arcs, so its tree has the given ones too.

use super::given_tags::PartialTags;
use super::model::{Model, Predictions};
use super::parsers::Member;
use crate::ensemble::Tagged;
use crate::parser::{GivenArcs, Parse};
use crate::support::error::Result;
use crate::treebank::{Column, Sentence, Treebank, Word};
use crate::word::{Form, Tag, TaggedWord};

/// UPOS, XPOS and FEATS, by sentence and word.
type Tagging<'a> = Vec<Vec<[&'a str; 3]>>;

impl Model {
    /// Fails if none of this model's trees could have a sentence's arcs.
    pub(super) fn given_arcs(&self, sentence: &Sentence) -> Result<GivenArcs> {
        GivenArcs::of(sentence, self.parsers.vote_weights.roots(), &self.parsers.labels)
    }

    /// Predictions for every word, which agree with the given values that the model knows.
    pub(super) fn predict_around(&self, input: &Treebank) -> Result<Predictions> {
        let arcs = input.sentences().iter().map(|sentence| self.given_arcs(sentence));
        let arcs = arcs.collect::<Result<Vec<_>>>()?;
        let forms = Form::of_new_text(input, &self.typography);

        let partial = PartialTags::new(&self.taggers[0], input);
        let best = partial.complete(&forms, |_, _, _| true);
        // The plainer taggers read only UPOS and Case, so they are told what the rest implies.
        let implied = with_begun_tags_completed(input, &best);
        let others = self.taggers[1..].iter().map(|tagger| PartialTags::new(tagger, &implied));
        let others = others.map(|partial| partial.complete(&forms, |_, _, _| true));
        let mut taggings = Vec::from_iter([best].into_iter().chain(others));

        let words = Vec::from_iter(taggings.iter().map(|tags| self.words(&forms, tags)));
        let mut by_member = if let [Member { parser, tagger: 0, .. }] = &self.parsers.members[..]
            && let Some(joint) = parser.as_joint()
        {
            let (parses, classes): (Vec<_>, Vec<_>) =
                joint.parse(&words[0], &arcs).into_iter().unzip();
            let tags = self.taggers[0].tag_set.tags();
            taggings[0] = partial.complete(&forms, |sentence, word, tag| {
                tags[tag as usize].class() == Some(classes[sentence][word + 1])
            });
            vec![parses]
        } else {
            self.parsers.parse_by_member(&Vec::from_iter(words.iter().map(Vec::as_slice)), &arcs)
        };
        by_member.iter_mut().for_each(|parses| self.adopt_labels(input, parses));

        let opinion =
            |tagger: usize, sentence: usize, word: usize| taggings[tagger][sentence][word];
        let mut tagged = Tagged::by_vote(input, taggings.len(), opinion);
        self.lemmatize(&mut tagged.text);
        Ok(Predictions { tagged, by_member })
    }

    fn words(&self, forms: &[Vec<Form>], tagging: &Tagging) -> Vec<Vec<TaggedWord>> {
        let tags = tagging.iter().map(|tags| tags.iter().copied().map(Tag::new).collect());
        TaggedWord::sentences(forms, &Vec::from_iter(tags), self.delexicalized)
    }

    /// Lets the vote see the given labels, so that a given subject counts against a second.
    fn adopt_labels(&self, input: &Treebank, parses: &mut [Parse]) {
        for (sentence, parse) in input.sentences().iter().zip(parses) {
            for (word, label) in sentence.words().iter().zip(&mut parse.labels[1..]) {
                *label = self.parsers.labels.find(word.deprel()).unwrap_or(*label);
            }
        }
    }
}

fn with_begun_tags_completed(input: &Treebank, tagging: &Tagging) -> Treebank {
    let mut text = input.clone();
    for (word, &tags) in text.all_words_mut().zip(tagging.iter().flatten()) {
        if Column::TAGS.into_iter().any(|column| word.has(column)) {
            word.set_tags(tags);
        }
    }
    text
}

/// `input`, with the values of `parsed` in its blanks. In a sentence that awaits approval, those
/// are marked as guesses.
pub(super) fn filled(input: &Treebank, parsed: &Treebank) -> Treebank {
    let mut filled = input.clone();
    for (sentence, parsed) in filled.sentences_mut().iter_mut().zip(parsed.sentences()) {
        let is_unapproved = sentence.is_unapproved();
        for (word, parsed) in sentence.words_mut().zip(parsed.words()) {
            let guessed = fill(word, parsed);
            if is_unapproved {
                word.mark_unchecked(&guessed);
            }
        }
    }
    filled
}

/// Returns the columns that it has filled.
fn fill(word: &mut Word, parsed: &Word) -> Vec<Column> {
    if !word.has(Column::Head) {
        word.set_confidence(parsed.misc_attributes().confidence().map(|share| share as f32));
    }
    // For a UPOS that it never saw the model read another, whose XPOS and FEATS would not fit.
    let tags_fit = word.upos() == parsed.upos() || [word.upos(), parsed.upos()].contains(&"_");
    // In UD the later parts of a word that was typed in several have no lemma.
    let has_lemma = word.deprel() != "goeswith";
    let wanted = [
        (Column::Lemma, has_lemma),
        (Column::Upos, true),
        (Column::Xpos, tags_fit),
        (Column::Feats, tags_fit),
        (Column::Head, true),
        (Column::Deprel, true),
    ];
    let is_filled = |(column, is_wanted)| {
        (is_wanted && !word.has(column) && parsed.has(column)).then_some(column)
    };
    let columns = Vec::from_iter(wanted.into_iter().filter_map(is_filled));
    columns.iter().for_each(|&column| word.set(column, parsed.column(column)));
    columns
}
