//! Reading input and writing output.

use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use serde::Serialize;
use treefold::{Diagnostic, ParallelText, Severity, Treebank};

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

/// Writes a file whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result {
    let attempt = || {
        let folder = std::path::absolute(path)?.with_file_name("");
        // Created like any other file, so that it gets the usual permissions.
        let mut draft =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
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
