//! The model file, and the reading of its earlier formats.

use serde::Deserialize;

use super::{Pipeline, Seat, Source};
use crate::decode::Roots;
use crate::ensemble::{MemberName, Weigher};
use crate::envelope::Envelope;
use crate::parser::{LabelSet, Parser};
use crate::tagger::Tagger;
use crate::token::TagSet;
use crate::{Model, Result, gzip};

const FILE: Envelope = Envelope { magic: b"TREEFOLD", version: 2, kind: "model" };

impl Model {
    /// Whether these are the first bytes of a model file of any release, packed with gzip or not.
    pub fn is_start_of_file(file: impl std::io::Read) -> bool {
        FILE.begins(file)
    }
}

pub(super) fn write(pipeline: &Pipeline) -> Vec<u8> {
    FILE.seal(pipeline)
}

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Pipeline> {
    let pipeline = match FILE.open(name, &gzip::stored(name, bytes)?)? {
        (1, body) => postcard::from_bytes(body).ok().and_then(Version1::upgrade),
        (_, body) => postcard::from_bytes(body).ok(),
    };
    pipeline.filter(Pipeline::is_sound).ok_or_else(|| FILE.damaged(name))
}

/// One tagger, and a plain vote of parsers that have no names.
#[derive(Deserialize)]
struct Version1 {
    tag_set: TagSet,
    tagger: Tagger,
    delexicalized: bool,
    label_set: LabelSet,
    roots: Roots,
    parsers: Vec<Parser>,
}

impl Version1 {
    fn upgrade(self) -> Option<Pipeline> {
        let Self { tag_set, tagger, delexicalized, label_set, roots, parsers } = self;
        let weigher = (1..=Weigher::MOST_MEMBERS)
            .contains(&parsers.len())
            .then(|| Weigher::plain(parsers.len(), roots))?;
        let seat = |(number, parser): (usize, Parser)| {
            let name = MemberName { name: format!("parser {number}"), tagger: "tnt".into() };
            Seat { name, source: 0, parser }
        };
        let seats = (1..).zip(parsers).map(seat).collect();
        Some(Pipeline {
            sources: vec![Source { tag_set, tagger }],
            delexicalized,
            label_set,
            seats,
            weigher,
        })
    }
}
