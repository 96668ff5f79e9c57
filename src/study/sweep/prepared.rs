//! One treebank, prepared once for all its trials.

use std::collections::BTreeMap;

use super::data::SweepData;
use super::results::{Header, RightAnswers, TaggerScores, Trial};
use super::settings::{SweepSettings, TestTags};
use super::taggings::{self, Taggings};
use crate::jackknife::{TrainTags, retag};
use crate::learn::OnEpoch;
use crate::parser::{GoldTrees, ParserName};
use crate::pipeline::Parsers;
use crate::score::{Share, Tally};
use crate::study::held_out::tally_trees;
use crate::study::low_resource::{Tagging, right_tags};
use crate::support::error::{Error, Result};
use crate::support::random::Seed;
use crate::tagger::TaggedCorpus;
use crate::treebank::{Column, Splits, Treebank};
use crate::word::{Form, Tag, TaggedWord};

#[derive(Debug)]
pub(super) struct PreparedTreebank {
    pub(super) header: Header,
    corpus: TaggedCorpus,
    trees: GoldTrees,
    pub(super) parser: ParserName,
    /// The training tags that no run changes.
    fixed_tags: BTreeMap<TrainTags, Tagging>,
    test_sets: Vec<TestSet>,
    dev: Treebank,
    test: Treebank,
}

/// The held-out data with one source's tags, as parsers see it.
#[derive(Debug)]
struct TestSet {
    source: TestTags,
    dev: Option<Vec<Vec<TaggedWord>>>,
    test: Vec<Vec<TaggedWord>>,
}

impl PreparedTreebank {
    /// Fails unless the data allows these settings, so that no trial can fail.
    pub(super) fn new(mut data: SweepData, settings: &SweepSettings) -> Result<Self> {
        let Splits { train, dev, test, notes } = &mut data.splits;
        let layer = settings.layer.available_in(train);
        let settings = &SweepSettings { layer, ..settings.clone() };
        notes.extend(layer.training_notes(train)?);
        // Every setting must train on the same trees, and one of them is gold tags.
        train.require(Column::Head, "there are no trees to learn")?;
        *train = train.select(&layer.tagged_sentences(train)?);
        if !train.has_any(Column::Head) {
            return Err(Error::Data(
                "a sweep needs training sentences that have both tags and a tree".into(),
            ));
        }
        let (corpus, trees) =
            (TaggedCorpus::new(train, layer)?, GoldTrees::new(train, !settings.labelled, layer)?);
        notes.extend_from_slice(&trees.notes);
        for part in [dev, test] {
            part.require_gold_heads()?;
            layer.require(part, "no tagger can be scored")?;
            train.require_language_of(part)?;
            *part = part.with_any_head().with_conjunctions_as_in(train);
        }

        let mut notes = notes.clone();
        let taggings = taggings::collect(&data, &corpus, settings, &mut notes)?;
        let fixed_tags = BTreeMap::from_iter(taggings.iter().filter_map(|tags| tags.train.clone()));
        let low_resource = Vec::from_iter(fixed_tags.keys().copied());
        let grid = settings.grid(&low_resource, corpus.copies.len());
        for &tags in grid.iter().filter(|tags| !fixed_tags.contains_key(tags)) {
            check(tags, &data, corpus.copies.len())?;
        }

        let Splits { dev, test, .. } = &data.splits;
        let accuracy = |tags: &Tagging, part: &Treebank| {
            right_tags(tags, &Tag::of_treebank(part, layer)).into_iter().sum::<Share>().percent()
        };
        let scores = |tags: &Taggings| TaggerScores {
            test_tags: tags.source,
            dev: tags.dev.as_ref().map(|tags| accuracy(tags, dev)),
            test: accuracy(&tags.test, test),
        };
        let tokens =
            |tags: &Tagging, part| TaggedWord::sentences(&Form::of_treebank(part), tags, false);
        let test_set = |tags: &Taggings| TestSet {
            source: tags.source,
            dev: tags.dev.as_ref().map(|tags| tokens(tags, dev)),
            test: tokens(&tags.test, test),
        };
        Ok(Self {
            header: Header::new(
                &data,
                &trees,
                settings,
                grid,
                taggings.iter().map(scores).collect(),
                notes,
            ),
            test_sets: taggings.iter().map(test_set).collect(),
            parser: settings.parser,
            corpus,
            trees,
            fixed_tags,
            dev: data.splits.dev,
            test: data.splits.test,
        })
    }

    /// Trains one parser, and scores it on every tagging.
    pub(super) fn run_trial(&self, train_tags: TrainTags, run: usize, on_epoch: OnEpoch) -> Trial {
        let Self { corpus, trees, .. } = self;
        let seed = Seed::new(self.header.seed).numbered(run);
        let jackknifed = || corpus.resolve(&retag(corpus, train_tags, seed));
        let tags = self.fixed_tags.get(&train_tags).cloned().unwrap_or_else(jackknifed);
        let parsers = Parsers::train(
            self.parser,
            trees,
            TaggedWord::sentences(&corpus.forms, &tags, false),
            seed,
            on_epoch,
        );

        let tallies = |gold, sentences: &[Vec<TaggedWord>]| -> Vec<Tally> {
            tally_trees(gold, &parsers.parse(sentences), &parsers.labels).collect()
        };
        let marks = |test_set: &TestSet| {
            let test = tallies(&self.test, &test_set.test);
            let dev = test_set.dev.as_ref().map(|tokens| tallies(&self.dev, tokens));
            RightAnswers {
                test_tags: test_set.source,
                heads: test.iter().map(|tally| tally.heads.right).collect(),
                labelled_heads: self
                    .header
                    .labelled
                    .then(|| test.iter().map(|tally| tally.labelled_heads.right).sum()),
                dev_heads: dev.map(|dev| dev.iter().map(|tally| tally.heads.right).sum()),
            }
        };
        Trial {
            sweep: self.header.fingerprint.clone(),
            train_tags,
            run,
            right_tags: right_tags(&tags, &corpus.resolve(&corpus.gold))
                .into_iter()
                .sum::<Share>()
                .right,
            marks: self.test_sets.iter().map(marks).collect(),
        }
    }
}

/// Fails unless the treebank can give these training tags by itself.
fn check(tags: TrainTags, data: &SweepData, sentences: usize) -> Result<()> {
    let lacking = match tags {
        TrainTags::Proj if data.proj.is_some() => "PROJ tags for the training sentences",
        TrainTags::Proj => "a PROJ file",
        TrainTags::Simulated => "a simulated tagger",
        _ => return tags.check(sentences),
    };
    Err(Error::Setting(format!(
        "training on {tags} tags needs {lacking}, and {} has none",
        data.name
    )))
}
