use std::path::PathBuf;

use treefold::{Content, Model};

use crate::failure::Result;
use crate::files;

/// Tag and parse the words of a CoNLL-U file
#[derive(clap::Args)]
pub struct Parse {
    model: PathBuf,
    /// Several files are joined
    #[arg(required = true)]
    input: Vec<PathBuf>,
    /// Use the input's tags instead of the tagger's
    #[arg(long)]
    keep_tags: bool,
}

impl Parse {
    pub fn run(self) -> Result {
        let (name, bytes) = files::read(&self.model)?;
        let (model, input) =
            (Model::read(&name, &bytes)?, files::read_parts(&self.input, Content::Text)?);
        files::print(if self.keep_tags {
            model.parse_keeping_tags(&input)?
        } else {
            model.parse(&input)
        })
    }
}
