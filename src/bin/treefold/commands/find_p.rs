use std::path::PathBuf;

use treefold::{LearningCurve, Recommendation};

use super::curve::CurveOptions;
use crate::failure::Result;
use crate::files;

/// Recommend the linear jackknifing that matches the tagging accuracy expected in use
#[derive(clap::Args)]
pub struct FindP {
    /// The UPOS accuracy expected in use
    #[arg(long, value_name = "PERCENT", required_unless_present = "sample", conflicts_with_all = ["sample", "proj"])]
    accuracy: Option<f64>,
    /// Measure that accuracy on this text, which has gold UPOS
    #[arg(long, value_name = "FILE")]
    sample: Option<PathBuf>,
    /// Measure the tagger of this file's projected tags, and not that of TRAIN
    #[arg(long, value_name = "FILE")]
    proj: Option<PathBuf>,
    /// Print JSON, with the whole curve
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: CurveOptions,
}

impl FindP {
    pub fn run(self) -> Result {
        let mut settings = self.options.settings();
        settings.expected_accuracy = self.accuracy;
        let train = files::read_tags(&self.options.train)?;
        let proj = self.proj.as_deref().map(files::read_tags).transpose()?;
        let curve = match self.sample.as_deref().map(files::read_tags).transpose()? {
            Some(sample) => LearningCurve::for_sample(&train, &sample, proj.as_ref(), &settings)?,
            None => LearningCurve::new(&train, &settings)?,
        };
        let summary = self.options.runner.run(&curve)?;
        summary.notes.iter().for_each(|note| tell!("note: {note}"));
        if self.json {
            return files::print_json(&summary);
        }
        let recommendation = summary.recommendation.expect("every job has run");
        explain(&recommendation);
        files::print(format_args!("{}\n", recommendation.train_tags))
    }
}

/// On stderr, so that the answer alone can be passed to `--tags`.
fn explain(found: &Recommendation) {
    let Recommendation { train_tags, accuracy, expected_accuracy, .. } = found;
    tell!(
        "The expected accuracy is {expected_accuracy:.1}%, and {train_tags} gives {accuracy:.1}%."
    );
    if !found.reachable {
        tell!("No p from 1 to 95 comes closer.");
    }
    if let Some([low, high]) = found.percent_interval.filter(|[low, high]| low < high) {
        tell!("The sample's 95% interval allows any p from {low} to {high}.");
    }
}
