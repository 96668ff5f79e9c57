//! The model file, and the reading of its earlier formats.

use serde::Deserialize;

use super::{Pipeline, Seat, Source};
use crate::Result;
use crate::decode::Roots;
use crate::ensemble::{MemberName, Weigher};
use crate::envelope::Envelope;
use crate::parser::{LabelSet, Parser};
use crate::tagger::Tagger;
use crate::token::TagSet;

const FILE: Envelope = Envelope { magic: b"TREEFOLD", version: 2, kind: "model" };

pub(super) fn write(pipeline: &Pipeline) -> Vec<u8> {
    FILE.seal(pipeline)
}

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Pipeline> {
    let pipeline = match FILE.open(name, bytes)? {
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
