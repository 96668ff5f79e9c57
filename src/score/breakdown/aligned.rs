//! Any system's tags and trees on the gold words, where they can be drawn and broken down.

use serde::Serialize;

use super::words::Annotation;
use crate::score::alignment::Alignment;
use crate::score::completion::completed;
use crate::support::error::Result;
use crate::treebank::{Treebank, Word};

/// A gold sentence, and what a system says of its words.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AlignedSentence {
    /// Its `sent_id`, or else its number from 1.
    id: String,
    forms: Vec<String>,
    /// The sentence as it stands in the gold data.
    conllu: String,
    gold: Annotation,
    /// A word has its own number for a head if the system lacks it, left its head blank, or chose a
    /// word that the sentence lacks.
    system: Annotation,
    /// The system's own sentences that overlap this one.
    system_conllu: String,
}

/// Fails on an output of another text, unless it is `lenient`.
pub fn align_sentences(
    gold: &Treebank,
    system: &Treebank,
    lenient: bool,
) -> Result<Vec<AlignedSentence>> {
    let completion = lenient.then(|| completed(gold, system)).flatten();
    let system = completion.as_ref().map_or(system, |completion| &completion.output);
    let alignment = Alignment::new(gold, system)?;
    let (mut aligned, mut first_word) = (Vec::new(), 0);
    for (sentence, span) in gold.sentences().iter().zip(&alignment.gold.sentences) {
        let words = (first_word..).zip(sentence.words());
        let own =
            words.clone().map(|(_, word)| (word, Some(word), word.head().map(|it| it as u32)));
        let theirs = words.map(|(index, word)| {
            let partner = alignment.system_of[index].map(|at| alignment.system.words[at].word);
            (word, partner, alignment.system_head(index))
        });
        let [first, last] = [span.start, span.end - 1].map(|at| alignment.system.sentence_at(at));
        aligned.push(AlignedSentence {
            id: sentence.id().map_or_else(|| (aligned.len() + 1).to_string(), str::to_owned),
            forms: sentence.words().iter().map(|word| word.form().to_owned()).collect(),
            conllu: sentence.to_string(),
            gold: annotation(own),
            system: annotation(theirs),
            system_conllu: system.sentences()[first..=last]
                .iter()
                .map(ToString::to_string)
                .collect(),
        });
        first_word += sentence.words().len();
    }
    Ok(aligned)
}

/// From each gold word, the word that holds its tag and label, and its head.
fn annotation<'a>(
    words: impl Iterator<Item = (&'a Word, Option<&'a Word>, Option<u32>)>,
) -> Annotation {
    let mut annotation = Annotation { upos: Vec::new(), heads: Vec::new(), labels: Vec::new() };
    for (gold, word, head) in words {
        annotation.upos.push(word.map_or("_", Word::upos).into());
        annotation.heads.push(head.unwrap_or(gold.id() as u32));
        annotation.labels.push(word.map_or("_", Word::deprel).into());
    }
    annotation
}
