use std::path::PathBuf;

use treefold::Content;

use crate::failure::Result;
use crate::files;

/// Write a file as clean CoNLL-U
#[derive(clap::Args)]
pub struct Convert {
    /// CoNLL-U, CoNLL-U Plus, CoNLL-X or CoNLL-2009. Several files are joined
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read a parser's output: allow cycles, and take CoNLL-2009's predicted columns
    #[arg(long)]
    predicted: bool,
}

impl Convert {
    pub fn run(self) -> Result {
        let content = if self.predicted { Content::Output } else { Content::Conversion };
        files::print(files::read_parts(&self.files, content)?)
    }
}
