use std::path::PathBuf;

use treefold::{Content, DEFAULT_SEED, TrainTags};

use crate::failure::Result;
use crate::files;

/// Replace each word's UPOS with that of a tagger that never saw its sentence
#[derive(clap::Args)]
pub struct Jackknife {
    /// Several files are joined
    #[arg(required = true)]
    train: Vec<PathBuf>,
    /// folds:N, linear:P with a whole percentage, or mixed
    #[arg(long)]
    tags: TrainTags,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

impl Jackknife {
    pub fn run(self) -> Result {
        files::print(treefold::jackknife(
            &files::read_parts(&self.train, Content::Tags)?,
            self.tags,
            self.seed,
        )?)
    }
}
