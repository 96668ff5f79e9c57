use std::path::PathBuf;

use treefold::{Content, Model, ParseOptions};

use crate::failure::Result;
use crate::files;

/// Tag and parse the words of a CoNLL-U file
#[derive(clap::Args)]
pub struct Parse {
    model: PathBuf,
    /// Several files are joined
    #[arg(required = true)]
    input: Vec<PathBuf>,
    /// Use the input's tags, and predict only those that it lacks
    #[arg(long)]
    keep_tags: bool,
    /// Note in MISC how likely each head is to be right
    #[arg(long)]
    confidence: bool,
}

impl Parse {
    pub fn run(self) -> Result {
        let (name, bytes) = files::read(&self.model)?;
        let (model, input) =
            (Model::read(&name, &bytes)?, files::read_parts(&self.input, Content::Text)?);
        let mut options = ParseOptions::default();
        options.keep_tags = self.keep_tags;
        options.confidence = self.confidence;
        files::print(model.parse_with(&input, options)?)
    }
}
