//! The greedy parser's moves through one sentence.

use serde::Serialize;

use super::traced_pipeline::{TracedPipeline, not_prepared};
use crate::parser::{Parse, ParserName, Transition};
use crate::support::error::Result;

/// The greedy parser's derivation of one sentence.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TransitionsTrace {
    /// Each word's predicted tag.
    upos: Vec<String>,
    moves: Vec<Transition>,
    /// Each word's head, once the arcs that should cross others have been lowered.
    heads: Vec<u32>,
    labels: Vec<String>,
}

pub fn transitions(traced: &TracedPipeline, words: &[String]) -> Result<TransitionsTrace> {
    let missing = || not_prepared(ParserName::Greedy);
    let (parser, label_set, _) = traced.parser.as_ref().ok_or_else(missing)?;
    let ((sentences, upos), mut moves) = (traced.read(words)?, Vec::new());
    let Parse { heads, labels, .. } =
        &parser.trace_moves(&sentences, &mut moves).ok_or_else(missing)?[0];
    let labels = labels[1..].iter().map(|&label| label_set.name(label).to_owned()).collect();
    Ok(TransitionsTrace { upos, moves, heads: heads[1..].to_vec(), labels })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::testing::{traced, untraced};
    use crate::trace::traced_pipeline::words_of;
    use crate::treebank::Word;

    #[test]
    fn the_best_scored_moves_build_the_tree_of_the_untraced_parser() {
        let traced = traced(Some(ParserName::Greedy));
        for sentence in untraced(ParserName::Greedy) {
            let trace = transitions(&traced, &words_of(&sentence)).unwrap();
            let words = sentence.words().len();
            let (mut heads, mut left) = (vec![None; words], words + 1);
            for Transition { stack, buffer, scores, chosen, arc } in &trace.moves {
                // A word is in one place, and leaves only once it has its head.
                for word in 1..=words as u32 {
                    let places = stack.iter().chain(buffer).filter(|&&at| at == word).count();
                    assert!(places == 1 || (places == 0 && heads[word as usize - 1].is_some()));
                }
                assert!(stack.len() + buffer.len() <= left && buffer.last() == Some(&0));
                left = stack.len() + buffer.len();
                let best = scores.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1));
                assert!(scores.len() != 1 && best.is_none_or(|(best, _)| best == chosen));
                if let &Some((head, dependent)) = arc {
                    assert!(
                        [(head, dependent), (dependent, head)].contains(&(stack[0], buffer[0]))
                    );
                    heads[dependent as usize - 1] = Some(head);
                }
            }
            // The sample has too few crossing arcs for any to be lowered.
            assert_eq!(heads.into_iter().collect::<Option<Vec<_>>>().unwrap(), trace.heads);
            assert_eq!(trace.heads, sentence.heads("the test").unwrap()[1..]);
            assert!(trace.labels.iter().eq(sentence.words().iter().map(Word::deprel)));
            assert!(trace.upos.iter().eq(sentence.words().iter().map(Word::upos)));
        }
    }
}
