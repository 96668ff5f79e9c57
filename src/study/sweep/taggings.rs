//! Each tagger's tags for the three parts of a treebank.

use super::data::SweepData;
use super::settings::{SweepSettings, TestTags};
use crate::jackknife::TrainTags;
use crate::study::low_resource::{Proj, Tagging, predict, simulated_tagger};
use crate::support::error::{Error, Result};
use crate::support::random::Seed;
use crate::tagger::TaggedCorpus;
use crate::treebank::{Splits, Treebank};
use crate::word::{Layer, Tag};

/// One source's tags, for the parts that a sweep uses it on.
pub(super) struct Taggings {
    pub(super) source: TestTags,
    pub(super) train: Option<(TrainTags, Tagging)>,
    pub(super) dev: Option<Tagging>,
    pub(super) test: Tagging,
}

/// Every source of test tags, in order, and what the user should know about them.
pub(super) fn collect(
    data: &SweepData,
    corpus: &TaggedCorpus,
    settings: &SweepSettings,
    notes: &mut Vec<String>,
) -> Result<Vec<Taggings>> {
    let Splits { train, dev, test, .. } = &data.splits;
    let dev = Some(dev).filter(|dev| !dev.sentences().is_empty());
    if dev.is_none() {
        notes.push("There is no dev data, so only the upper bounds can be reported.".into());
    }
    let by_tagger = |source, tagger, as_training: Option<TrainTags>| Taggings {
        source,
        train: as_training.map(|tags| (tags, predict(corpus, &tagger, train))),
        dev: dev.map(|dev| predict(corpus, &tagger, dev)),
        test: predict(corpus, &tagger, test),
    };
    let mut taggings = vec![by_tagger(TestTags::Pred, corpus.train_on_all(), None)];

    if let Some(file) = &data.proj {
        if settings.layer != Layer::Upos {
            let layer = settings.layer;
            return Err(Error::Setting(format!("PROJ tags are UPOS, but the layer is {layer}")));
        }
        file.require_language_of(train)?;
        let proj = Proj::new(file, train, test, Seed::new(settings.seed))?;
        let tagging = Taggings {
            source: TestTags::Proj,
            train: proj.tag(train).map(|tags| (TrainTags::Proj, tags)),
            dev: dev.and_then(|dev| proj.tag(dev)),
            test: proj.tag(test).expect("tags are given only if the test data's are"),
        };
        if matches!(proj, Proj::Given(_)) {
            notes.extend(given_notes(&tagging, dev.is_some()));
        } else {
            notes.extend(nearly_given_note(file, test));
        }
        taggings.push(tagging);
    }

    // A preset suits any treebank, so on a tiny one its simulated tagger learns from half.
    let fitted = |sentences: usize| match corpus.copies.len() {
        all if settings.train_tags.is_none() && sentences >= all => (all > 1).then_some(all / 2),
        _ => Some(sentences),
    };
    if let Some(sentences) = settings.simulated.and_then(fitted) {
        if sentences >= corpus.copies.len() {
            return Err(Error::Data(format!(
                "the simulated tagger must learn from fewer than the {} training sentences, not {sentences}",
                corpus.copies.len()
            )));
        }
        notes.push(format!(
            "The simulated tagger learnt from {sentences} of the training sentences. Its tags are not projected ones."
        ));
        let tagger = simulated_tagger(corpus, sentences, Seed::new(settings.seed));
        taggings.push(by_tagger(TestTags::Simulated, tagger, Some(TrainTags::Simulated)));
    }

    // Gold tags are a ceiling and no one's input, so no time goes on choosing a setting for them.
    let mut gold = Tag::of_treebank(test, settings.layer);
    for (gold, &predicted) in gold.iter_mut().flatten().zip(taggings[0].test.iter().flatten()) {
        if gold.is_blank() && settings.layer != Layer::Xpos {
            *gold = predicted;
        }
    }
    taggings.push(Taggings { source: TestTags::Gold, train: None, dev: None, test: gold });
    Ok(taggings)
}

/// A PROJ file with most of the test sentences was probably meant to have them all.
fn nearly_given_note(file: &Treebank, test: &Treebank) -> Option<String> {
    let (shared, all) = (test.count_shared(file), test.sentences().len());
    (shared * 2 > all).then(|| {
        format!(
            "The PROJ file holds only {shared} of the {all} test sentences, so a tagger learns \
             from it. With all of them, its tags would be used as they stand."
        )
    })
}

fn given_notes(proj: &Taggings, has_dev: bool) -> impl Iterator<Item = String> {
    let notes = [
        (true, "The PROJ file holds the test sentences, so its tags are used as they stand."),
        (
            proj.train.is_none(),
            "Add the training sentences to the PROJ file to train on PROJ tags.",
        ),
        (
            has_dev && proj.dev.is_none(),
            "Add the dev sentences to the PROJ file to choose a setting for PROJ tags on them.",
        ),
    ];
    notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.into())
}
