use std::collections::BTreeSet;
use std::path::PathBuf;

use treefold::{
    DEFAULT_SEED, Error, Layer, Outcome, ParserName, Role, Splits, Study, SweepData, SweepPreset,
    SweepSettings, TrainTags,
};

use crate::failure::Result;
use crate::files;
use crate::report::SweepReport;
use crate::result_file::ResultFile;
use crate::runner::Runner;
use crate::shard::Shard;

/// Measure parsing accuracy over jackknifing settings
#[derive(clap::Args)]
pub struct Sweep {
    #[command(flatten)]
    treebanks: Treebanks,
    #[command(flatten)]
    grid: Grid,
    /// Keep each finished job in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Run the Ith of N shares of the jobs, for `merge`. Results go to stdout unless --results is given
    #[arg(long, value_name = "I/N", conflicts_with_all = ["json", "csv", "latex", "table"])]
    shard: Option<Shard>,
    #[command(flatten)]
    report: SweepReport,
    #[command(flatten)]
    runner: Runner,
}

#[derive(clap::Args)]
struct Treebanks {
    /// Each is a row. With several, repeat --test, --dev, --proj and --name in the same order
    #[arg(required = true)]
    train: Vec<PathBuf>,
    /// The file to score on
    #[arg(long, required = true)]
    test: Vec<PathBuf>,
    /// The file to choose settings on
    #[arg(long)]
    dev: Vec<PathBuf>,
    /// Projected tags for TnT to learn from, or your own PROJ tags for the test sentences
    #[arg(long, value_name = "FILE")]
    proj: Vec<PathBuf>,
    /// What the row is called [default: after TRAIN]
    #[arg(long)]
    name: Vec<String>,
}

#[derive(clap::Args)]
struct Grid {
    /// The parser
    #[arg(long, value_name = "NAME", default_value_t = SweepSettings::default().parser)]
    parser: ParserName,
    /// The grid: paper (191 trainings) or quick (34)
    #[arg(long, value_name = "NAME", default_value_t = SweepSettings::default().preset)]
    preset: SweepPreset,
    /// Another grid, with commas between: gold, folds:N, linear:P, mixed, proj, simulated
    #[arg(long, value_delimiter = ',')]
    tags: Option<Vec<TrainTags>>,
    /// How often each jackknifing setting is run [default: 5 for paper, 3 for quick]
    #[arg(long, value_name = "N")]
    runs: Option<usize>,
    /// Add a poor tagger that learns from this many training sentences, such as 10
    #[arg(long, value_name = "N")]
    simulated: Option<usize>,
    /// Learn labels too, and report LAS
    #[arg(long)]
    labelled: bool,
    /// What the taggers predict: upos, xpos, upos-case or morphology
    #[arg(long, default_value_t = SweepSettings::default().layer)]
    layer: Layer,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

impl Sweep {
    pub fn run(self) -> Result {
        let settings = self.grid.into_settings();
        let sweep = treefold::Sweep::over(self.treebanks.read(settings.seed)?, &settings)?;
        let opened = self.results.map(|path| ResultFile::open(&path, &sweep)).transpose()?;
        let (file, resumed) = opened.unzip();
        let mut outcomes = resumed.unwrap_or_default();

        let done: BTreeSet<_> = outcomes.iter().map(Outcome::job).collect();
        let share = (0..sweep.jobs()).filter(|&job| self.shard.is_none_or(|shard| shard.has(job)));
        let jobs: Vec<_> = share.filter(|job| !done.contains(job)).collect();
        if !done.is_empty() {
            tell!("Resuming: {} jobs are done, and {} are left.", done.len(), jobs.len());
        }

        let to_stdout = file.is_none() && self.shard.is_some();
        if to_stdout {
            files::print(sweep.header())?;
        }
        let keep = |outcome: &Outcome| match &file {
            Some(file) => file.append(&sweep.record(outcome)?),
            None if to_stdout => files::print(sweep.record(outcome)?),
            None => Ok(()),
        };
        outcomes.extend(self.runner.run_jobs(&sweep, &jobs, keep)?);
        if self.shard.is_some() { Ok(()) } else { self.report.print(&sweep.summary(&outcomes)?) }
    }
}

impl Treebanks {
    fn read(&self, seed: u64) -> Result<Vec<SweepData>> {
        let Self { train, test, dev, proj, name } = self;
        let counts =
            [("test", test.len()), ("dev", dev.len()), ("proj", proj.len()), ("name", name.len())];
        if let Some((option, count)) =
            counts.iter().find(|(_, count)| ![0, train.len()].contains(count))
        {
            let needed = train.len();
            let cause =
                format!("give --{option} once for each training file: {needed}, not {count}");
            return Err(Error::Setting(cause).into());
        }
        let read = |row: usize| {
            let part = |paths: &[PathBuf]| {
                paths.get(row).map(|path| files::read_treebank(path)).transpose()
            };
            let parts =
                [(Role::Train, part(train)?), (Role::Dev, part(dev)?), (Role::Test, part(test)?)];
            let parts = parts.into_iter().filter_map(|(role, part)| Some((role, part?)));
            let mut data = SweepData::new(Splits::new(parts, seed)?);
            data.proj = proj.get(row).map(|path| files::read_tags(path)).transpose()?;
            data.name = name.get(row).cloned().unwrap_or(data.name);
            Ok(data)
        };
        (0..train.len()).map(read).collect()
    }
}

impl Grid {
    fn into_settings(self) -> SweepSettings {
        let mut settings = SweepSettings::default();
        settings.parser = self.parser;
        settings.preset = self.preset;
        settings.train_tags = self.tags;
        settings.runs = self.runs;
        settings.simulated = self.simulated;
        settings.labelled = self.labelled;
        settings.layer = self.layer;
        settings.seed = self.seed;
        settings
    }
}
