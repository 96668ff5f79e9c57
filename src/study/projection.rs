//! PROJ tags for a text, from its tagged translations (Agić et al. 2016).

use std::iter::repeat;

use serde::Deserialize;

use super::outcome::Outcome;
use super::projection_summary::{ProjectionSource, ProjectionSummary, rank_sentences};
use super::protocol::{Sealed, Study};
use crate::learn::OnEpoch;
use crate::projection::{Pairing, ParallelText, SourceVotes, TagNames, choose_tags};
use crate::score::tagging_accuracy;
use crate::support::error::{Error, Result};
use crate::tagger::TaggedCorpus;
use crate::treebank::Treebank;
use crate::word::Layer;

/// What a [`Projection`] keeps.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ProjectionSettings {
    /// Keep only so many sentences, those with the best coverage. The default keeps all.
    pub best: Option<usize>,
}

/// Aligns a target text with each tagged translation in a job of its own, and lets them vote.
#[derive(Debug)]
pub struct Projection {
    /// Without its tags, so that nothing can read them.
    target: Treebank,
    sources: Vec<(ParallelText, Pairing)>,
    tag_names: TagNames,
    best: usize,
    gold: Option<Treebank>,
    notes: Vec<String>,
}

impl Projection {
    /// Plans the projection. Fails if a source has no tags, or does not match the target.
    pub fn new(
        target: &ParallelText,
        sources: &[ParallelText],
        settings: &ProjectionSettings,
    ) -> Result<Self> {
        if sources.is_empty() || settings.best == Some(0) {
            let cause = "a projection needs at least one source, and must keep a sentence";
            return Err(Error::Setting(cause.into()));
        }
        let pair = |source: &ParallelText| {
            let remedy = "it has no tags to project: give a treebank to train its tagger on";
            Layer::Upos.require(&source.treebank, remedy)?;
            Ok((source.clone(), Pairing::new(target, source)?))
        };
        let mut sources = sources.iter().map(pair).collect::<Result<Vec<_>>>()?;
        let mut notes: Vec<_> =
            sources.iter().flat_map(|(_, pairing)| pairing.notes.clone()).collect();
        let treebanks = sources.iter_mut().map(|(source, _)| &mut source.treebank);
        notes.extend(Treebank::reconcile_conjunctions(treebanks));
        Ok(Self {
            target: target.treebank.with_upos(repeat("_")),
            tag_names: TagNames::collect(sources.iter().map(|(source, _)| &source.treebank))?,
            sources,
            best: settings.best.unwrap_or(usize::MAX),
            gold: None,
            notes,
        })
    }

    /// Also trains the PROJ tagger, TnT on the projected sentences, and scores it on `gold`.
    pub fn scored_on(mut self, gold: &Treebank) -> Result<Self> {
        if gold.sentences().is_empty() {
            return Err(Error::Data("there are no sentences to score the tagger on".into()));
        }
        Layer::Upos.require(gold, "there are no tags to score the tagger against")?;
        self.target.require_language_of(gold)?;
        self.notes.extend(gold.overlap_note("test", &self.target, "projected"));
        self.gold = Some(gold.clone());
        Ok(self)
    }

    fn source(&self, job: usize, votes: &SourceVotes) -> ProjectionSource {
        let (source, pairing) = &self.sources[job];
        ProjectionSource {
            name: source.name.clone(),
            sentences: pairing.pairs.len(),
            coverage: 100.0 * f64::from(votes.coverage),
        }
    }
}

impl Sealed for Projection {}

impl Study for Projection {
    type Summary = ProjectionSummary;

    fn jobs(&self) -> usize {
        self.sources.len()
    }

    fn run_with_progress(&self, job: usize, _: OnEpoch) -> Outcome {
        let (source, pairing) = &self.sources[job];
        Outcome::pack(
            job,
            &SourceVotes::project(&self.target, &source.treebank, pairing, &self.tag_names),
        )
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<ProjectionSummary> {
        let mut summary = ProjectionSummary { notes: self.notes.clone(), ..Default::default() };
        let mut sources = Vec::new();
        for (job, votes) in Outcome::unpack::<SourceVotes>(outcomes, self.jobs())? {
            if !votes.fits(self.target.word_count(), &self.tag_names) {
                return Err(Outcome::foreign(job));
            }
            summary.sources.push(self.source(job, &votes));
            sources.push(votes);
        }
        if sources.is_empty() {
            return Ok(summary);
        }
        let choices = choose_tags(&self.target, &sources, &self.tag_names);
        let mut ranking = rank_sentences(&self.target, &sources, &choices);
        ranking.truncate(self.best);
        let mut is_kept = vec![false; self.target.sentences().len()];
        ranking.iter().for_each(|&(position, _)| is_kept[position] = true);
        let tagged = self.target.with_upos(choices.iter().map(|choice| choice.tag)).sentences;
        let kept = tagged.into_iter().zip(is_kept).filter(|&(_, is_kept)| is_kept);
        summary.projected = kept.map(|(sentence, _)| sentence).collect();
        summary.sentences = ranking.into_iter().map(|(_, sentence)| sentence).collect();
        if let Some(gold) = &self.gold {
            let tagged = TaggedCorpus::new(&summary.projected, Layer::Upos)?.tag_anew(gold);
            summary.tagging_accuracy = Some(tagging_accuracy(gold, &tagged));
        }
        Ok(summary)
    }
}
