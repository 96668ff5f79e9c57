//! Scoring parses of development or test data.

use crate::parser::{LabelSet, Parse};
use crate::score::{Answer, ScoreOptions, Tally};
use crate::treebank::Treebank;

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
