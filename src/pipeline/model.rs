//! A trained pipeline, and how it is applied.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::fill::filled;
use super::given_tags::{self, Completed, GivenColumns};
use super::parsers::{Member, Parsers};
use super::tag_survey::TagSurvey;
use crate::ensemble::{Ballots, CombinedParse, MemberName, Tagged, WeightSettings, with_trees};
use crate::lemmatizer::Lemmatizer;
use crate::parser::{GivenArcs, Parse};
use crate::support::error::{Error, Result};
use crate::tagger::TrainedTagger;
use crate::tokenizer::{Splitter, TextLayout, Tokenizer};
use crate::treebank::{Column, Treebank};
use crate::word::{Form, Tag, TagId, TaggedWord, Typography};

/// So many different words are never all known by chance.
const FEWEST_TELLING_FORMS: usize = 200;

/// Splits text into sentences and words, and predicts their tags, lemmas and trees.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) tokenizer: Tokenizer,
    /// The most accurate first.
    pub(crate) taggers: Vec<TrainedTagger>,
    pub(crate) lemmatizer: Option<Lemmatizer>,
    /// That of the first tagger's known forms, so it is not stored.
    pub(super) typography: Typography,
    /// Whether the parsers see only tags.
    pub(super) delexicalized: bool,
    pub(crate) parsers: Parsers,
    /// The keys of the sentences that it learnt from. Format 2 did not store them.
    pub(super) training_sentences: Option<BTreeSet<u64>>,
}

/// How a model parses. By default it predicts the tags, and notes no confidences.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ParseOptions {
    /// Use the input's own tags and lemmas, and predict only those that it lacks.
    pub keep_tags: bool,
    /// Note in MISC how likely each head is to be right, as `Confidence=0.987`.
    pub confidence: bool,
    /// Keep all that the input has, heads and labels too, and predict only its blanks, to agree with
    /// the rest. A sentence whose heads fit no tree is an error.
    pub fill: bool,
}

/// A tagged text, and each member's parses of it.
pub(crate) struct Predictions {
    pub(crate) tagged: Tagged,
    pub(crate) by_member: Vec<Vec<Parse>>,
}

impl Model {
    /// The parsers in it.
    pub fn members(&self) -> Vec<MemberName> {
        self.parsers.members.iter().map(|member| member.name.clone()).collect()
    }

    /// Splits running text into sentences and words, and parses those.
    pub fn parse_text(&self, text: &str) -> Treebank {
        self.parse(&self.tokenize(text, TextLayout::Running))
    }

    /// Splits plain text into sentences and words, as the training data does, or by Unicode's rules
    /// if the model has no tokenizer.
    pub fn tokenize(&self, text: &str, layout: TextLayout) -> Treebank {
        let mut splitter = Splitter::new(layout);
        let settled = splitter.push(&self.tokenizer, text);
        settled.into_iter().chain(splitter.finish(&self.tokenizer)).collect()
    }

    /// Predicts tags, lemmas and trees from the forms alone.
    ///
    /// UPOS, XPOS, FEATS, HEAD, DEPREL and DEPS are replaced, by `_` where the model predicts
    /// nothing, and empty nodes go with DEPS. LEMMA is replaced if the model has a lemmatizer.
    /// Everything else stays.
    pub fn parse(&self, input: &Treebank) -> Treebank {
        self.combine(self.predict(input), false)
    }

    /// Predicts trees from the forms and the input's own tags. Fails if it has none, or if they
    /// are of another tag set than the model's.
    pub fn parse_keeping_tags(&self, input: &Treebank) -> Result<Treebank> {
        self.parse_with(input, ParseOptions { keep_tags: true, ..ParseOptions::default() })
    }

    /// Parses as the options say. Only an ensemble with learned weights has confidences.
    pub fn parse_with(&self, input: &Treebank, options: ParseOptions) -> Result<Treebank> {
        self.parsers.vote_weights.require_confidences_if(options.confidence)?;
        let parsed = self.combine(self.predict_with(input, options)?, options.confidence);
        Ok(if options.fill { filled(input, &parsed) } else { parsed })
    }

