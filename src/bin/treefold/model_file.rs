//! Saving a model without destroying anything else.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::write::GzEncoder;
use tempfile::NamedTempFile;
use treefold::{Error, Model};

use crate::failure::{Failure, Result};

/// A place that a model may be saved to.
pub struct ModelFile {
    path: PathBuf,
    force: bool,
}

impl ModelFile {
    /// Fails now if saving would fail after the training. Not even `force` replaces an input.
    pub fn reserve<'a>(
        path: &Path,
        force: bool,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self> {
        let file = Self { path: path.into(), force };
        if file.is_standard_output() || file.is_stream() {
            return Ok(file);
        }
        let target = destination(path).map_err(|error| file.failed(error))?;
        let is_target = |input: &PathBuf| {
            let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
            input.canonicalize().is_ok_and(|input| input == target)
        };
        if inputs.into_iter().any(is_target) {
            return Err(file.refused("is an input: choose another output"));
        }
        file.check_replaceable()?;
        draft_beside(&target).map_err(|error| file.failed(error))?;
        Ok(file)
    }

    /// Writes the file whole or not at all, packed if its name ends in `.gz`.
    pub fn save(&self, model: &Model) -> Result {
        let mut bytes = model.to_bytes();
        if self.path.extension().is_some_and(|extension| extension == "gz") {
            let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::default());
            packer.write_all(&bytes)?;
            bytes = packer.finish()?;
        }
        if self.is_standard_output() {
            return Ok(io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?);
        }
        if self.is_stream() {
            return std::fs::write(&self.path, bytes).map_err(|error| self.failed(error));
        }
        // Something else may have taken the name during the training.
        self.check_replaceable()?;
        replace(&self.path, &bytes).map_err(|error| self.failed(error))
    }

    fn is_standard_output(&self) -> bool {
        ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| self.path == Path::new(name))
    }

    /// A device or a pipe is written to, and never read or replaced.
    fn is_stream(&self) -> bool {
        self.path.metadata().is_ok_and(|existing| !existing.is_file() && !existing.is_dir())
    }

    fn check_replaceable(&self) -> Result {
        if self.path.is_dir() || self.path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(self.failed(io::ErrorKind::IsADirectory.into()));
        }
        let existing = match self.path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            found => found.map_err(|error| self.failed(error))?,
        };
        if self.force {
            return Ok(());
        }
        // Renaming over a file asks nothing of its permissions, so they are tried here.
        let opened = File::options().read(true).write(true).open(&self.path);
        let advice = "choose another output, or give --force to replace it";
        match opened.ok().filter(|_| !existing.permissions().readonly()) {
            None => Err(self.refused(&format!("exists and is read-only: {advice}"))),
            Some(file) if existing.len() == 0 || Model::is_start_of_file(&file) => Ok(()),
            Some(_) => Err(self.refused(&format!("exists and is not a model: {advice}"))),
        }
    }

    fn refused(&self, cause: &str) -> Failure {
        Error::Setting(format!("{} {cause}", self.path.display())).into()
    }

    fn failed(&self, error: io::Error) -> Failure {
        Failure::File(self.path.clone(), error)
    }
}

/// Where a path leads through any links, even if nothing is there yet.
fn destination(path: &Path) -> io::Result<PathBuf> {
    match (path.canonicalize(), path.read_link()) {
        (Err(error), Ok(target)) if error.kind() == io::ErrorKind::NotFound => {
            destination(&path.with_file_name(target))
        }
        (Err(error), _) if error.kind() == io::ErrorKind::NotFound => std::path::absolute(path),
        (found, _) => found,
    }
}

/// Created like any other file, so that it gets the usual permissions.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(target.with_file_name(""), |path| File::create_new(path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = destination(path)?;
    let mut draft = draft_beside(&target)?;
    if let Ok(existing) = target.metadata() {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
