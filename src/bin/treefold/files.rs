//! Reading input and writing output.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use treefold::{Content, Diagnostic, Error, ParallelText, Report, Severity, Treebank};

use crate::failure::{Failure, Result};

const SHOWN_OF_A_KIND: usize = 3;

/// `--skip-faulty`, which holds for every treebank that the process reads.
static SKIP_FAULTY: AtomicBool = AtomicBool::new(false);

/// The options of all commands on how treebanks are read.
#[derive(clap::Args)]
pub struct Reading {
    /// Leave out a treebank's sentences that have errors, and say how many
    #[arg(long, global = true, display_order = 100)]
    skip_faulty: bool,
}

impl Reading {
    pub fn apply(self) {
        SKIP_FAULTY.store(self.skip_faulty, Ordering::Relaxed);
    }
}

pub fn skips_faulty() -> bool {
    SKIP_FAULTY.load(Ordering::Relaxed)
}

/// `-` is standard input.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// A file's name for messages, and its bytes.
pub fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    read_at_most(path, u64::MAX)
}

/// Like [`read`], but stops once there is enough for a treebank's reader to refuse.
pub fn read_bounded(path: &Path) -> Result<(String, Vec<u8>)> {
    read_at_most(path, Treebank::LARGEST_FILE as u64 + 1)
}

fn read_at_most(path: &Path, most: u64) -> Result<(String, Vec<u8>)> {
    let mut bytes = Vec::new();
    let outcome = open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    outcome.map_err(|error| Failure::File(path.into(), error))?;
    Ok((path.display().to_string(), bytes))
}

/// Reads a treebank, and shows its warnings.
pub fn read_treebank(path: &Path) -> Result<Treebank> {
    read_parts(&[path], Content::Annotation)
}

/// Reads a treebank for its tags alone, and shows its warnings.
pub fn read_tags(path: &Path) -> Result<Treebank> {
    read_parts(&[path], Content::Tags)
}

/// Reads an outside parser's output, and shows its warnings. No sentence of it is ever skipped.
pub fn read_output(path: &Path) -> Result<Treebank> {
    let output = read_parts(&[path], Content::Output)?;
    require_sentences(path, &output).map(|()| output)
}

/// Reads files as one treebank, in the order given, and shows their warnings.
pub fn read_parts(paths: &[impl AsRef<Path>], content: Content) -> Result<Treebank> {
    let parts = paths.iter().map(|path| Ok(read_and_report(path.as_ref(), content)?.0));
    parts.collect::<Result<Vec<_>>>().map(Treebank::join)
}

/// Reads gold trees, and a parser's output for those of their sentences that are not skipped.
pub fn read_beside(gold: &Path, output: &Path) -> Result<(Treebank, Treebank)> {
    let (trees, report) = read_gold(gold)?;
    Ok((trees, report.skip_in(read_output(output)?)))
}

/// Reads gold trees to score against. The report says which sentences were skipped.
pub fn read_gold(path: &Path) -> Result<(Treebank, Report)> {
    let (trees, report) = read_and_report(path, Content::Annotation)?;
    require_sentences(path, &trees).map(|()| (trees, report))
}

/// A treebank without sentences does not know its file, so no later error could name that.
fn require_sentences(path: &Path, treebank: &Treebank) -> Result {
    if treebank.sentences().is_empty() {
        let cause = format!("{}: there are no words to score or combine", path.display());
        return Err(Error::Data(cause).into());
    }
    Ok(())
}

/// Reads gold trees of which no sentence may be skipped.
pub fn read_whole(path: &Path) -> Result<Treebank> {
    let (name, bytes) = read_bounded(path)?;
    let (treebank, report) = Treebank::read_leniently(&name, &bytes);
    accept(&name, &report, false)?;
    require_sentences(path, &treebank).map(|()| treebank)
}

/// Reads a file and shows its warnings. The report says which sentences were skipped.
pub fn read_and_report(path: &Path, content: Content) -> Result<(Treebank, Report)> {
    let (name, bytes) = read_bounded(path)?;
    let (treebank, report) = Treebank::read_as(&name, &bytes, content);
    accept(&name, &report, content != Content::Output).map(|()| (treebank, report))
}

/// Reads CoNLL-U, or plain text with one sentence a line.
pub fn read_parallel_text(path: &Path, content: Content) -> Result<ParallelText> {
    let (name, bytes) = read_bounded(path)?;
    if !Treebank::is_in_columns(&name, &bytes) {
        return Ok(ParallelText::read(&name, &bytes)?);
    }
    let (treebank, report) = Treebank::read_as(&name, &bytes, content);
    // Without ids, a gap would pair each later sentence with the wrong translation.
    let has_ids = treebank.sentences().iter().all(|sentence| sentence.id().is_some());
    accept(&name, &report, has_ids)?;
    Ok(ParallelText::new(&name, treebank))
}

/// Fails on an error that is not to be skipped. Otherwise shows the warnings, and what was skipped.
fn accept(name: &str, report: &Report, may_skip: bool) -> Result {
    let verdict =
        if may_skip && skips_faulty() { Report::to_result_skipping } else { Report::to_result };
    verdict(report, name)?;
    show_report(name, report);
    Ok(())
}

/// Shows a file's warnings, and what was skipped.
pub fn show_report(name: &str, report: &Report) {
    let (warnings, errors): (Vec<_>, Vec<_>) =
        report.diagnostics.iter().partition(|found| found.severity == Severity::Warning);
    // Only `check` lists every line of a kind.
    for (at, warning) in warnings.iter().enumerate() {
        let is_like = |other: &&&Diagnostic| other.message == warning.message;
        match warnings[..at].iter().filter(is_like).count() {
            0..SHOWN_OF_A_KIND => show(name, warning),
            SHOWN_OF_A_KIND => tell!("warning: {name}: 'treefold check' lists more such lines"),
            _ => {}
        }
    }
    if let Some(Diagnostic { line, message, .. }) = errors.first() {
        let (skipped, all) = (report.skipped, report.skipped + report.sentences);
        tell!(
            "warning: {name}: skipped {skipped} of {all} sentences, the first for line {line}: {message}"
        );
    }
}

pub fn show(file: &str, Diagnostic { line, severity, message, text, .. }: &Diagnostic) {
    let severity = if *severity == Severity::Error { "error" } else { "warning" };
    let quotation = if text.is_empty() { String::new() } else { format!("\n    {text}") };
    tell!("{severity}: {file}:{line}: {message}{quotation}");
}

pub fn print(data: impl Display) -> Result {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{data}")?;
    Ok(out.flush()?)
}

pub fn print_json(data: &impl Serialize) -> Result {
    print(serde_json::to_string_pretty(data).map_err(io::Error::from)? + "\n")
}