    /// What each of the [`Self::members`] makes of a text, and last what the model does.
    pub fn parse_by_member(
        &self,
        input: &Treebank,
        options: ParseOptions,
    ) -> Result<Vec<Treebank>> {
        let predictions = self.predict_with(input, options)?;
        let write = |parses: &Vec<Parse>| {
            self.write(&predictions.tagged, parses.iter().cloned().map(CombinedParse::from))
        };
        let mut treebanks: Vec<_> = predictions.by_member.iter().map(write).collect();
        treebanks.push(self.combine(predictions, options.confidence));
        if options.fill {
            treebanks.iter_mut().for_each(|parsed| *parsed = filled(input, parsed));
        }
        Ok(treebanks)
    }

    /// This model with other weights for its members' votes, fitted on the ballots that its
    /// [`CrossParsing`](crate::CrossParsing) made. It gives the trees that [`Ballots::combine`] does.
    pub fn reweighed(mut self, ballots: &Ballots, settings: &WeightSettings) -> Result<Self> {
        let Parsers { labels, vote_weights, .. } = &self.parsers;
        let is_ours = ballots.members == self.members()
            && ballots.roots == vote_weights.roots()
            && ballots.labels.names().take(labels.len()).eq(labels.names());
        if !is_ours {
            return Err(Error::Data("the ballots are not from the training of this model".into()));
        }
        self.parsers.vote_weights = ballots.fit(settings)?;
        Ok(self)
    }

    /// For each sentence of a text, whether the model learnt from one with the same words.
    pub(super) fn has_learnt(&self, text: &Treebank) -> Vec<bool> {
        if let Some(keys) = &self.training_sentences {
            return text.shared_with(keys);
        }
        // The tagger's lexicon has to tell: any long run of new sentences has some unknown word.
        let (known, forms) = (self.taggers[0].tagger.known_forms(), Form::of_treebank(text));
        let is_known =
            |sentence: &Vec<Form>| sentence.iter().all(|form| known.contains(&*form.text));
        let judge = |run: &[Vec<Form>]| {
            let distinct = BTreeSet::from_iter(run.iter().flatten().map(|form| form.id)).len();
            vec![is_known(&run[0]) && distinct >= FEWEST_TELLING_FORMS; run.len()]
        };
        forms.chunk_by(|one, next| is_known(one) == is_known(next)).flat_map(judge).collect()
    }

    pub(crate) fn predict(&self, input: &Treebank) -> Predictions {
        let forms = Form::of_new_text(input, &self.typography);
        let mut ids: Vec<_> = self.taggers.iter().map(|tagger| tagger.tag(&forms)).collect();
        let by_member = self.parse_jointly(&forms, &mut ids).unwrap_or_else(|| {
            let taggings = self.taggers.iter().zip(&ids);
            self.parse_tagged(&forms, taggings.map(|(tagger, ids)| tagger.tag_set.resolve(ids)))
        });
        let taggings: Vec<_> = self
            .taggers
            .iter()
            .zip(&ids)
            .map(|(tagger, ids)| (&tagger.tag_set, &ids[..]))
            .collect();
        let mut tagged = Tagged::by_taggers(input, &taggings);
        self.lemmatize(&mut tagged.text);
        Predictions { by_member, tagged }
    }

