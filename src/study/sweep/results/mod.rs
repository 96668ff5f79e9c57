//! Results that outlive a run: to resume it, and to merge its shards.

mod format;
mod reader;

pub(super) use format::{
    Header, RightAnswers, TaggerScores, TreebankResults, Trial, conflict, fingerprint,
};
pub(super) use reader::Reader;
