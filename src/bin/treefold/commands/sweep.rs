use std::path::PathBuf;

use treefold::{DEFAULT_SEED, ParserName, Role, Splits, SweepPoint, SweepSettings, TrainTags};

use crate::failure::Result;
use crate::files;
use crate::runner::Runner;

/// Measure parsing accuracy over jackknifing settings
#[derive(clap::Args)]
pub struct Sweep {
    train: PathBuf,
    /// The file to score on
    #[arg(long)]
    test: PathBuf,
    /// The parser
    #[arg(long, value_name = "NAME", default_value_t = SweepSettings::default().parser)]
    parser: ParserName,
    /// The training tags to try, with commas between [default: the paper's grid]
    #[arg(long, value_delimiter = ',')]
    tags: Vec<TrainTags>,
    /// How often each jackknifing setting is run
    #[arg(long, value_name = "N", default_value_t = SweepSettings::default().runs)]
    runs: usize,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    runner: Runner,
}

impl Sweep {
    pub fn run(self) -> Result {
        let mut settings = SweepSettings::default();
        settings.parser = self.parser;
        settings.runs = self.runs;
        settings.seed = self.seed;
        if !self.tags.is_empty() {
            settings.train_tags = self.tags;
        }
        let parts = [
            (Role::Train, files::read_treebank(&self.train)?),
            (Role::Test, files::read_treebank(&self.test)?),
        ];
        let summary =
            self.runner.run(&treefold::Sweep::new(&Splits::new(parts, self.seed)?, &settings)?)?;
        if self.json {
            return files::print_json(&summary);
        }
        let row = |SweepPoint { train_tags, test_tags, uas, .. }: &SweepPoint| {
            format!(
                "{:<12}{:<6}{uas:>6.2}\n",
                train_tags.to_string(),
                format!("{test_tags:?}").to_lowercase()
            )
        };
        files::print(format_args!(
            "train       test     UAS\n{}",
            summary.points.iter().map(row).collect::<String>()
        ))
    }
}