    /// If the only parser also tags: its parses. Where it gives a word another UPOS, the tagger tags
    /// that sentence again, so that XPOS and FEATS agree with it.
    fn parse_jointly(
        &self,
        forms: &[Vec<Form>],
        ids: &mut [Vec<Vec<TagId>>],
    ) -> Option<Vec<Vec<Parse>>> {
        let [Member { parser, tagger, .. }] = &self.parsers.members[..] else { return None };
        let (joint, ids) = (parser.as_joint()?, &mut ids[*tagger]);
        let TrainedTagger { tag_set, tagger } = &self.taggers[*tagger];
        let words = TaggedWord::sentences(forms, &tag_set.resolve(ids), self.delexicalized);
        let (parses, classes): (Vec<_>, Vec<_>) =
            joint.parse(&words, &GivenArcs::none(words.len())).into_iter().unzip();

        let is_corrected = |&at: &usize| {
            words[at].iter().zip(&classes[at]).skip(1).any(|(word, &class)| word.class != class)
        };
        let (corrected, tags) =
            (Vec::from_iter((0..forms.len()).filter(is_corrected)), tag_set.tags());
        let retagged =
            tagger.tag_within(corrected.iter().map(|&at| &forms[at][..]), |sentence, word, tag| {
                tags[tag as usize].class() == Some(classes[corrected[sentence]][word + 1])
            });
        corrected.iter().zip(retagged).for_each(|(&at, tags)| ids[at] = tags);
        Some(vec![parses])
    }

    fn predict_with(&self, input: &Treebank, options: ParseOptions) -> Result<Predictions> {
        let judge = || TagSurvey::judge(&self.taggers[0], input);
        match options.keep_tags.then(judge).transpose()? {
            _ if options.fill => self.predict_around(input),
            Some(columns) => Ok(self.predict_keeping_tags(input, columns)),
            None => Ok(self.predict(input)),
        }
    }

    pub(super) fn predict_keeping_tags(
        &self,
        input: &Treebank,
        given: GivenColumns,
    ) -> Predictions {
        let (forms, best) = (Form::of_new_text(input, &self.typography), &self.taggers[0]);
        let Completed { mut written, read } = given_tags::complete(best, input, &forms, given);
        let read = read.as_ref().unwrap_or(&written);
        let tags = self.taggers.iter().map(|tagger| Tag::of_treebank(read, tagger.tag_set.layer));
        let by_member = self.parse_tagged(&forms, tags);
        if let Some(lemmatizer) = &self.lemmatizer {
            // A blank among other lemmas is the annotator's choice, as in a word typed in two parts.
            let sentences = written.sentences_mut().iter_mut();
            let blank = sentences.filter(|sentence| !sentence.has_any(Column::Lemma));
            lemmatizer.lemmatize(blank, &self.typography);
        }
        Predictions { by_member, tagged: Tagged::as_given(written, best.tag_set.layer) }
    }

    /// Replaces the lemmas of a tagged text, if the model has a lemmatizer.
    pub(crate) fn lemmatize(&self, text: &mut Treebank) {
        if let Some(lemmatizer) = &self.lemmatizer {
            lemmatizer.lemmatize(text.sentences_mut(), &self.typography);
        }
    }

    fn parse_tagged(
        &self,
        forms: &[Vec<Form>],
        by_tagger: impl Iterator<Item = Vec<Vec<Tag>>>,
    ) -> Vec<Vec<Parse>> {
        let by_tagger: Vec<_> =
            by_tagger.map(|tags| TaggedWord::sentences(forms, &tags, self.delexicalized)).collect();
        let by_tagger = Vec::from_iter(by_tagger.iter().map(Vec::as_slice));
        self.parsers.parse_by_member(&by_tagger, &GivenArcs::none(forms.len()))
    }

    pub(super) fn combine(
        &self,
        Predictions { tagged, mut by_member }: Predictions,
        confidence: bool,
    ) -> Treebank {
        if let [only] = &mut by_member[..] {
            return self.write(&tagged, only.drain(..).map(CombinedParse::from));
        }
        let combine =
            |parses| self.parsers.vote_weights.combine(&parses).with_confidences_if(confidence);
        self.write(&tagged, tagged.member_parses(by_member).into_iter().map(combine))
    }

    fn write(&self, tagged: &Tagged, trees: impl Iterator<Item = CombinedParse>) -> Treebank {
        with_trees(tagged.text.sentences(), trees, &self.parsers.labels)
    }
}
