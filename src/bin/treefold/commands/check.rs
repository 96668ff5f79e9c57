use std::path::PathBuf;

use treefold::{Error, Severity, Treebank};

use crate::failure::Result;
use crate::files;

/// Count a CoNLL-U file's sentences and words, and list its faults
#[derive(clap::Args)]
pub struct Check {
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result {
        let (name, bytes) = files::read(&self.file)?;
        let (_, report) = Treebank::read_leniently(&name, &bytes);
        if self.json {
            files::print_json(&report)?;
        } else {
            report.diagnostics.iter().for_each(|diagnostic| files::show(&name, diagnostic));
            files::print(format_args!(
                "sentences  {}\nwords      {}\n",
                report.sentences, report.words
            ))?;
        }
        match report.diagnostics.iter().filter(|found| found.severity == Severity::Error).count() {
            0 => Ok(()),
            1 => Err(Error::Data(format!("{name} has 1 error")).into()),
            count => Err(Error::Data(format!("{name} has {count} errors")).into()),
        }
    }
}
