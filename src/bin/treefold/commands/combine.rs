use std::path::PathBuf;

use treefold::{
    Ballots, Content, DEFAULT_SEED, Error, Model, ParserOutput, Rate, WeightSettings, Weighting,
};

use crate::ensemble_report::EnsembleReport;
use crate::failure::Result;
use crate::files;

/// Combine outside parsers' outputs, with weights fitted on their parses of a gold file
#[derive(clap::Args)]
pub struct Combine {
    /// The gold trees of the sentences in the --fit files
    #[arg(long, value_name = "DEV")]
    gold: PathBuf,
    /// Each parser's parse of DEV
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    fit: Vec<PathBuf>,
    /// Each parser's parse of the text to combine. Files pair by name, or else in order
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    apply: Vec<PathBuf>,
    /// Let this model's parsers vote too. It must not have been trained on DEV
    #[arg(long)]
    model: Option<PathBuf>,
    /// How votes are weighed: vote, rates, agreements or learned [default: learned, or rates if --rates is given]
    #[arg(long, value_name = "NAME")]
    weights: Option<Weighting>,
    /// The rates to weigh by, such as POS:LAS,DIST:UAS [default: the best that a search finds]
    #[arg(long, value_delimiter = ',')]
    rates: Vec<Rate>,
    /// The power that the mean of the rates is raised to, from 1 to 9
    #[arg(long, value_name = "N", requires = "rates", default_value_t = WeightSettings::default().exponent)]
    exponent: u8,
    /// Do not lower the weights of unlikely structures
    #[arg(long)]
    no_penalties: bool,
    /// Note in MISC how likely each head is to be right
    #[arg(long)]
    confidence: bool,
    /// Print no trees, but score every weighting against these gold trees of the text
    #[arg(long, value_name = "GOLD")]
    test: Option<PathBuf>,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    report: EnsembleReport,
}

impl Combine {
    pub fn run(self) -> Result {
        let prints_tables = self.test.is_some() || self.report.is_asked_for();
        let has_rates = !self.rates.is_empty();
        if prints_tables
            && (self.weights.is_some() || has_rates || self.no_penalties || self.confidence)
        {
            return Err(Error::Setting(
                "the tables show every weighting, and take no options for one".into(),
            )
            .into());
        }
        if has_rates && self.weights.is_some_and(|weights| weights != Weighting::Rates) {
            return Err(Error::Setting("--rates goes with --weights rates".into()).into());
        }
        let mut ballots = self.ballots()?;
        if let Some(test) = &self.test {
            ballots = ballots.scored_against(&files::read_whole(test)?)?;
        }
        ballots.warnings().iter().for_each(|warning| tell!("warning: {warning}"));
        if prints_tables {
            return self.report.print(&ballots, self.seed);
        }
        let mut settings = WeightSettings::default();
        let implied = if has_rates { Weighting::Rates } else { settings.weighting };
        settings.weighting = self.weights.unwrap_or(implied);
        settings.rates = self.rates;
        settings.exponent = self.exponent;
        settings.penalties = !self.no_penalties;
        settings.seed = self.seed;
        files::print(ballots.combine(&settings, self.confidence)?)
    }

    /// The name of an --apply file, with its folder if another file has the same name.
    fn member_name(&self, position: usize) -> String {
        let path = &self.apply[position];
        let namesakes = self.apply.iter().filter(|other| other.file_name() == path.file_name());
        let name = path.file_name().filter(|_| namesakes.count() == 1);
        name.unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
    }

    fn ballots(&self) -> Result<Ballots> {
        let (fit, apply) = (self.fit.len(), self.apply.len());
        if fit != apply {
            return Err(Error::Setting(format!("each parser needs one file of each kind, but --fit has {fit} and --apply has {apply}")).into());
        }
        let (gold, skipped) = files::read_and_report(&self.gold, Content::Annotation)?;
        let [fit, apply] = [&self.fit, &self.apply]
            .map(|paths| Vec::from_iter(paths.iter().map(|path| path.to_string_lossy())));
        let [fit, apply] =
            [&fit, &apply].map(|names| Vec::from_iter(names.iter().map(|name| &**name)));
        let output = |(fit, partner): (&PathBuf, usize)| {
            let (fit, apply) =
                (files::read_output(fit)?, files::read_output(&self.apply[partner])?);
            Ok(ParserOutput::new(&self.member_name(partner), skipped.skip_in(fit), apply))
        };
        let pairs = self.fit.iter().zip(treefold::pair_by_name(&fit, &apply)?);
        let outputs = pairs.map(output).collect::<Result<Vec<_>>>()?;
        let model = self.model.as_deref().map(files::read).transpose()?;
        let model = model.map(|(name, bytes)| Model::read(&name, &bytes)).transpose()?;
        Ok(Ballots::of_outputs(&gold, &outputs, model.as_ref())?)
    }
}
