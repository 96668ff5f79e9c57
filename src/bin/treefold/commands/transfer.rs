use std::path::PathBuf;

use treefold::{
    Content, CrossProjection, DEFAULT_SEED, ParserName, TransferLanguage, TransferSettings,
    TransferTable,
};

use crate::failure::Result;
use crate::files;
use crate::report::Format;
use crate::runner::Runner;

/// Parse each language with delexicalized parsers of the others
#[derive(clap::Args)]
pub struct Transfer {
    /// Parallel treebanks, one a language, which are split and get PROJ tags from each other
    #[arg(value_name = "TREEBANK", required_unless_present = "language")]
    treebanks: Vec<PathBuf>,
    /// A language with its own files. PROJ is text with projected tags. Give it once for each
    #[arg(long, num_args = 4, value_names = ["NAME", "TRAIN", "TEST", "PROJ"])]
    #[arg(conflicts_with = "treebanks")]
    language: Vec<PathBuf>,
    /// The parser
    #[arg(long, value_name = "NAME", default_value_t = TransferSettings::default().parser)]
    parser: ParserName,
    /// The most sentences that a MULTI parser trains on
    #[arg(long, value_name = "N", default_value_t = TransferSettings::default().multi_sentences)]
    multi_sentences: usize,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// The table to print: targets, or matrix for every source and target
    #[arg(long, value_name = "NAME", default_value = "targets", conflicts_with = "json")]
    table: TransferTable,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    runner: Runner,
}

impl Transfer {
    pub fn run(self) -> Result {
        let mut settings = TransferSettings::default();
        settings.parser = self.parser;
        settings.multi_sentences = self.multi_sentences;
        settings.seed = self.seed;
        let (languages, notes) = self.languages()?;
        let mut summary = self.runner.run(&treefold::Transfer::new(&languages, &settings)?)?;
        summary.notes.splice(..0, notes);
        summary.notes.iter().for_each(|note| tell!("note: {note}"));
        self.format.print(&summary, &summary.table(self.table))
    }

    /// The languages, and the notes on how they were made.
    fn languages(&self) -> Result<(Vec<TransferLanguage>, Vec<String>)> {
        if self.treebanks.is_empty() {
            let read = |given: &[PathBuf]| {
                let [train, test] = [1, 2].map(|at| files::read_treebank(&given[at]));
                let proj = files::read_tags(&given[3]);
                Ok(TransferLanguage::new(&given[0].to_string_lossy(), train?, test?, proj?))
            };
            return Ok((
                self.language.chunks_exact(4).map(read).collect::<Result<_>>()?,
                Vec::new(),
            ));
        }
        let treebanks =
            self.treebanks.iter().map(|path| files::read_parallel_text(path, Content::Conversion));
        let study = CrossProjection::new(&treebanks.collect::<Result<Vec<_>>>()?, self.seed)?;
        let summary = self.runner.run(&study)?;
        Ok((summary.languages, summary.notes))
    }
}
