use std::path::PathBuf;

use treefold::SweepSummary;

use crate::failure::Result;
use crate::files;
use crate::report::SweepReport;

/// Sum up the result files of sweeps or their shards, with a row for each treebank
#[derive(clap::Args)]
pub struct Merge {
    #[arg(required = true)]
    results: Vec<PathBuf>,
    #[command(flatten)]
    report: SweepReport,
}

impl Merge {
    pub fn run(self) -> Result {
        let files: Vec<_> =
            self.results.iter().map(|path| files::read(path)).collect::<Result<_>>()?;
        let files = files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
        self.report.print(&SweepSummary::merge(files)?)
    }
}
