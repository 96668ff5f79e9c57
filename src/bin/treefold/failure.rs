//! How a command fails.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] treefold::Error),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot start threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

impl Failure {
    /// Tells the user, and returns 2 for bad usage or 1 for anything else.
    pub fn report(self) -> ExitCode {
        // A reader such as `head` has all that it wants.
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell!("error: {self}");
        ExitCode::from(if matches!(self, Self::Refused(treefold::Error::Setting(_))) {
            2
        } else {
            1
        })
    }
}
