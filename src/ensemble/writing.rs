//! Puts predicted trees on sentences.

use super::Verdict;
use crate::parser::LabelSet;
use crate::treebank::{Column, Sentence, Treebank};

const CONFIDENCE: &str = "Confidence=";

/// `text` with these trees. DEPS goes, since it describes other trees.
pub(crate) fn with_trees<'a>(
    text: impl IntoIterator<Item = &'a Sentence>,
    verdicts: impl IntoIterator<Item = Verdict>,
    labels: &LabelSet,
) -> Treebank {
    let mut numerals = Vec::new();
    let attach = |(sentence, Verdict { parse, confidences }): (&Sentence, Verdict)| {
        numerals.extend((numerals.len()..parse.heads.len()).map(|head| head.to_string()));
        sentence.with_words(|position, word| {
            let (head, label) =
                (&numerals[parse.heads[position] as usize], labels.name(parse.labels[position]));
            let word =
                word.with(&[(Column::Head, head), (Column::Deprel, label), (Column::Deps, "_")]);
            let Some(confidences) = &confidences else { return word };
            let confidence = format!("{CONFIDENCE}{:.3}", confidences[position]);
            let kept =
                word.misc().split('|').filter(|&note| note != "_" && !note.starts_with(CONFIDENCE));
            word.with(&[(Column::Misc, &kept.chain([&*confidence]).collect::<Vec<_>>().join("|"))])
        })
    };
    text.into_iter().zip(verdicts).map(attach).collect()
}
