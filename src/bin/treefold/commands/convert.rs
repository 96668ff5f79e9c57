use std::path::PathBuf;

use crate::failure::Result;
use crate::files;

/// Write a file as clean CoNLL-U, with nothing lost
#[derive(clap::Args)]
pub struct Convert {
    file: PathBuf,
}

impl Convert {
    pub fn run(self) -> Result {
        files::print(files::read_treebank(&self.file)?)
    }
}
