//! What can go wrong, in words that a user can act on.

/// A result whose error is Treefold's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why Treefold refused its input. The message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// One line of a file is at fault.
    #[error("{file}:{line}: {cause}\n    {text}")]
    #[non_exhaustive]
    Line {
        /// The file's name.
        file: String,
        /// The line's number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
        /// The line itself.
        text: String,
    },
    /// The data as a whole does not allow what was asked.
    #[error("{0}")]
    Data(String),
    /// A setting is unknown or out of range.
    #[error("{0}")]
    Setting(String),
}
