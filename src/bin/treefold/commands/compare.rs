use std::path::{Path, PathBuf};

use treefold::{
    CompareSettings, CompareTable, ComparedSystems, Content, DEFAULT_SEED, Error, Metric, Report,
    Severity, Treebank,
};

use super::eval::Scoring;
use crate::failure::{Failure, Result};
use crate::files;
use crate::report::Format;

/// Score several outputs against gold, and test each one's difference from the first
#[derive(clap::Args)]
pub struct Compare {
    gold: PathBuf,
    /// Outputs for the same text, in any tokenization: of parsers, taggers, students or annotators
    #[arg(required = true, value_name = "SYSTEM")]
    systems: Vec<PathBuf>,
    /// The scores to show and test, as `eval --json` names them
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "upos,uas,las")]
    metrics: Vec<Metric>,
    #[command(flatten)]
    scoring: Scoring,
    /// Refuse no output: its missing and faulty sentences count as wrong
    #[arg(long)]
    lenient: bool,
    /// Decides the draws of the bootstrap and of the test
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Print only this table: scores, differences, labels, errors or summary [default for CSV: summary]
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    table: Option<CompareTable>,
    #[command(flatten)]
    format: Format,
}

impl Compare {
    pub fn run(self) -> Result {
        let compared = self.compare().map_err(|failure| self.with_hint(failure))?;
        let of_systems = compared.systems.iter().flat_map(|system| &system.warnings);
        compared.warnings.iter().chain(of_systems).for_each(|warning| tell!("warning: {warning}"));
        self.print(&compared)
    }

    fn compare(&self) -> Result<ComparedSystems> {
        let (gold, skipped) = files::read_gold(&self.gold)?;
        let outputs = self.systems.iter().map(|path| self.read(path, &skipped));
        let outputs = outputs.collect::<Result<Vec<_>>>()?;
        let names = names(&self.systems);
        let named = Vec::from_iter(names.iter().map(String::as_str).zip(&outputs));
        Ok(treefold::compare(&gold, &named, &self.settings())?)
    }

    /// One student's slip stops the marking of a whole class, so the error names the way on.
    fn with_hint(&self, mut failure: Failure) -> Failure {
        if let Failure::Refused(Error::Line { file, cause, .. }) = &mut failure
            && !self.lenient
            && self.gold != Path::new(file)
        {
            *cause += " (--lenient scores the rest of the file)";
        }
        failure
    }

    fn settings(&self) -> CompareSettings {
        let (mut settings, options) = (CompareSettings::default(), self.scoring.options());
        settings.metrics.clone_from(&self.metrics);
        settings.exclude_punctuation = options.exclude_punctuation;
        settings.keep_subtypes = options.keep_subtypes;
        settings.lenient = self.lenient;
        settings.seed = self.seed;
        settings
    }

    /// An output, without the sentences that were `skipped` in the gold file.
    fn read(&self, path: &Path, skipped: &Report) -> Result<Treebank> {
        if !self.lenient {
            return Ok(skipped.skip_in(files::read_output(path)?));
        }
        let (name, bytes) = files::read_bounded(path)?;
        let (output, report) = Treebank::read_as(&name, &bytes, Content::Output);
        let Some(error) = report.diagnostics.iter().find(|it| it.severity == Severity::Error)
        else {
            return Ok(skipped.skip_in(output));
        };
        tell!("warning: {name}:{}: {}", error.line, error.message);
        Ok(output)
    }

    fn print(&self, compared: &ComparedSystems) -> Result {
        let (is_text, is_latex) = (self.format.is_text(), self.format.is_latex());
        if self.table.is_some() || !(is_text || is_latex) {
            let table = compared.table(self.table.unwrap_or(CompareTable::Summary));
            return self.format.print(compared, &table);
        }
        let labels =
            if self.systems.len() > 1 { CompareTable::Labels } else { CompareTable::Errors };
        let part = |name| {
            let (caption, table) = (compared.caption(name), compared.table(name));
            (!table.is_empty()).then(|| match is_latex {
                true => format!("% {caption}\n{}", table.to_latex()),
                false => format!("{caption}\n\n{}", table.to_text()),
            })
        };
        let parts = [CompareTable::Scores, CompareTable::Differences, labels].map(part);
        let gap = if is_latex { "\\par\\medskip\n" } else { "\n" };
        files::print(Vec::from_iter(parts.into_iter().flatten()).join(gap))
    }
}

/// The paths, without the folder that holds them all.
fn names(paths: &[PathBuf]) -> Vec<String> {
    let holds_all = |folder: &&Path| {
        paths.iter().all(|path| path.parent().is_some_and(|parent| parent.starts_with(folder)))
    };
    let folder = paths[0].ancestors().find(holds_all).unwrap_or(Path::new(""));
    paths
        .iter()
        .map(|path| path.strip_prefix(folder).unwrap_or(path).display().to_string())
        .collect()
}
