//! Development or test data, tagged once for all the jobs of a study.

use super::trainer::Trainer;
use crate::parser::{LabelSet, Parse};
use crate::score::{Answer, Tally};
use crate::tagger::Tagger;
use crate::token::{Form, Token};
use crate::{Result, ScoreOptions, Scores, Treebank};

/// Sentences with one tagging, as parsers see them, beside the gold that they never see.
#[derive(Debug)]
pub(super) struct HeldOut {
    pub(super) gold: Treebank,
    pub(super) tokens: Vec<Vec<Token>>,
    /// The UPOS in `tokens`, by sentence.
    pub(super) upos: Vec<Vec<String>>,
}

impl HeldOut {
    /// With the tags that a tagger of the trainer's tags predicts.
    pub(super) fn predicted(gold: &Treebank, trainer: &Trainer, tagger: &Tagger) -> Result<Self> {
        let forms = Form::of_treebank(gold);
        let ids = tagger.tag(forms.iter().map(Vec::as_slice));
        let name = |&id: &_| trainer.corpus.tag_set.columns(id)[0].to_owned();
        let upos = ids.iter().map(|ids| ids.iter().map(name).collect()).collect();
        let tokens = Token::sentences(&forms, &trainer.corpus.resolve(&ids), trainer.delexicalized);
        gold.sentences().iter().try_for_each(|sentence| sentence.heads("scoring").map(drop))?;
        Ok(Self { gold: gold.clone(), tokens, upos })
    }

    /// The percentage of words whose UPOS is right.
    pub(super) fn tagging_accuracy(&self) -> f64 {
        let tally = |(sentence, upos): (_, &Vec<String>)| {
            let answers = upos.iter().map(|upos| Answer { upos, head: 0, label: "_" });
            Tally::of_sentence(sentence, answers, ScoreOptions::default())
        };
        self.gold.sentences().iter().zip(&self.upos).map(tally).sum::<Tally>().scores().upos
    }

    /// The accuracy of some parses, and of the tags under them.
    pub(super) fn scores(&self, parses: &[Parse], label_set: &LabelSet) -> Scores {
        let trees = tally_trees(&self.gold, parses, label_set).sum::<Tally>().scores();
        Scores { upos: self.tagging_accuracy(), ..trees }
    }
}

/// Each sentence's right heads and labels.
pub(super) fn tally_trees(
    gold: &Treebank,
    parses: &[Parse],
    label_set: &LabelSet,
) -> impl Iterator<Item = Tally> {
    gold.sentences().iter().zip(parses).map(|(sentence, parse)| {
        let arcs = parse.heads.iter().zip(&parse.labels).skip(1);
        let answers =
            arcs.map(|(&head, &label)| Answer { upos: "_", head, label: label_set.name(label) });
        Tally::of_sentence(sentence, answers, ScoreOptions::default())
    })
}
