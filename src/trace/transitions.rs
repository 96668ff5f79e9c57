//! The greedy parser's moves through one sentence, and a student's.

use serde::Serialize;

use super::check_length;
use super::traced_pipeline::{TracedPipeline, not_prepared};
use crate::parser::{JudgedMoves, Move, Parse, ParserName, Transition, judge_moves};
use crate::support::error::{Error, Result};
use crate::support::heads::word_in_cycle;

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

/// What each next move would cost, after `moves` on the way to the tree that gives each word `heads`.
pub fn oracle(heads: &[u32], moves: &[Move]) -> Result<JudgedMoves> {
    check_length(heads.len())?;
    let heads = [&[0], heads].concat();
    if heads.iter().any(|&head| head as usize >= heads.len()) || word_in_cycle(&heads).is_some() {
        return Err(Error::Data("the oracle needs heads that form a tree".into()));
    }
    judge_moves(&heads, moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::testing::{traced, untraced};
    use crate::trace::traced_pipeline::words_of;
    use crate::treebank::Word;

    #[test]
    fn the_oracle_refuses_what_is_no_tree_or_no_derivation() {
        for (heads, moves, cause) in [
            (&[2, 1][..], &[][..], "form a tree"),
            (&[1], &[], "form a tree"),
            (&[0, 3], &[], "form a tree"),
            (&[0], &[Move::Shift, Move::Reduce], "move 2 is not valid"),
        ] {
            assert!(oracle(heads, moves).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }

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
