//! Step-throughs: the production algorithms, run on one small input while an observer takes notes.

mod folds;
mod spanning;
#[cfg(test)]
mod testing;
mod traced_pipeline;
mod transitions;
mod viterbi;
mod vote;

pub(crate) use folds::folds;
pub(crate) use spanning::{arc_weights, spanning_tree};
pub(crate) use traced_pipeline::{TracedPipeline, prepare};
pub(crate) use transitions::transitions;
pub(crate) use viterbi::viterbi;
pub(crate) use vote::{model_vote, vote};

use crate::support::error::{Error, Result};

/// A trace grows with the square of the sentence's length.
const MOST_WORDS: usize = 200;
/// An example of about this many words is of interest, and fits on a line.
const EXAMPLE_WORDS: usize = 7;

fn check_length(words: usize) -> Result<()> {
    if (1..=MOST_WORDS).contains(&words) {
        return Ok(());
    }
    Err(Error::Data(format!(
        "a trace needs from 1 to {MOST_WORDS} words, but the sentence has {words}"
    )))
}
