use std::path::PathBuf;

use treefold::{CurveSettings, DEFAULT_SEED, LearningCurve};

use crate::failure::Result;
use crate::files;
use crate::report::Format;
use crate::runner::Runner;

/// Measure tagging accuracy by the percentage of a treebank that the tagger learns from
#[derive(clap::Args)]
pub struct Curve {
    #[command(flatten)]
    options: CurveOptions,
    #[command(flatten)]
    format: Format,
}

/// What `curve` and `find-p` have in common.
#[derive(clap::Args)]
pub struct CurveOptions {
    pub train: PathBuf,
    /// How many taggers are trained for each percentage
    #[arg(long, value_name = "N", default_value_t = CurveSettings::default().runs)]
    runs: usize,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    pub runner: Runner,
}

impl CurveOptions {
    pub fn settings(&self) -> CurveSettings {
        let mut settings = CurveSettings::default();
        settings.runs = self.runs;
        settings.seed = self.seed;
        settings
    }
}

impl Curve {
    pub fn run(self) -> Result {
        let Self { options, format } = self;
        let curve = LearningCurve::new(&files::read_tags(&options.train)?, &options.settings())?;
        let summary = options.runner.run(&curve)?;
        summary.notes.iter().for_each(|note| tell!("note: {note}"));
        format.print(&summary, &summary.table())
    }
}
