//! A pipeline's taggers and parsers before they are trained: what its studies share.

use std::ops::Range;

use super::{PipelineSettings, TaggerName};
use crate::ensemble::{self, MemberName, Tagged};
use crate::jackknife::SharedTagging;
use crate::parser::{GoldTrees, Member, Parse, Parser, TrainingSet};
use crate::random::Seed;
use crate::tagger::{TaggedCorpus, TaggerKind};
use crate::token::{Form, Layer, TagId, Token};
use crate::{Error, ParserName, Result, Sentence, Treebank};

#[derive(Debug)]
pub(super) struct Committee {
    /// The best first.
    pub(super) sources: Vec<SharedTagging>,
    /// Each member, and the position of its source.
    pub(super) seats: Vec<(Member, usize)>,
    pub(super) trees: GoldTrees,
    pub(super) delexicalized: bool,
    seed: Seed,
}

impl Committee {
    /// Fails unless the treebank allows these settings, so that no job can fail.
    pub(super) fn new(train: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        let chosen = chosen_seats(settings)?;
        if !settings.delexicalized {
            require_forms(train)?;
        }
        let kinds = [TaggerKind::Perceptron, TaggerKind::PerceptronReversed, TaggerKind::Tnt];
        let kinds: Vec<_> =
            kinds.into_iter().filter(|kind| chosen.iter().any(|(_, used)| used == kind)).collect();
        let seed = Seed::new(settings.seed);
        let source = |&kind: &TaggerKind| {
            let layer = match settings.layer {
                _ if settings.paper => Layer::Upos,
                // One full morphology is enough: a plainer view is quicker, and errs differently.
                Layer::Morphology if kind != kinds[0] => Layer::UposCase,
                layer => layer,
            };
            let corpus = TaggedCorpus::new(train, layer)?;
            settings.tags.check(corpus.len())?;
            Ok(SharedTagging::new(kind, corpus, settings.tags, seed))
        };
        let seat = |&(member, kind): &(Member, TaggerKind)| {
            (member, kinds.iter().take_while(|&&other| other != kind).count())
        };
        Ok(Self {
            sources: kinds.iter().map(source).collect::<Result<_>>()?,
            seats: chosen.iter().map(seat).collect(),
            trees: GoldTrees::new(train, settings.unlabelled)?,
            delexicalized: settings.delexicalized,
            seed,
        })
    }

    pub(super) fn name(&self, seat: usize) -> MemberName {
        let (member, source) = self.seats[seat];
        MemberName { name: member.to_string(), tagger: self.sources[source].kind.to_string() }
    }

    /// Trains a member on all sentences.
    pub(super) fn train(&self, seat: usize) -> Parser {
        self.seats[seat].0.train(&self.training_set(seat), self.seed)
    }

    /// Parses some training sentences with a member that is trained on all the others.
    pub(super) fn cross_parse(&self, seat: usize, held_out: Range<usize>) -> Vec<Parse> {
        let mut data = self.training_set(seat);
        let tokens = data.hold_out(held_out);
        self.seats[seat].0.train(&data, self.seed).parse(&tokens)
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

    fn training_set(&self, seat: usize) -> TrainingSet {
        let source = &self.sources[self.seats[seat].1];
        self.trees.with_tokens(self.resolve(source, &source.corpus.forms, &source.jackknifed()))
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

/// Some treebanks are published without their text, for reasons of copyright.
fn require_forms(train: &Treebank) -> Result<()> {
    let blank = train.sentences().iter().flat_map(Sentence::words).all(|word| word.form() == "_");
    train.sentences().first().filter(|_| blank).map_or(Ok(()), |first| {
        let cause = "FORM is blank on every word, so there are no words to learn: \
                     add the text, or train a delexicalized parser";
        Err(first.error_at(&first.words()[0], cause.to_owned()))
    })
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
