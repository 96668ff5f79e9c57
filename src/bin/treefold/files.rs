//! Reading input and writing output.

use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use treefold::{Diagnostic, Error, ParallelText, Severity, Treebank};

use crate::failure::{Failure, Result};

/// A file's name for messages, and its bytes. `-` is standard input.
pub fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let bytes = if path == Path::new("-") {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        std::fs::read(path)
    };
    Ok((path.display().to_string(), bytes.map_err(|error| Failure::File(path.into(), error))?))
}

/// Reads a treebank, and shows its warnings.
pub fn read_treebank(path: &Path) -> Result<Treebank> {
    let (name, bytes) = read(path)?;
    let (treebank, report) = Treebank::read_leniently(&name, &bytes);
    report.to_result(&name)?;
    report.diagnostics.iter().for_each(|warning| show(&name, warning));
    Ok(treebank)
}

/// Reads CoNLL-U, or plain text with one sentence a line.
pub fn read_parallel_text(path: &Path) -> Result<ParallelText> {
    let (name, bytes) = read(path)?;
    Ok(ParallelText::read(&name, &bytes)?)
}

pub fn show(file: &str, Diagnostic { line, severity, message, text, .. }: &Diagnostic) {
    let severity = if *severity == Severity::Error { "error" } else { "warning" };
    eprintln!("{severity}: {file}:{line}: {message}\n    {text}");
}

/// Fails if the output has no folder to go to, or would replace one of the inputs.
pub fn check_output<'a>(path: &Path, mut inputs: impl Iterator<Item = &'a PathBuf>) -> Result {
    let failed = |error| Failure::File(path.into(), error);
    let output = destination(path).map_err(failed)?;
    if inputs.any(|input| input.canonicalize().is_ok_and(|input| input == output)) {
        return Err(Error::Setting(format!(
            "{} is an input: choose another output",
            path.display()
        ))
        .into());
    }
    output.with_file_name("").metadata().map(drop).map_err(failed)
}

/// Where a path leads, through any links.
fn destination(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

/// Writes a file whole or not at all. `-` is standard output.
pub fn write(path: &Path, bytes: &[u8]) -> Result {
    let attempt = || {
        if path == Path::new("-") {
            return io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        }
        // A device or a pipe must not be replaced.
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return std::fs::write(path, bytes);
        }
        let path = destination(path)?;
        // Created like any other file, so that it gets the usual permissions.
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut draft = tempfile::Builder::new().make_in(path.with_file_name(""), create)?;
        draft.write_all(bytes)?;
        draft.persist(path)?;
        Ok(())
    };
    attempt().map_err(|error| Failure::File(path.into(), error))
}

pub fn print(data: impl Display) -> Result {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{data}")?;
    Ok(out.flush()?)
}

pub fn print_json(data: &impl Serialize) -> Result {
    print(serde_json::to_string_pretty(data).map_err(io::Error::from)? + "\n")
}
