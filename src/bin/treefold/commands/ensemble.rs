use std::path::PathBuf;

use treefold::{Content, CrossParsing, Role, Splits};

use crate::ensemble_report::EnsembleReport;
use crate::failure::Result;
use crate::files;
use crate::model_file::ModelFile;
use crate::pipeline::Pipeline;
use crate::runner::Runner;

/// Train the ensemble, and compare its members and every weighting on test data
#[derive(clap::Args)]
pub struct Ensemble {
    /// Several files are joined
    #[arg(required = true)]
    train: Vec<PathBuf>,
    /// The file to score on
    #[arg(long)]
    test: PathBuf,
    /// The file to calibrate confidences on
    #[arg(long)]
    dev: Option<PathBuf>,
    /// Save the model too
    #[arg(short, long, value_name = "MODEL")]
    output: Option<PathBuf>,
    /// Replace MODEL even if it is read-only or is not a model
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    pipeline: Pipeline,
    #[command(flatten)]
    report: EnsembleReport,
    #[command(flatten)]
    runner: Runner,
}

impl Ensemble {
    pub fn run(self) -> Result {
        let inputs = self.train.iter().chain(&self.dev).chain([&self.test]);
        let reserve = |path| ModelFile::reserve(path, self.force, inputs);
        let output = self.output.as_deref().map(reserve).transpose()?;
        let settings = self.pipeline.settings();
        let mut parts = vec![(Role::Train, files::read_parts(&self.train, Content::Annotation)?)];
        parts.push((Role::Test, files::read_treebank(&self.test)?));
        parts.extend(
            self.dev.as_deref().map(files::read_treebank).transpose()?.map(|dev| (Role::Dev, dev)),
        );
        let splits = Splits::new(parts, settings.seed)?;
        let study = CrossParsing::new(&splits, &settings)?;
        study.notes().iter().for_each(|note| tell!("note: {note}"));
        let (model, ballots) = self.runner.run(&study)?.expect("every job has run");
        if let Some(output) = output {
            output.save(&model)?;
        }
        self.report.print(&ballots, settings.seed)
    }
}
