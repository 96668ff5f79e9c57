//! Tag projection (Agić et al. 2016): words are aligned with their translations, which vote on
//! their tags.

mod aligner;
mod bitext;
mod hmm;
mod pairing;
mod parallel_text;
mod spelling;
mod votes;
mod voting;
mod word_features;

pub(crate) use pairing::Pairing;
pub use parallel_text::ParallelText;
pub(crate) use votes::{SourceVotes, TagNames};
pub(crate) use voting::{ProjectedTag, choose_tags};
