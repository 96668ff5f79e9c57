//! Some lines of a file, numbered as diagnostics number them.

use std::ops::RangeInclusive;

use super::decoding::decode;
use super::diagnostic::quote;

/// The lines of these numbers as diagnostics quote them. A file that is not text has none.
pub(crate) fn excerpt(bytes: &[u8], numbers: RangeInclusive<usize>) -> Vec<String> {
    let Ok(text) = decode(bytes, "CoNLL-U") else { return Vec::new() };
    let wanted = text.lines().take(*numbers.end()).filter(|line| numbers.contains(&line.number));
    wanted.map(|line| quote(line.text)).collect()
}
