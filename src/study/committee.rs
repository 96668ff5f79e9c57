//! A pipeline's taggers and parsers before they are trained: what its studies share.

use super::{PipelineSettings, TaggerName};
use crate::ensemble::{self, MemberName, Tagged};
use crate::jackknife::SharedTagging;
use crate::parser::{GoldTrees, Member, Parse, Parser};
use crate::random::Seed;
use crate::tagger::{TaggedCorpus, TaggerKind};
use crate::token::{Form, Layer, TagId, Token};
use crate::treebank::Column;
use crate::{Error, ParserName, Result, Treebank};

#[derive(Debug)]
pub(super) struct Committee {
    /// The best first.
    pub(super) sources: Vec<SharedTagging>,
    /// Each member, and the position of its source.
    pub(super) seats: Vec<(Member, usize)>,
    pub(super) trees: GoldTrees,
    pub(super) delexicalized: bool,
    /// How the training data is used, in words for the user.
    pub(super) notes: Vec<String>,
    /// Those of all training sentences, whatever they have of tags and trees.
    forms: Vec<Vec<Form>>,
    seed: Seed,
}

impl Committee {
    /// Fails unless the treebank allows these settings, so that no job can fail.
    pub(super) fn new(train: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        let chosen = chosen_seats(settings)?;
        if !settings.delexicalized {
            // Some treebanks are published without their text, for reasons of copyright.
            let remedy =
                "there are no words to learn: add the text, or train a delexicalized parser";
            train.require(Column::Form, remedy)?;
        }
        let kinds = [TaggerKind::Perceptron, TaggerKind::PerceptronReversed, TaggerKind::Tnt];
        let kinds: Vec<_> =
            kinds.into_iter().filter(|kind| chosen.iter().any(|(_, used)| used == kind)).collect();
        let seed = Seed::new(settings.seed);
        let main_layer = if settings.paper { Layer::Upos } else { settings.layer };
        let mut notes = main_layer.training_notes(train)?;
        let mut tags = settings.tags;
        let source = |&kind: &TaggerKind| {
            // One full morphology is enough: a plainer view is quicker, and errs differently.
            let is_plainer = main_layer == Layer::Morphology && kind != kinds[0];
            let layer = if is_plainer { Layer::UposCase } else { main_layer };
            let corpus = TaggedCorpus::new(train, layer.available_in(train))?;
            if settings.tags == PipelineSettings::default().tags {
                tags = tags.fitted_to(corpus.copies.len());
            }
            tags.check(corpus.copies.len())?;
            Ok(SharedTagging::new(kind, corpus, tags, seed))
        };
        let sources = kinds.iter().map(source).collect::<Result<_>>()?;
        if tags != settings.tags {
            let wanted = settings.tags;
            notes.push(format!(
                "There are too few sentences for {wanted}, so the training tags are {tags}."
            ));
        }
        let trees = GoldTrees::new(train, settings.unlabelled)?;
        notes.extend_from_slice(&trees.notes);
        let seat = |&(member, kind): &(Member, TaggerKind)| {
            (member, kinds.iter().take_while(|&&other| other != kind).count())
        };
        Ok(Self {
            sources,
            seats: chosen.iter().map(seat).collect(),
            trees,
            delexicalized: settings.delexicalized,
            notes,
            forms: Form::of_treebank(train),
            seed,
        })
    }

    pub(super) fn name(&self, seat: usize) -> MemberName {
        let (member, source) = self.seats[seat];
        MemberName { name: member.to_string(), tagger: self.sources[source].kind.to_string() }
    }

    /// Trains a member on all trees.
    pub(super) fn train(&self, seat: usize) -> Parser {
        self.seats[seat].0.train(&self.trees.with_tokens(self.training_tokens(seat)), self.seed)
    }

    /// Parses some training sentences with a member that is trained on all the others.
    pub(super) fn cross_parse(&self, seat: usize, held_out: &[usize]) -> Vec<Parse> {
        let mut rest: Vec<_> = self.training_tokens(seat).into_iter().map(Some).collect();
        let tokens: Vec<_> = held_out.iter().filter_map(|&at| rest[at].take()).collect();
        self.seats[seat].0.train(&self.trees.with_some_tokens(rest), self.seed).parse(&tokens)
    }

    /// The training sentences at these positions, as `text`, with their jackknifed tags.
    pub(super) fn jackknifed(&self, text: &Treebank, positions: &[usize]) -> Tagged {
        self.tagged(text, &|source| {
            let all = source.jackknifed(&self.forms);
            positions.iter().map(|&at| all[at].clone()).collect()
        })
    }

    /// New text as a member sees it.
    pub(super) fn tokens(&self, seat: usize, forms: &[Vec<Form>]) -> Vec<Vec<Token>> {
        let source = &self.sources[self.seats[seat].1];
        self.resolve(source, forms, &source.tagger().tag(forms.iter().map(Vec::as_slice)))
    }

    /// A text with the tags that each source gives it.
    pub(super) fn tagged(
        &self,
        text: &Treebank,
        tag: &dyn Fn(&SharedTagging) -> Vec<Vec<TagId>>,
    ) -> Tagged {
        let ids: Vec<_> = self.sources.iter().map(tag).collect();
        let taggings =
            self.sources.iter().zip(&ids).map(|(source, ids)| (&source.corpus.tag_set, &ids[..]));
        Tagged::by_taggers(text, &taggings.collect::<Vec<_>>())
    }

    fn training_tokens(&self, seat: usize) -> Vec<Vec<Token>> {
        let source = &self.sources[self.seats[seat].1];
        self.resolve(source, &self.forms, &source.jackknifed(&self.forms))
    }

    fn resolve(
        &self,
        source: &SharedTagging,
        forms: &[Vec<Form>],
        ids: &[Vec<TagId>],
    ) -> Vec<Vec<Token>> {
        Token::sentences(forms, &source.corpus.resolve(ids), self.delexicalized)
    }
}

fn chosen_seats(settings: &PipelineSettings) -> Result<Vec<(Member, TaggerKind)>> {
    let PipelineSettings { parser, members, .. } = settings;
    if !members.is_empty() && *parser != ParserName::Ensemble
        || members.contains(&ParserName::Ensemble)
    {
        return Err(Error::Setting(
            "only the ensemble has members, and they are single parsers".into(),
        ));
    }
    let is_wanted = |Member(algorithm, _)| {
        members.is_empty() || members.iter().any(|name| name.algorithm() == Some(algorithm))
    };
    let tagger = |preferred| match settings.tagger {
        _ if settings.paper => TaggerKind::Tnt,
        TaggerName::Tnt => TaggerKind::Tnt,
        TaggerName::Perceptron => TaggerKind::Perceptron,
        TaggerName::All => preferred,
    };
    let seats = ensemble::seats(*parser).into_iter().filter(|&(member, _)| is_wanted(member));
    Ok(seats.map(|(member, preferred)| (member, tagger(preferred))).collect())
}
