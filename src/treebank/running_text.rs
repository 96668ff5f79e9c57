//! Plain text as it stands, for a caller that finds its sentences itself.

use super::Treebank;
use super::decoding::decode;
use crate::support::error::Result;

/// A file's text with `\n` between its lines, or `None` if the file is in columns.
pub(crate) fn running_text(name: &str, bytes: &[u8]) -> Result<Option<String>> {
    if Treebank::is_in_columns(name, bytes) {
        return Ok(None);
    }
    let text = decode(bytes, "text").map_err(|fault| fault.into_error(name))?;
    Ok(Some(text.content.into_owned()))
}
