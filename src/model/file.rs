//! The model file: a magic number, a version, a checksum, and the pipeline in postcard.

use super::Pipeline;
use crate::{Error, Result};

const MAGIC: &[u8; 8] = b"TREEFOLD";
const VERSION: u32 = 1;

pub(super) fn write(pipeline: &Pipeline) -> Vec<u8> {
    let body = postcard::to_allocvec(pipeline).expect("a pipeline is plain data");
    [&MAGIC[..], &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Pipeline> {
    let refuse = |cause: &str| Error::Data(format!("{name}: {cause}"));
    let damaged = || refuse("the model is cut short or altered: copy or train it again");
    let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| refuse("this is not a Treefold model"))?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
    let (checksum, body) = rest.split_first_chunk().ok_or_else(damaged)?;
    let version = u32::from_le_bytes(*version);
    if version > VERSION {
        return Err(refuse(&format!(
            "the model has format {version}, but this Treefold reads up to {VERSION}: upgrade it"
        )));
    }
    if version == 0 || crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return Err(damaged());
    }
    postcard::from_bytes(body)
        .ok()
        .filter(|pipeline: &Pipeline| !pipeline.parsers.is_empty())
        .ok_or_else(damaged)
}
