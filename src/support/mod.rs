//! What every other module needs, and that knows nothing of tagging or parsing.

pub(crate) mod crossing;
pub(crate) mod error;
pub(crate) mod frame;
pub(crate) mod gzip;
pub(crate) mod hash;
pub(crate) mod heads;
pub(crate) mod links;
pub(crate) mod names;
pub(crate) mod observer;
pub(crate) mod random;
pub(crate) mod statistics;
pub(crate) mod subsequence;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod unicode;
