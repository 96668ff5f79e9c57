//! Training data, prepared once for all the jobs of a study.

use super::PipelineSettings;
use crate::jackknife::retag;
use crate::parser::{GoldTrees, TrainingSet};
use crate::random::Seed;
use crate::tagger::TaggedCorpus;
use crate::token::{Layer, Token};
use crate::{Result, TrainTags, Treebank};

#[derive(Debug)]
pub(super) struct Trainer {
    pub(super) corpus: TaggedCorpus,
    pub(super) trees: GoldTrees,
    pub(super) delexicalized: bool,
}

impl Trainer {
    /// Fails unless the treebank allows these settings, so that no job can fail.
    pub(super) fn new(train: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        let corpus =
            TaggedCorpus::new(train, if settings.paper { Layer::Upos } else { settings.layer })?;
        let trees = GoldTrees::new(train, settings.unlabelled)?;
        settings.tags.check(corpus.len())?;
        Ok(Self { corpus, trees, delexicalized: settings.delexicalized })
    }

    /// The gold trees over tags from a source that has passed its check.
    pub(super) fn training_set(&self, tags: TrainTags, seed: Seed) -> TrainingSet {
        let tags = self.corpus.resolve(&retag(&self.corpus, tags, seed));
        self.trees.with_tokens(Token::sentences(&self.corpus.forms, &tags, self.delexicalized))
    }
}
