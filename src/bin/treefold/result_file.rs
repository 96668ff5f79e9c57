//! The file in which a sweep keeps each job as it finishes.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use treefold::{Outcome, Sweep};

use crate::failure::{Failure, Result};

/// It is only ever appended to, so a kill costs no more than the jobs under way.
pub struct ResultFile {
    path: PathBuf,
    file: Mutex<File>,
}

impl ResultFile {
    /// Opens or creates the file, and returns what it holds. Another sweep's file is left as it is.
    pub fn open(path: &Path, sweep: &Sweep) -> Result<(Self, Vec<Outcome>)> {
        let (file, bytes) =
            lock_and_read(path).map_err(|error| Failure::File(path.into(), error))?;
        let outcomes = sweep.resume(&path.display().to_string(), &bytes)?;
        let results = Self { path: path.into(), file: Mutex::new(file) };
        if bytes.last().is_some_and(|&last| last != b'\n') {
            results.append("\n")?;
        }
        if !bytes.starts_with(sweep.header().as_bytes()) {
            results.append(&sweep.header())?;
        }
        Ok((results, outcomes))
    }

    pub fn append(&self, lines: &str) -> Result {
        let mut file = self.file.lock().expect("writing does not panic");
        file.write_all(lines.as_bytes()).map_err(|error| Failure::File(self.path.clone(), error))
    }
}

fn lock_and_read(path: &Path) -> io::Result<(File, Vec<u8>)> {
    // The system would let root write to it.
    if path.metadata().is_ok_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::other("it is read-only: choose another file for the results"));
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // Any other failure means a file system without locks, as some clusters have.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(io::Error::other("another sweep is writing to it: give each its own file"));
    }
    let mut bytes = Vec::new();
    // A pipe or a terminal has nothing to resume, and reading it would never end.
    if file.metadata()?.is_file() {
        file.read_to_end(&mut bytes)?;
    }
    if bytes.starts_with(b"\x1f\x8b") {
        return Err(io::Error::other("results cannot be added to a gzip file: unpack it"));
    }
    Ok((file, bytes))
}
