use std::path::{Path, PathBuf};

use treefold::{Content, Error, ParallelText, Projection, ProjectionSettings};

use crate::failure::Result;
use crate::files;
use crate::runner::Runner;

/// Tag a text by projecting the tags of its translations
#[derive(clap::Args)]
pub struct Project {
    /// CoNLL-U, or plain text with one sentence a line. Its own tags are never read
    target: PathBuf,
    /// Its translations, in either format
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Tag SOURCE with TnT trained on TREEBANK. Give it once for each source that has no tags
    #[arg(long, num_args = 2, value_names = ["SOURCE", "TREEBANK"])]
    tag: Vec<PathBuf>,
    /// Keep only the N sentences with the best coverage [default: all]
    #[arg(long, value_name = "N")]
    best: Option<usize>,
    /// Train TnT on the output, and report its accuracy on this file
    #[arg(long, value_name = "GOLD")]
    test: Option<PathBuf>,
    /// Print JSON, with the CoNLL-U as one of its fields
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    runner: Runner,
}

impl Project {
    pub fn run(self) -> Result {
        if let Some(stray) = self.tag.iter().step_by(2).find(|path| !self.sources.contains(path)) {
            let cause = format!("--tag names {}, which is not among the sources", stray.display());
            return Err(Error::Setting(cause).into());
        }
        let mut settings = ProjectionSettings::default();
        settings.best = self.best;
        let target = files::read_parallel_text(&self.target, Content::Text)?;
        let sources = self.sources.iter().map(|path| self.source(path));
        let mut study = Projection::new(&target, &sources.collect::<Result<Vec<_>>>()?, &settings)?;
        if let Some(gold) = &self.test {
            study = study.scored_on(&files::read_tags(gold)?)?;
        }
        let summary = self.runner.run(&study)?;
        if self.json {
            return files::print_json(&summary);
        }
        summary.notes.iter().for_each(|note| tell!("note: {note}"));
        if let Some(accuracy) = summary.tagging_accuracy {
            tell!("The PROJ tagger's UPOS accuracy on the test file: {accuracy:.2}");
        }
        files::print(summary.projected)
    }

    fn source(&self, path: &Path) -> Result<ParallelText> {
        let text = files::read_parallel_text(path, Content::Text)?;
        Ok(match self.tag.chunks_exact(2).find(|pair| pair[0] == path) {
            Some(pair) => text.tagged_by(&files::read_tags(&pair[1])?)?,
            None => text,
        })
    }
}
