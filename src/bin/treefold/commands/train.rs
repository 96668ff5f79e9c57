use std::path::PathBuf;

use treefold::{Content, Evaluation, PipelineSettings, ScoreOptions, Training, Weighting};

use super::eval;
use crate::failure::Result;
use crate::files;
use crate::model_file::ModelFile;
use crate::pipeline::Pipeline;
use crate::runner::Runner;

/// Train a tokenizer, a tagger, a lemmatizer and a parser, and save them as a model
#[derive(clap::Args)]
pub struct Train {
    /// Several files are joined
    #[arg(required = true)]
    train: Vec<PathBuf>,
    /// Where to save the model
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    /// Replace MODEL even if it is read-only or is not a model
    #[arg(long)]
    force: bool,
    /// Calibrate the confidences on this file, and report the model's accuracy on it
    #[arg(long)]
    dev: Option<PathBuf>,
    /// How the ensemble weighs votes: vote, rates, agreements or learned
    #[arg(long, value_name = "NAME", default_value_t = PipelineSettings::default().weights)]
    weights: Weighting,
    /// Train no tokenizer, so that text is split by Unicode's rules
    #[arg(long)]
    no_tokenizer: bool,
    /// Train no lemmatizer, so that parsing leaves LEMMA alone
    #[arg(long)]
    no_lemmatizer: bool,
    #[command(flatten)]
    pipeline: Pipeline,
    #[command(flatten)]
    runner: Runner,
}

impl Train {
    pub fn run(self) -> Result {
        let inputs = self.train.iter().chain(&self.dev);
        let output = ModelFile::reserve(&self.output, self.force, inputs)?;
        let mut settings = self.pipeline.settings();
        settings.weights = self.weights;
        settings.tokenizer = !self.no_tokenizer;
        settings.lemmatizer = !self.no_lemmatizer;
        let train = files::read_parts(&self.train, Content::Annotation)?;
        let dev = self.dev.as_deref().map(files::read_treebank).transpose()?;
        let training = Training::with_dev(&train, &dev.clone().unwrap_or_default(), &settings)?;
        training.notes().iter().for_each(|note| tell!("note: {note}"));
        // What can be refused is refused before the wait.
        if let Some(dev) = &dev {
            dev.require_gold_heads()?;
            Evaluation::new(dev, dev, ScoreOptions::default())?;
        }
        let model = self.runner.run(&training)?.expect("every job has run");
        output.save(&model)?;
        if let Some(dev) = dev {
            let scores = Evaluation::new(&dev, &model.parse(&dev), ScoreOptions::default())?;
            tell!("On the dev file:\n{}", eval::list(&scores, eval::MAIN_METRICS).trim_end());
        }
        Ok(())
    }
}
