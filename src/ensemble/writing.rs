//! Puts predicted trees on sentences.

use super::CombinedParse;
use crate::parser::LabelSet;
use crate::treebank::{Column, Sentence, Treebank};

const CONFIDENCE: &str = "Confidence=";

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
        sentence
            .with_words(|position, word| {
                let (head, label) = (
                    &numerals[parse.heads[position] as usize],
                    labels.name(parse.labels[position]),
                );
                let word = word.with(&[
                    (Column::Head, head),
                    (Column::Deprel, label),
                    (Column::Deps, "_"),
                ]);
                if confidences.is_none() && !word.misc().contains(CONFIDENCE) {
                    return word;
                }
                let confidence =
                    confidences.as_ref().map(|all| format!("{CONFIDENCE}{:.3}", all[position]));
                let is_replaced = |note: &str| match note.strip_prefix(CONFIDENCE) {
                    Some(value) => confidence.is_some() || is_probability(value),
                    None => note == "_",
                };
                let kept = word.misc().split('|').filter(|note| !is_replaced(note));
                let misc = kept.chain(confidence.as_deref()).collect::<Vec<_>>().join("|");
                word.with(&[(Column::Misc, if misc.is_empty() { "_" } else { &misc })])
            })
            .without_empty_nodes()
    };
    text.into_iter().zip(combined_parses).map(attach).collect()
}

/// Whether a value is written as a model writes it. An annotator's own `Confidence=low` stays.
fn is_probability(value: &str) -> bool {
    value.parse::<f32>().is_ok_and(|number| value == format!("{number:.3}"))
}
