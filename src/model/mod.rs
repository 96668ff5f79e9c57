//! A trained pipeline: one tagger or more, one parser or more, and the weights of their votes.

mod file;
mod given_tags;

use std::collections::BTreeSet;

use given_tags::Completed;
use serde::{Deserialize, Serialize};

use crate::ensemble::{MemberName, Tagged, Verdict, Weigher, with_trees};
use crate::parser::{LabelSet, Parse, Parser};
use crate::tagger::Tagger;
use crate::token::{Form, Tag, TagSet, Token};
use crate::treebank::Treebank;
use crate::{Ballots, Error, Result, WeightSettings};

/// So many different words are never all known by chance.
const FEWEST_TELLING_FORMS: usize = 200;

/// Tags and parses text that is already split into words.
#[derive(Clone, Debug)]
pub struct Model(pub(crate) Pipeline);

/// What a model file holds. A change to anything in it needs a new version of its section.
#[derive(Clone, Debug)]
pub(crate) struct Pipeline {
    /// The best first.
    pub(crate) sources: Vec<Source>,
    pub(crate) delexicalized: bool,
    pub(crate) label_set: LabelSet,
    pub(crate) seats: Vec<Seat>,
    pub(crate) weigher: Weigher,
    /// The keys of the sentences that it learnt from. Format 2 did not store them.
    pub(crate) training_sentences: Option<BTreeSet<u64>>,
}

/// A tagger, and the tags that it knows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Source {
    pub(crate) tag_set: TagSet,
    pub(crate) tagger: Tagger,
}

/// A parser, and the position of the source whose tags it reads.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) name: MemberName,
    pub(crate) source: usize,
    pub(crate) parser: Parser,
}

/// How a model parses. By default it predicts the tags, and notes no confidences.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ParseOptions {
    /// Use the input's own tags, and predict only those that it lacks.
    pub keep_tags: bool,
    /// Note in MISC how likely each head is to be right, as `Confidence=0.987`.
    pub confidence: bool,
}

/// A tagged text, and each member's parses of it.
type Consultation = (Tagged, Vec<Vec<Parse>>);

