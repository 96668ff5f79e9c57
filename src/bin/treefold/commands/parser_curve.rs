use std::path::PathBuf;

use treefold::{Content, DEFAULT_SEED, Effort, ParserCurveSettings, ParserName};

use crate::failure::Result;
use crate::files;
use crate::report::Format;
use crate::runner::Runner;

/// Measure parsing accuracy by the number of training sentences, to see whether more would pay
#[derive(clap::Args)]
pub struct ParserCurve {
    /// Several files are joined
    #[arg(required = true)]
    treebank: Vec<PathBuf>,
    /// The ensemble's members: quick, standard or thorough
    #[arg(long, value_name = "NAME", default_value_t = ParserCurveSettings::default().effort)]
    effort: Effort,
    /// The parser
    #[arg(long, value_name = "NAME", default_value_t = ParserCurveSettings::default().parser)]
    parser: ParserName,
    /// How many models are trained for each size
    #[arg(long, value_name = "N", default_value_t = ParserCurveSettings::default().runs)]
    runs: usize,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    runner: Runner,
    #[command(flatten)]
    format: Format,
}

impl ParserCurve {
    pub fn run(self) -> Result {
        let mut settings = ParserCurveSettings::default();
        (settings.effort, settings.parser) = (self.effort, self.parser);
        (settings.runs, settings.seed) = (self.runs, self.seed);
        let treebank = files::read_parts(&self.treebank, Content::Annotation)?;
        let summary = self.runner.run(&treefold::ParserCurve::new(&treebank, &settings)?)?;
        summary.notes.iter().for_each(|note| tell!("note: {note}"));
        self.format.print(&summary, &summary.table())?;
        let Some(gain) = summary.gain.filter(|_| self.format.is_text()) else { return Ok(()) };
        let interval = summary
            .gain_interval
            .map(|[low, high]| format!(" (95% interval {low:.2} to {high:.2})"));
        let interval = interval.unwrap_or_default();
        files::print(format_args!("\nThe last doubling gained {gain:.2} LAS{interval}.\n"))
    }
}
