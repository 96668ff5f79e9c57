//! The frame of every binary file: a magic number, a version, a checksum, and a postcard body.

use std::io::{BufRead, BufReader, Read};

use serde::Serialize;

use super::error::{Error, Result};
use crate::support::gzip;

/// Readers of other files know it too, to say that they were given a model.
pub(crate) const MODEL_MAGIC: &[u8; 8] = b"TREEFOLD";

/// One kind of file.
pub(crate) struct Frame {
    pub(crate) magic: &'static [u8; 8],
    /// The one that is written. All earlier ones are read.
    pub(crate) version: u32,
    /// What messages call it.
    pub(crate) kind: &'static str,
}

impl Frame {
    pub(crate) fn seal(&self, content: &impl Serialize) -> Vec<u8> {
        let body = postcard::to_allocvec(content).expect("the content is plain data");
        let checksum = crc32fast::hash(&body);
        [&self.magic[..], &self.version.to_le_bytes(), &checksum.to_le_bytes(), &body].concat()
    }

    /// The version and the body of a file that is whole. `name` appears in messages.
    pub(crate) fn open<'a>(&self, name: &str, bytes: &'a [u8]) -> Result<(u32, &'a [u8])> {
        let Self { magic, version: newest, kind } = *self;
        let foreign = || Error::Data(format!("{name}: this is not a Treefold {kind}"));
        let rest = bytes.strip_prefix(magic).ok_or_else(foreign)?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(|| self.damaged(name))?;
        let (checksum, body) = rest.split_first_chunk().ok_or_else(|| self.damaged(name))?;
        let version = u32::from_le_bytes(*version);
        if version > newest {
            return Err(Error::Data(format!(
                "{name}: the {kind} has format {version}, but this Treefold reads up to {newest}: upgrade it"
            )));
        }
        if version == 0 || crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
            return Err(self.damaged(name));
        }
        Ok((version, body))
    }

    pub(crate) fn damaged(&self, name: &str) -> Error {
        Error::Data(format!(
            "{name}: the {} is cut short or altered: copy or train it again",
            self.kind
        ))
    }
}

/// Whether a file, packed or not, begins as a model of any release does.
pub(crate) fn begins_like_a_model(file: impl Read) -> bool {
    let (mut file, mut start) = (BufReader::new(file), [0; 12]);
    let read = if file.fill_buf().is_ok_and(gzip::is_packed) {
        flate2::bufread::MultiGzDecoder::new(file).read_exact(&mut start)
    } else {
        file.read_exact(&mut start)
    };
    // A text may begin with the same letters, but not with a version's zeros.
    read.is_ok() && start.starts_with(MODEL_MAGIC) && start.ends_with(&[0, 0])
}
