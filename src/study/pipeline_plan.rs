//! The jobs of the studies that train a pipeline, in two phases: taggers, and then the rest.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use crate::ensemble::{GoldExample, Tagged};
use crate::learn::OnEpoch;
use crate::parser::{LabelSet, Parse, Parser, ParserKind};
use crate::pipeline::{Model, PipelineSettings, PipelineTrainer};
use crate::support::error::Result;
use crate::treebank::Treebank;

#[derive(Clone, Copy, Debug)]
enum Job {
    /// Trains a tagger on all sentences.
    TrainTagger {
        tagger: usize,
    },
    /// Tags one fold of jackknifing.
    Jackknife {
        tagger: usize,
        fold: usize,
    },
    /// Parses one fold of cross-parsing.
    CrossParse {
        member: usize,
        fold: usize,
    },
    /// Trains a member on all trees, and parses the new texts.
    TrainMember {
        member: usize,
    },
    TrainTokenizer,
    TrainLemmatizer,
}

/// What a study wants of the members that are trained on all trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Nothing,
    Parses,
    ParsesAndParsers,
}

/// What a member that is trained on all trees gives.
#[derive(Serialize, Deserialize)]
pub(super) struct TrainedMember {
    pub(super) parser: Option<Parser>,
    /// By new text, and then by sentence.
    pub(super) parses: Vec<Vec<Parse>>,
}

#[derive(Debug)]
pub(super) struct PipelinePlan {
    pub(super) trainer: PipelineTrainer,
    /// The new texts, such as dev and test data.
    pub(super) texts: Vec<Treebank>,
    /// The sentences of the folds of cross-parsing, one fold after another.
    pub(super) cross_parsed: Treebank,
    /// Their positions in the training data, by fold.
    pub(super) folds: Vec<Vec<usize>>,
    /// The training data, if a tokenizer or a lemmatizer will learn from it.
    train: Treebank,
    wanted: Wanted,
    jobs: Vec<Job>,
}

impl PipelinePlan {
    pub(super) fn new(
        trainer: PipelineTrainer,
        train: &Treebank,
        folds: Vec<Vec<usize>>,
        texts: Vec<Treebank>,
        wanted: Wanted,
    ) -> Self {
        let members = 0..trainer.members.len();
        let mut jobs =
            Vec::from_iter((0..trainer.taggers.len()).map(|tagger| Job::TrainTagger { tagger }));
        for (tagger, jackknifing) in trainer.taggers.iter().enumerate() {
            jobs.extend((0..jackknifing.fold_count()).map(|fold| Job::Jackknife { tagger, fold }));
        }
        for fold in 0..folds.len() {
            jobs.extend(members.clone().map(|member| Job::CrossParse { member, fold }));
        }
        if wanted != Wanted::Nothing {
            jobs.extend(members.map(|member| Job::TrainMember { member }));
        }
        let cross_parsed = train.select(&folds.concat());
        Self { trainer, texts, cross_parsed, folds, train: Treebank::default(), wanted, jobs }
    }

    /// Adds the stages that only a model to keep needs, as far as the settings ask for them.
    pub(super) fn with_text_stages(
        mut self,
        train: &Treebank,
        settings: &PipelineSettings,
    ) -> Self {
        if !settings.paper {
            self.train = train.clone();
            self.jobs.extend(settings.tokenizer.then_some(Job::TrainTokenizer));
            self.jobs.extend(settings.lemmatizer.then_some(Job::TrainLemmatizer));
        }
        self
    }

    pub(super) fn jobs(&self) -> usize {
        self.jobs.len()
    }

    /// A member needs all the work of its tagger, and the lemmatizer that of every tagger.
    pub(super) fn needs(&self, job: usize) -> Vec<usize> {
        let reads = |tagger| match self.jobs[job] {
            Job::CrossParse { member, .. } | Job::TrainMember { member } => {
                self.trainer.members[member].1 == tagger
            }
            Job::TrainLemmatizer => true,
            Job::TrainTagger { .. } | Job::Jackknife { .. } | Job::TrainTokenizer => false,
        };
        let is_needed = |&earlier: &usize| match self.jobs[earlier] {
            Job::TrainTagger { tagger } | Job::Jackknife { tagger, .. } => reads(tagger),
            _ => false,
        };
        (0..job).filter(is_needed).collect()
    }

    pub(super) fn receive(&self, outcome: &Outcome) -> Result<()> {
        let taggers = &self.trainer.taggers;
        let fits = match self.jobs.get(outcome.job) {
            Some(&Job::TrainTagger { tagger }) => {
                taggers[tagger].has_tagger() || taggers[tagger].give_tagger(outcome.result()?)
            }
            Some(&Job::Jackknife { tagger, fold }) => {
                taggers[tagger].give_fold(fold, outcome.result()?)
            }
            job => job.is_some(),
        };
        if fits { Ok(()) } else { Err(Outcome::foreign(outcome.job)) }
    }

