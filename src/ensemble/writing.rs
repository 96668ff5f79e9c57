//! Puts predicted trees on sentences.

use super::CombinedParse;
use crate::parser::LabelSet;
use crate::treebank::{CONFIDENCE, Column, Sentence, Treebank, Word};

/// `text` with these trees. What described its old ones goes: the enhanced graph, which is DEPS and
/// the empty nodes, and any confidences.
pub(crate) fn with_trees<'a>(
    text: impl IntoIterator<Item = &'a Sentence>,
    combined_parses: impl IntoIterator<Item = CombinedParse>,
    labels: &LabelSet,
) -> Treebank {
    let mut numerals = Vec::new();
    let attach = |(sentence, CombinedParse { parse, confidences }): (&Sentence, CombinedParse)| {
        numerals.extend((numerals.len()..parse.heads.len()).map(|head| head.to_string()));
        let mut sentence = sentence.clone();
        sentence.remove_empty_nodes();
        for (position, word) in (1..).zip(sentence.words_mut()) {
            let head = &numerals[parse.heads[position] as usize];
            word.set_arc(head, labels.name(parse.labels[position]));
            set_confidence(word, confidences.as_ref().map(|all| all[position]));
        }
        sentence
    };
    text.into_iter().zip(combined_parses).map(attach).collect()
}

fn set_confidence(word: &mut Word, confidence: Option<f32>) {
    let old = word.misc_attributes().get(CONFIDENCE);
    if old.is_some_and(|old| confidence.is_some() || is_probability(old)) {
        word.remove_misc_attribute(CONFIDENCE);
    }
    if let Some(confidence) = confidence {
        let misc =
            word.misc_attributes().with(Column::Misc, CONFIDENCE, &format!("{confidence:.3}"));
        word.set(Column::Misc, &misc);
    }
}

/// Whether a value is written as a model writes it. An annotator's own `Confidence=low` stays.
fn is_probability(value: &str) -> bool {
    value.parse::<f32>().is_ok_and(|number| value == format!("{number:.3}"))
}
