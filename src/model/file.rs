//! The model file: a list of named sections, each with a version of its own.
//!
//! A new stage adds a section, and a change to one stage raises only that section's version.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Pipeline, Seat, Source};
use crate::ensemble::Weigher;
use crate::envelope::Envelope;
use crate::parser::LabelSet;
use crate::{Error, Model, Result, gzip};

const FILE: Envelope = Envelope { magic: b"TREEFOLD", version: 3, kind: "model" };

/// A section's name, and the version that is written.
type Heading = (&'static str, u32);

const TAGGERS: Heading = ("taggers", 1);
const PARSERS: Heading = ("parsers", 1);
const VOTE_WEIGHTS: Heading = ("vote weights", 1);
/// A model that was read from format 2 has none.
const TRAINING_SENTENCES: Heading = ("training sentences", 1);
const KNOWN: [Heading; 4] = [TAGGERS, PARSERS, VOTE_WEIGHTS, TRAINING_SENTENCES];

/// Format 2 had no sections: only these values, one after another.
type Format2 = (Vec<Source>, bool, LabelSet, Vec<Seat>, Weigher);

#[derive(Serialize, Deserialize)]
struct Section {
    name: String,
    version: u32,
    #[serde(with = "serde_bytes")]
    content: Vec<u8>,
}

impl Section {
    fn new((name, version): Heading, content: &impl Serialize) -> Self {
        let content = postcard::to_allocvec(content).expect("a model is plain data");
        Self { name: name.into(), version, content }
    }

    fn is_known(&self) -> bool {
        KNOWN.iter().any(|&(name, newest)| name == self.name && self.version <= newest)
    }
}

impl Model {
    /// Whether these are the first bytes of a model file of any release, packed with gzip or not.
    pub fn is_start_of_file(file: impl std::io::Read) -> bool {
        FILE.begins(file)
    }
}

pub(super) fn write(pipeline: &Pipeline) -> Vec<u8> {
    let Pipeline { sources, delexicalized, label_set, seats, weigher, training_sentences } =
        pipeline;
    let mut sections = vec![
        Section::new(TAGGERS, sources),
        Section::new(PARSERS, &(delexicalized, label_set, seats)),
        Section::new(VOTE_WEIGHTS, weigher),
    ];
    sections.extend(training_sentences.iter().map(|keys| Section::new(TRAINING_SENTENCES, keys)));
    FILE.seal(&sections)
}

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Pipeline> {
    let bytes = gzip::stored(name, bytes)?;
    let pipeline = match FILE.open(name, &bytes)? {
        (1, _) => {
            return Err(Error::Data(format!(
                "{name}: the model is from before the first release: train it again"
            )));
        }
        (2, body) => postcard::from_bytes(body).ok().map(from_format_2),
        (_, body) => {
            let sections: Vec<Section> =
                postcard::from_bytes(body).map_err(|_| FILE.damaged(name))?;
            if let Some(Section { name: section, version, .. }) =
                sections.iter().find(|it| !it.is_known())
            {
                return Err(Error::Data(format!(
                    "{name}: this Treefold cannot read version {version} of a model's {section:?}: upgrade it"
                )));
            }
            from_sections(&sections)
        }
    };
    pipeline.filter(Pipeline::is_sound).ok_or_else(|| FILE.damaged(name))
}

fn from_format_2((sources, delexicalized, label_set, seats, weigher): Format2) -> Pipeline {
    Pipeline { sources, delexicalized, label_set, seats, weigher, training_sentences: None }
}

fn from_sections(sections: &[Section]) -> Option<Pipeline> {
    let (delexicalized, label_set, seats) = content(sections, PARSERS)?;
    Some(Pipeline {
        sources: content(sections, TAGGERS)?,
        delexicalized,
        label_set,
        seats,
        weigher: content(sections, VOTE_WEIGHTS)?,
        training_sentences: content::<BTreeSet<u64>>(sections, TRAINING_SENTENCES),
    })
}

fn content<T: DeserializeOwned>(sections: &[Section], (name, _): Heading) -> Option<T> {
    postcard::from_bytes(&sections.iter().find(|section| section.name == name)?.content).ok()
}
