//! Step-throughs: the production algorithms, run on one small input while an observer takes notes.

mod cycles;
mod folds;
mod spanning;
#[cfg(test)]
mod testing;
mod traced_pipeline;
mod transitions;
mod viterbi;
mod viterbi_cells;
mod vote;

pub use folds::folds;
pub use spanning::{arc_weights, spanning_tree};
pub use traced_pipeline::{TracedPipeline, prepare};
pub use transitions::{oracle, transitions};
pub use viterbi::viterbi;
pub use vote::{model_vote, vote};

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
