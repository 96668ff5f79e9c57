//! The options of every command that trains a pipeline.

use treefold::{DEFAULT_SEED, Effort, Layer, ParserName, PipelineSettings, TaggerName, TrainTags};

#[derive(clap::Args)]
pub struct Pipeline {
    /// The ensemble's members and folds: quick, standard or thorough [default for train: standard]
    #[arg(long, value_name = "NAME")]
    effort: Option<Effort>,
    /// The parser
    #[arg(long, value_name = "NAME", default_value_t = PipelineSettings::default().parser)]
    parser: ParserName,
    /// The ensemble's members, between commas [default: the effort's, or else all but joint]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    members: Vec<ParserName>,
    /// The number of folds in which the ensemble cross-parses its training data, 2 or more
    /// [default: 10, but an effort's model holds out a single fold]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    folds: Option<u32>,
    /// The tagger: tnt, perceptron, or all to give different members different ones
    #[arg(long, value_name = "NAME", default_value_t = PipelineSettings::default().tagger)]
    tagger: TaggerName,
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
}

impl Pipeline {
    pub fn settings(&self) -> PipelineSettings {
        if self.paper && self.tagger == TaggerName::Perceptron {
            tell!("warning: --paper means TnT, so --tagger has no effect");
        }
        if self.effort.is_some() && self.parser != ParserName::Ensemble {
            tell!("warning: an effort chooses an ensemble, so with --parser it has no effect");
        }
        let mut settings = PipelineSettings::default();
        settings.effort = self.effort;
        settings.parser = self.parser;
        settings.members.clone_from(&self.members);
        settings.folds = self.folds.unwrap_or_default();
        settings.tagger = self.tagger;
        settings.tags = self.tags;
        settings.layer = self.layer;
        settings.paper = self.paper;
        settings.unlabelled = self.unlabelled;
        settings.delexicalized = self.delexicalized;
        settings.seed = self.seed;
        settings
    }
}
