//! Training a pipeline, in pieces that can run apart: each tagger, each of its folds, each member.

use std::collections::BTreeSet;

use super::members::chosen_members;
use super::model::Model;
use super::parsers::{Member, Parsers};
use super::settings::PipelineSettings;
use crate::ensemble::{MemberName, Tagged};
use crate::jackknife::Jackknifing;
use crate::learn::OnEpoch;
use crate::lemmatizer::Lemmatizer;
use crate::parser::{GoldTrees, Parse, Parser, ParserKind};
use crate::support::error::Result;
use crate::support::random::Seed;
use crate::tagger::{TaggedCorpus, TaggerKind};
use crate::tokenizer::Tokenizer;
use crate::treebank::{Column, Treebank};
use crate::word::{Form, Layer, TagId, TaggedWord, Typography};

/// The training data, and the taggers and members that will learn from it. Members go by position.
#[derive(Debug)]
pub(crate) struct PipelineTrainer {
    /// The most accurate first.
    pub(crate) taggers: Vec<Jackknifing>,
    /// Each member, and the position of its tagger.
    pub(crate) members: Vec<(ParserKind, usize)>,
    pub(crate) trees: GoldTrees,
    /// How the training data is used, in words for the user.
    pub(crate) notes: Vec<String>,
    /// Those of all training sentences, whatever they have of tags and trees.
    forms: Vec<Vec<Form>>,
    typography: Typography,
    delexicalized: bool,
    /// An effort's parsers are kept small. Named ones stay exactly as the studies measure them.
    quantises: bool,
    seed: Seed,
}

impl PipelineTrainer {
    /// Fails unless the treebank allows these settings, so that no training can fail.
    pub(crate) fn new(train: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        let chosen = chosen_members(settings)?;
        if !settings.delexicalized {
            // Some treebanks are published without their text, for reasons of copyright.
            let remedy =
                "there are no words to learn: add the text, or train a delexicalized parser";
            train.require(Column::Form, remedy)?;
        }
        let kinds = Vec::from_iter(BTreeSet::from_iter(chosen.iter().map(|&(_, tagger)| tagger)));
        let (taggers, mut notes) = plan_taggers(train, &kinds, settings)?;
        let trees = GoldTrees::new(train, settings.unlabelled, settings.main_layer())?;
        notes.extend_from_slice(&trees.notes);
        let position = |tagger| kinds.iter().take_while(|&&other| other != tagger).count();
        let known_forms = taggers[0].corpus.forms.iter().flatten().map(|form| &*form.text);
        Ok(Self {
            typography: Typography::new(known_forms),
            taggers,
            members: chosen.iter().map(|&(parser, tagger)| (parser, position(tagger))).collect(),
            trees,
            notes,
            forms: Form::of_treebank(train),
            delexicalized: settings.delexicalized,
            quantises: settings.choosing_effort().is_some(),
            seed: Seed::new(settings.seed),
        })
    }

    pub(crate) fn name(&self, member: usize) -> MemberName {
        let (kind, tagger) = self.members[member];
        MemberName { name: kind.to_string(), tagger: self.taggers[tagger].kind.to_string() }
    }

    /// Trains a member on all trees.
    pub(crate) fn train(&self, member: usize, on_epoch: OnEpoch) -> Parser {
        let data = self.trees.with_words(self.training_words(member));
        let mut parser = self.members[member].0.train(&data, self.seed, on_epoch);
        if self.quantises {
            parser.quantise();
        }
        parser
    }

    /// Parses some training sentences with a member that is trained on all the others.
    pub(crate) fn cross_parse(
        &self,
        member: usize,
        held_out: &[usize],
        on_epoch: OnEpoch,
    ) -> Vec<Parse> {
        let mut rest: Vec<_> = self.training_words(member).into_iter().map(Some).collect();
        let held_out: Vec<_> = held_out.iter().filter_map(|&at| rest[at].take()).collect();
        let data = self.trees.with_some_words(rest);
        self.members[member].0.train(&data, self.seed, on_epoch).parse(&held_out)
    }

    /// Trains a tokenizer on the training data, which is given again.
    pub(crate) fn train_tokenizer(&self, train: &Treebank) -> Tokenizer {
        Tokenizer::train(train, self.seed)
    }

    /// Trains a lemmatizer on the training data and its jackknifed tags, if it has lemmas.
    pub(crate) fn train_lemmatizer(&self, train: &Treebank) -> Option<Lemmatizer> {
        let tagged = self.jackknifed(train, &Vec::from_iter(0..self.forms.len()));
        Lemmatizer::train(train, &tagged.text, self.taggers[0].corpus.tag_set.layer, self.seed)
    }

