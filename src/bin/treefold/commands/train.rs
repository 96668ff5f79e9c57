use std::path::PathBuf;

use treefold::{
    Content, DEFAULT_SEED, Layer, ParserName, PipelineSettings, ScoreOptions, TrainTags, Training,
};

use crate::failure::Result;
use crate::files;
use crate::runner::Runner;

/// Train a tagger and a parser, and save them as a model
#[derive(clap::Args)]
pub struct Train {
    /// Several files are joined
    #[arg(required = true)]
    train: Vec<PathBuf>,
    /// Where to save the model
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    /// Report the model's accuracy on this file
    #[arg(long)]
    dev: Option<PathBuf>,
    /// The parser
    #[arg(long, value_name = "NAME", default_value_t = PipelineSettings::default().parser)]
    parser: ParserName,
    /// The tagger
    #[arg(long, value_name = "NAME", default_value = "tnt", value_parser = ["tnt"])]
    tagger: String,
    /// The parser's training tags: gold, folds:N, linear:P or mixed
    #[arg(long, default_value_t = PipelineSettings::default().tags)]
    tags: TrainTags,
    /// What the tagger predicts: upos, xpos, upos-case or morphology
    #[arg(long, default_value_t = PipelineSettings::default().layer, conflicts_with = "paper")]
    layer: Layer,
    /// Use TnT, and FORM and UPOS as the parser's only inputs
    #[arg(long)]
    paper: bool,
    /// Learn heads only
    #[arg(long)]
    unlabelled: bool,
    /// Hide the forms from the parser
    #[arg(long)]
    delexicalized: bool,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    runner: Runner,
}

impl Train {
    pub fn run(self) -> Result {
        let mut settings = PipelineSettings::default();
        settings.parser = self.parser;
        settings.tags = self.tags;
        settings.layer = self.layer;
        settings.paper = self.paper;
        settings.unlabelled = self.unlabelled;
        settings.delexicalized = self.delexicalized;
        settings.seed = self.seed;
        let train = files::read_parts(&self.train, Content::Annotation)?;
        let training = Training::new(&train, &settings)?;
        let dev = self.dev.as_deref().map(files::read_treebank).transpose()?;
        dev.iter().for_each(|dev| files::warn_of_overlap(&train, dev, "dev"));
        // What can be refused is refused before the wait.
        files::check_output(&self.output, self.dev.iter().chain(&self.train))?;
        dev.iter()
            .try_for_each(|dev| treefold::evaluate(dev, dev, ScoreOptions::default()).map(drop))?;
        let model = self.runner.run(&training)?.expect("every job has run");
        files::write(&self.output, &model.to_bytes())?;
        if let Some(dev) = dev {
            let scores = treefold::evaluate(&dev, &model.parse(&dev), ScoreOptions::default())?;
            eprint!("On the dev file:\n{}", super::eval::table(scores));
        }
        Ok(())
    }
}
