//! Puts predicted trees on sentences.

use super::CombinedParse;
use crate::parser::LabelSet;
use crate::treebank::{Column, Sentence, Treebank};

/// `text` with these trees. What described its old ones goes: the enhanced graph, which is DEPS and
/// the empty nodes, and any confidences. In a sentence that awaits approval, all is marked as a guess.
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
        if sentence.is_unapproved() {
            sentence.words_mut().for_each(|word| word.mark_unchecked(&Column::GUESSABLE));
        }
        for (position, word) in (1..).zip(sentence.words_mut()) {
            let head = &numerals[parse.heads[position] as usize];
            word.set_arc(head, labels.name(parse.labels[position]));
            word.set_confidence(confidences.as_ref().map(|all| all[position]));
        }
        sentence
    };
    text.into_iter().zip(combined_parses).map(attach).collect()
}
