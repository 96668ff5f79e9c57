use std::path::PathBuf;

use treefold::{Evaluation, Metric, ScoreOptions, Scores};

use crate::failure::Result;
use crate::files;
use crate::report::Format;

/// Score a system's output against gold by the CoNLL 2018 metrics, in percent
#[derive(clap::Args)]
pub struct Eval {
    gold: PathBuf,
    /// CoNLL-U, CoNLL-X or CoNLL-2009 of the same text, in any tokenization. It need not have trees
    system: PathBuf,
    #[command(flatten)]
    scoring: Scoring,
    /// Print precision, recall and the counts too, as CSV and LaTeX do
    #[arg(long, conflicts_with = "json")]
    counts: bool,
    #[command(flatten)]
    format: Format,
}

/// The options on what counts.
#[derive(clap::Args)]
pub struct Scoring {
    /// Leave out the words whose gold UPOS is PUNCT
    #[arg(long)]
    exclude_punctuation: bool,
    /// Tell nmod:poss from nmod
    #[arg(long)]
    keep_subtypes: bool,
}

impl Scoring {
    pub fn options(&self) -> ScoreOptions {
        let mut options = ScoreOptions::default();
        options.exclude_punctuation = self.exclude_punctuation;
        options.keep_subtypes = self.keep_subtypes;
        options
    }
}

#[derive(serde::Serialize)]
struct Json {
    #[serde(flatten)]
    scores: Scores,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl Eval {
    pub fn run(self) -> Result {
        let (gold, system) = files::read_beside(&self.gold, &self.system)?;
        let evaluation = Evaluation::new(&gold, &system, self.scoring.options())?;
        let mut warnings = gold.scoring_warnings(&system);
        warnings.iter().for_each(|warning| tell!("warning: {warning}"));
        if self.format.is_text() && !self.counts {
            let others = Metric::ALL.iter().filter(|metric| !MAIN_METRICS.contains(metric));
            return files::print(list(&evaluation, MAIN_METRICS.iter().chain(others)));
        }
        warnings.extend(gold.missing_tags());
        self.format.print(&Json { scores: evaluation.scores(), warnings }, &evaluation.table())
    }
}

/// The scores of a tagger and a parser, which come first.
pub const MAIN_METRICS: &[Metric] =
    &[Metric::Upos, Metric::Uas, Metric::Las, Metric::SentU, Metric::SentL];

/// A score that has nothing to count shows as a dash, and not as a number.
pub fn list<'a>(evaluation: &Evaluation, metrics: impl IntoIterator<Item = &'a Metric>) -> String {
    let row = |&metric: &Metric| {
        let score = evaluation.score(metric).map_or("-".into(), |score| format!("{score:.2}"));
        format!("{:<9}{score:>7}\n", metric.title())
    };
    metrics.into_iter().map(row).collect()
}