    pub(super) fn has_epochs(&self, job: usize) -> bool {
        let (Job::CrossParse { member, .. } | Job::TrainMember { member }) = self.jobs[job] else {
            return false;
        };
        let (ParserKind(algorithm, _), _) = self.trainer.members[member];
        algorithm.has_epochs()
    }

    pub(super) fn run(&self, job: usize, on_epoch: OnEpoch) -> Outcome {
        let trainer = &self.trainer;
        match self.jobs[job] {
            Job::TrainTagger { tagger } => Outcome::pack(job, trainer.taggers[tagger].tagger()),
            Job::Jackknife { tagger, fold } => {
                Outcome::pack(job, &trainer.taggers[tagger].fold(fold))
            }
            Job::CrossParse { member, fold } => {
                Outcome::pack(job, &trainer.cross_parse(member, &self.folds[fold], on_epoch))
            }
            Job::TrainMember { member } => {
                let parser = trainer.train(member, on_epoch);
                let parse = |text| parser.parse(&trainer.new_words(member, text));
                let parses = self.texts.iter().map(parse).collect();
                let parser = (self.wanted == Wanted::ParsesAndParsers).then_some(parser);
                Outcome::pack(job, &TrainedMember { parser, parses })
            }
            Job::TrainTokenizer => Outcome::pack(job, &trainer.train_tokenizer(&self.train)),
            Job::TrainLemmatizer => Outcome::pack(job, &trainer.train_lemmatizer(&self.train)),
        }
    }

    /// Gives a model the tokenizer and the lemmatizer among these outcomes.
    pub(super) fn add_text_stages(&self, outcomes: &[Outcome], model: &mut Model) -> Result<()> {
        for outcome in Outcome::by_job(outcomes, self.jobs())?.into_iter().flatten() {
            match self.jobs[outcome.job] {
                Job::TrainTokenizer => model.tokenizer = outcome.result()?,
                Job::TrainLemmatizer => model.lemmatizer = outcome.result()?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Receives the outcomes if every job has one, and says whether that is so.
    pub(super) fn receive_if_complete(&self, outcomes: &[Outcome]) -> Result<bool> {
        let Some(outcomes) = Outcome::complete(outcomes, self.jobs())? else { return Ok(false) };
        outcomes.into_iter().try_for_each(|outcome| self.receive(outcome)).map(|()| true)
    }

    /// Receives the taggers of all sentences, and says whether all of them are there.
    pub(super) fn receive_taggers(&self, outcomes: &[Outcome]) -> Result<bool> {
        let taggers = &Outcome::by_job(outcomes, self.jobs())?[..self.trainer.taggers.len()];
        taggers.iter().flatten().try_for_each(|outcome| self.receive(outcome))?;
        Ok(taggers.iter().all(Option::is_some))
    }

    /// The members that are trained so far, each with its position.
    pub(super) fn trained_members(
        &self,
        outcomes: &[Outcome],
    ) -> Result<Vec<(usize, TrainedMember)>> {
        let mut members = Vec::new();
        for outcome in Outcome::by_job(outcomes, self.jobs())?.into_iter().flatten() {
            let Job::TrainMember { member } = self.jobs[outcome.job] else { continue };
            let trained: TrainedMember = outcome.result()?;
            let fits = trained.parses.len() == self.texts.len()
                && trained
                    .parses
                    .iter()
                    .zip(&self.texts)
                    .all(|(parses, text)| are_of(parses, text))
                && trained.parser.is_some() == (self.wanted == Wanted::ParsesAndParsers);
            members.push(
                fits.then_some((member, trained)).ok_or_else(|| Outcome::foreign(outcome.job))?,
            );
        }
        Ok(members)
    }

    /// The cross-parsed sentences with their jackknifed tags, and as examples to fit weights on, from
    /// the outcomes of all jobs. `labels` begins as the members' own, and gains any that it lacks.
    pub(super) fn examples(
        &self,
        outcomes: &[Outcome],
        labels: &mut LabelSet,
    ) -> Result<(Tagged, Vec<GoldExample>)> {
        let (mut by_member, mut last) = (vec![Vec::<Parse>::new(); self.trainer.members.len()], 0);
        for outcome in Outcome::by_job(outcomes, self.jobs())?.into_iter().flatten() {
            if let Job::CrossParse { member, .. } = self.jobs[outcome.job] {
                by_member[member].append(&mut outcome.result()?);
                last = outcome.job;
            }
        }
        let gold = &self.cross_parsed;
        if !by_member.iter().all(|parses| are_of(parses, gold)) {
            return Err(Outcome::foreign(last));
        }
        let tagged = self.trainer.jackknifed(gold, &self.folds.concat());
        let examples = GoldExample::all(
            tagged.member_parses(by_member),
            gold,
            labels,
            self.trainer.trees.unlabelled,
        )?;
        Ok((tagged, examples))
    }
}

/// Whether there is a parse of the right length for each sentence.
fn are_of(parses: &[Parse], text: &Treebank) -> bool {
    let lengths = text.sentences().iter().map(|sentence| sentence.words().len() + 1);
    parses.iter().map(|parse| parse.heads.len()).eq(lengths)
}
