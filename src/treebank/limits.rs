//! How much a file may hold. The bounds are set by wasm's 4 GB of memory.
//!
//! A file that is parsed as a stream is never held whole, so it may be of any size.

pub(super) const MEGABYTE: usize = 1_000_000;

/// In bytes, packed or unpacked.
pub(super) const LARGEST_FILE: usize = 200 * MEGABYTE;

/// Each line that is not blank takes memory, however short it is. So does a word of plain text.
pub(super) const MOST_LINES: usize = 10_000_000;

/// In bytes.
pub(super) const LONGEST_LINE: usize = MEGABYTE;

/// In words. Plain text is cut here, and a longer sentence in columns is faulty.
pub(crate) const LONGEST_SENTENCE: usize = 2_000;

/// Further errors are only counted.
pub(super) const MOST_LISTED_ERRORS: usize = 10_000;

/// Of the warnings that name each of their lines. Further ones are only counted.
pub(super) const MOST_LISTED_WARNINGS: usize = 1_000;

/// Fails, with the cause, if a line of so many bytes is too long.
pub(super) fn check_line_length(bytes: usize) -> Result<(), String> {
    if bytes > LONGEST_LINE {
        return Err(format!("a line may hold {} MB at most", LONGEST_LINE / MEGABYTE));
    }
    Ok(())
}
