//! Jackknifing (Agić and Schluter 2017): retagging training data with taggers that never saw it.
//!
//! A parser that is trained on gold tags trusts them, and then meets a tagger's mistakes. Trained on
//! jackknifed tags, it has seen such mistakes before.

mod plan;
mod retagging;
mod train_tags;

pub(crate) use plan::{folds, share};
pub use retagging::jackknife;
pub(crate) use retagging::{Jackknifing, retag, tag_as_unseen};
pub use train_tags::TrainTags;