impl Model {
    /// Opens a model file. `name` appears in messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        file::read(name, bytes).map(Self)
    }

    /// The model file, which is the same on every platform.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(&self.0)
    }

    /// The parsers in it.
    pub fn members(&self) -> Vec<MemberName> {
        self.0.seats.iter().map(|seat| seat.name.clone()).collect()
    }

    /// Predicts tags and trees from the forms alone.
    ///
    /// UPOS, XPOS, FEATS, HEAD, DEPREL and DEPS are replaced, by `_` where the model predicts
    /// nothing, and empty nodes go with DEPS. Everything else stays.
    pub fn parse(&self, input: &Treebank) -> Treebank {
        self.decide(self.consult(input), false)
    }

    /// Predicts trees from the forms and the input's own tags. Fails if it has none, or if
    /// they are of another tag set than the model's.
    pub fn parse_keeping_tags(&self, input: &Treebank) -> Result<Treebank> {
        self.parse_with(input, ParseOptions { keep_tags: true, ..ParseOptions::default() })
    }

    /// Parses as the options say. Only an ensemble with learned weights has confidences.
    pub fn parse_with(&self, input: &Treebank, options: ParseOptions) -> Result<Treebank> {
        self.0.weigher.require_confidences_if(options.confidence)?;
        Ok(self.decide(self.consult_with(input, options)?, options.confidence))
    }

    /// What each of the [`Self::members`] makes of a text, and last what the model does.
    pub fn parse_by_member(
        &self,
        input: &Treebank,
        options: ParseOptions,
    ) -> Result<Vec<Treebank>> {
        let (tagged, by_member) = self.consult_with(input, options)?;
        let write = |parses: &Vec<Parse>| {
            self.write(&tagged, &mut parses.iter().cloned().map(Verdict::from))
        };
        let mut treebanks: Vec<_> = by_member.iter().map(write).collect();
        treebanks.push(self.decide((tagged, by_member), options.confidence));
        Ok(treebanks)
    }

    /// This model with other weights for its members' votes, fitted on the ballots that its
    /// [`CrossParsing`](crate::CrossParsing) made. It elects the trees that [`Ballots::combine`] does.
    pub fn reweighed(mut self, ballots: &Ballots, settings: &WeightSettings) -> Result<Self> {
        let has_our_labels =
            self.0.label_set.names().eq(ballots.labels.names().take(self.0.label_set.len()));
        if ballots.members != self.members()
            || !has_our_labels
            || ballots.roots != self.0.weigher.roots()
        {
            return Err(Error::Data("the ballots are not from the training of this model".into()));
        }
        self.0.weigher = ballots.fit(settings)?;
        Ok(self)
    }

    /// For each sentence of a text, whether the model learnt from one with the same words.
    pub(crate) fn has_learnt(&self, text: &Treebank) -> Vec<bool> {
        if let Some(keys) = &self.0.training_sentences {
            return text.shared_with(keys);
        }
        // The tagger's lexicon has to tell: new text of any length has some unknown word.
        let (known, forms) = (self.0.sources[0].tagger.known_forms(), Form::of_treebank(text));
        let forms: BTreeSet<_> = forms.iter().flatten().map(|form| &*form.text).collect();
        vec![forms.len() >= FEWEST_TELLING_FORMS && forms.is_subset(&known); text.sentences().len()]
    }

    /// A note, if the model learnt from sentences of a text. `name` is that of its role.
    pub(crate) fn overlap_note(&self, text: &Treebank, name: &str) -> Option<String> {
        let learnt = self.has_learnt(text).into_iter().filter(|&is_learnt| is_learnt).count();
        let all = text.sentences().len();
        (learnt > 0).then(|| {
            format!("The model was trained on {learnt} of the {all} {name} sentences, which flatters the scores.")
        })
    }

    pub(crate) fn consult(&self, input: &Treebank) -> Consultation {
        let (forms, sources) = (Form::of_treebank(input), &self.0.sources);
        let tag = |source: &Source| source.tagger.tag(forms.iter().map(Vec::as_slice));
        let ids: Vec<_> = sources.iter().map(tag).collect();
        let taggings: Vec<_> =
            sources.iter().zip(&ids).map(|(source, ids)| (&source.tag_set, &ids[..])).collect();
        let tags = taggings.iter().map(|(tag_set, ids)| tag_set.resolve(ids));
        (Tagged::by_taggers(input, &taggings), self.parse_tagged(&forms, tags.collect()))
    }

    fn consult_with(&self, input: &Treebank, options: ParseOptions) -> Result<Consultation> {
        if !options.keep_tags {
            return Ok(self.consult(input));
        }
        let (forms, best) = (Form::of_treebank(input), &self.0.sources[0]);
        let Completed { written, read } = given_tags::complete(best, input, &forms)?;
        let read = read.as_ref().unwrap_or(&written);
        let tags = self.0.sources.iter().map(|source| Tag::of_treebank(read, source.tag_set.layer));
        let parses = self.parse_tagged(&forms, tags.collect());
        Ok((Tagged::as_given(written, best.tag_set.layer), parses))
    }

    fn parse_tagged(&self, forms: &[Vec<Form>], by_source: Vec<Vec<Vec<Tag>>>) -> Vec<Vec<Parse>> {
        let tokens = |tags: Vec<_>| Token::sentences(forms, &tags, self.0.delexicalized);
        let tokens: Vec<_> = by_source.into_iter().map(tokens).collect();
        self.0.seats.iter().map(|seat| seat.parser.parse(&tokens[seat.source])).collect()
    }

    fn decide(&self, (tagged, mut by_member): Consultation, confidence: bool) -> Treebank {
        if let [only] = &mut by_member[..] {
            return self.write(&tagged, &mut only.drain(..).map(Verdict::from));
        }
        let verdict = |poll| self.0.weigher.verdict(&poll).with_confidences_if(confidence);
        self.write(&tagged, &mut tagged.polls(by_member).into_iter().map(verdict))
    }

    fn write(&self, tagged: &Tagged, verdicts: &mut dyn Iterator<Item = Verdict>) -> Treebank {
        with_trees(tagged.text.sentences(), verdicts, &self.0.label_set)
    }
}

impl Pipeline {
    fn is_sound(&self) -> bool {
        let Self { sources, label_set, seats, weigher, .. } = self;
        let sound_source = |Source { tag_set, tagger }: &Source| {
            tag_set.is_sound() && tagger.is_sound(tag_set.len())
        };
        let sound_seat = |seat: &Seat| {
            seat.source < sources.len() && seat.parser.is_sound(label_set, weigher.roots())
        };
        sources.len().max(seats.len()) <= Weigher::MOST_MEMBERS
            && sources.iter().all(sound_source)
            && label_set.is_sound()
            && seats.iter().all(sound_seat)
            && weigher.is_sound(seats.len())
    }
}