    /// The model of every member's parser, in order, with a plain vote and no other stage yet.
    pub(crate) fn assemble(&self, parsers: impl IntoIterator<Item = Parser>) -> Model {
        let member = |(member, parser)| Member {
            name: self.name(member),
            tagger: self.members[member].1,
            parser,
        };
        let keys = self.forms.iter().filter_map(|forms| Form::key_of(forms));
        Model {
            tokenizer: Tokenizer::default(),
            taggers: self.taggers.iter().map(|jackknifing| jackknifing.tagger().clone()).collect(),
            lemmatizer: None,
            typography: self.typography.clone(),
            delexicalized: self.delexicalized,
            parsers: Parsers::new(
                parsers.into_iter().enumerate().map(member).collect(),
                &self.trees,
            ),
            training_sentences: Some(BTreeSet::from_iter(keys)),
        }
    }

    /// New text as a member sees it.
    pub(crate) fn new_words(&self, member: usize, text: &Treebank) -> Vec<Vec<TaggedWord>> {
        let (jackknifing, forms) =
            (self.tagger_of(member), Form::of_new_text(text, &self.typography));
        self.resolve(jackknifing, &forms, &jackknifing.tagger().tag(&forms))
    }

    /// Held-out text with the taggers' vote, and without its lemmas, which would score as predictions.
    pub(crate) fn tag(&self, text: &Treebank) -> Tagged {
        let forms = Form::of_new_text(text, &self.typography);
        let mut tagged = self.vote_on_tags(text, |jackknifing| jackknifing.tagger().tag(&forms));
        tagged.text.all_words_mut().for_each(|word| word.set(Column::Lemma, "_"));
        tagged
    }

    /// The training sentences at these positions, as `text`, with the vote of their jackknifed tags.
    pub(crate) fn jackknifed(&self, text: &Treebank, positions: &[usize]) -> Tagged {
        self.vote_on_tags(text, |jackknifing| {
            let all = jackknifing.tags(&self.forms);
            positions.iter().map(|&at| all[at].clone()).collect()
        })
    }

    fn vote_on_tags(
        &self,
        text: &Treebank,
        tag: impl Fn(&Jackknifing) -> Vec<Vec<TagId>>,
    ) -> Tagged {
        let ids: Vec<_> = self.taggers.iter().map(tag).collect();
        let tag_sets = self.taggers.iter().map(|jackknifing| &jackknifing.corpus.tag_set);
        Tagged::by_taggers(text, &Vec::from_iter(tag_sets.zip(ids.iter().map(Vec::as_slice))))
    }

    fn tagger_of(&self, member: usize) -> &Jackknifing {
        &self.taggers[self.members[member].1]
    }

    fn training_words(&self, member: usize) -> Vec<Vec<TaggedWord>> {
        let jackknifing = self.tagger_of(member);
        self.resolve(jackknifing, &self.forms, &jackknifing.tags(&self.forms))
    }

    fn resolve(
        &self,
        jackknifing: &Jackknifing,
        forms: &[Vec<Form>],
        ids: &[Vec<TagId>],
    ) -> Vec<Vec<TaggedWord>> {
        TaggedWord::sentences(forms, &jackknifing.corpus.resolve(ids), self.delexicalized)
    }
}

/// The jackknifing of each kind of tagger, and notes on what they learn from.
fn plan_taggers(
    train: &Treebank,
    kinds: &[TaggerKind],
    settings: &PipelineSettings,
) -> Result<(Vec<Jackknifing>, Vec<String>)> {
    let main_layer = settings.main_layer();
    let (mut taggers, mut notes, mut tags) =
        (Vec::new(), main_layer.training_notes(train)?, settings.tags);
    for &kind in kinds {
        // One full morphology is enough: a plainer view is quicker, and errs differently.
        let is_plainer = main_layer == Layer::Morphology && kind != kinds[0];
        let layer = if is_plainer { Layer::UposCase } else { main_layer };
        let corpus = TaggedCorpus::new(train, layer.available_in(train))?;
        tags = tags.fitted_to(corpus.copies.len());
        tags.check(corpus.copies.len())?;
        taggers.push(Jackknifing::new(kind, corpus, tags, Seed::new(settings.seed)));
    }
    if tags != settings.tags {
        let wanted = settings.tags;
        notes.push(format!(
            "There are too few sentences for {wanted}, so the training tags are {tags}."
        ));
    }
    Ok((taggers, notes))
}
