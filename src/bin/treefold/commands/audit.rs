use std::path::PathBuf;

use treefold::Content;

use crate::failure::Result;
use crate::files;
use crate::pipeline::Pipeline;
use crate::report::Format;
use crate::runner::Runner;

/// List a treebank's likely annotation errors, the most doubtful first
#[derive(clap::Args)]
pub struct Audit {
    /// Several files are joined
    #[arg(required = true)]
    treebank: Vec<PathBuf>,
    /// List only this many, of 500 at most
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    #[command(flatten)]
    pipeline: Pipeline,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    runner: Runner,
}

impl Audit {
    pub fn run(self) -> Result {
        let treebank = files::read_parts(&self.treebank, Content::Annotation)?;
        let audit = treefold::Audit::new(&treebank, &self.pipeline.settings())?;
        let mut summary = self.runner.run(&audit)?.expect("every job has run");
        summary.notes.iter().for_each(|note| tell!("note: {note}"));
        summary.suspects.truncate(self.top.unwrap_or(usize::MAX));
        self.format.print(&summary, &summary.table())
    }
}
