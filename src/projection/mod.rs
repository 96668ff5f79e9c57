//! Tag projection (Agić et al. 2016): words are aligned with their translations, which vote on
//! their tags.

mod aligner;
mod bitext;
mod chain;
mod election;
mod pairing;
mod parallel_text;
mod resemblance;
mod shape;
mod spelling;
mod votes;

pub(crate) use election::{Choice, elect};
pub(crate) use pairing::Pairing;
pub use parallel_text::ParallelText;
pub(crate) use votes::{Ballot, TagNames};
