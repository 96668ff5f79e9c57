//! Any file that is read may be packed with gzip.

use std::borrow::Cow;
use std::io::Read;

/// A model, ballots or results of more bytes than this would not fit in wasm's memory.
const LARGEST_STORED: usize = 1_000_000_000;

pub(crate) const MAGIC: &[u8] = b"\x1f\x8b";

pub(crate) const DAMAGED: &str = "this gzip file is cut short or damaged";

pub(crate) fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// A file's content, packed or not. Unpacking stops one byte past `most`, so that a small file
/// cannot fill the memory.
pub(crate) fn unpacked(bytes: &[u8], most: usize) -> Result<Cow<'_, [u8]>, &'static str> {
    if !is_packed(bytes) {
        return Ok(bytes.into());
    }
    let mut content = Vec::new();
    let mut members = flate2::bufread::MultiGzDecoder::new(bytes).take(most as u64 + 1);
    members.read_to_end(&mut content).map_err(|_| DAMAGED)?;
    Ok(content.into())
}

/// The content of a file that Treefold wrote. `name` appears in messages.
pub(crate) fn stored<'a>(
    name: &str,
    bytes: &'a [u8],
) -> crate::support::error::Result<Cow<'a, [u8]>> {
    let refuse = |cause| crate::support::error::Error::Data(format!("{name}: {cause}"));
    let content = unpacked(bytes, LARGEST_STORED).map_err(refuse)?;
    if is_packed(bytes) && content.len() > LARGEST_STORED {
        return Err(refuse("this gzip file holds more than 1 GB: unpack it"));
    }
    Ok(content)
}
