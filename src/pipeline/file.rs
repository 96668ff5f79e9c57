//! The model file: a list of named sections, each with a version of its own.
//!
//! A new stage adds a section, and a change to one stage raises only that section's version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::model::Model;
use super::parsers::{Member, Parsers};
use crate::ensemble::VoteWeights;
use crate::lemmatizer::Lemmatizer;
use crate::parser::LabelSet;
use crate::support::error::{Error, Result};
use crate::support::frame::{Frame, MODEL_MAGIC, begins_like_a_model};
use crate::support::gzip;
use crate::tagger::TrainedTagger;
use crate::tokenizer::Tokenizer;
use crate::word::Typography;

const FILE: Frame = Frame { magic: MODEL_MAGIC, version: 3, kind: "model" };

/// A section's name, and the version that is written.
type Heading = (&'static str, u32);

const TOKENIZER: Heading = ("tokenizer", 1);
const TAGGERS: Heading = ("taggers", 1);
const LEMMATIZER: Heading = ("lemmatizer", 1);
const PARSERS: Heading = ("parsers", 1);
const VOTE_WEIGHTS: Heading = ("vote weights", 1);
const TRAINING_SENTENCES: Heading = ("training sentences", 1);
const KNOWN: [Heading; 6] =
    [TOKENIZER, TAGGERS, LEMMATIZER, PARSERS, VOTE_WEIGHTS, TRAINING_SENTENCES];

/// Format 2 had no sections: only these values, one after another.
type Format2 = (Vec<TrainedTagger>, bool, LabelSet, Vec<Member>, VoteWeights);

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
    /// Opens a model file. `name` appears in messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let model = match FILE.open(name, &gzip::stored(name, bytes)?)? {
            (1, _) => {
                return Err(Error::Data(format!(
                    "{name}: the model is from before the first release: train it again"
                )));
            }
            (2, body) => postcard::from_bytes(body).ok().map(Self::from_format_2),
            (_, body) => Self::from_sections(&read_sections(name, body)?),
        };
        model.filter(Self::is_valid).ok_or_else(|| FILE.damaged(name))
    }

    /// The model file, which is the same on every platform.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self {
            tokenizer, taggers, lemmatizer, delexicalized, parsers, training_sentences, ..
        } = self;
        let sections = vec![
            Section::new(TOKENIZER, tokenizer),
            Section::new(TAGGERS, taggers),
            Section::new(LEMMATIZER, lemmatizer),
            Section::new(PARSERS, &(delexicalized, &parsers.labels, &parsers.members)),
            Section::new(VOTE_WEIGHTS, &parsers.vote_weights),
            Section::new(TRAINING_SENTENCES, training_sentences),
        ];
        FILE.seal(&sections)
    }

    /// Whether these are the first bytes of a model file of any release, packed with gzip or not.
    pub fn is_start_of_file(file: impl std::io::Read) -> bool {
        begins_like_a_model(file)
    }

    fn from_format_2((taggers, delexicalized, labels, members, vote_weights): Format2) -> Self {
        Self {
            tokenizer: Tokenizer::default(),
            typography: typography_of(&taggers),
            taggers,
            lemmatizer: None,
            delexicalized,
            parsers: Parsers { members, labels, vote_weights },
            training_sentences: None,
        }
    }

    fn from_sections(sections: &[Section]) -> Option<Self> {
        let (delexicalized, labels, members) = content(sections, PARSERS)?;
        let taggers: Vec<_> = content(sections, TAGGERS)?;
        Some(Self {
            tokenizer: content(sections, TOKENIZER)?,
            typography: typography_of(&taggers),
            taggers,
            lemmatizer: content(sections, LEMMATIZER)?,
            delexicalized,
            parsers: Parsers { members, labels, vote_weights: content(sections, VOTE_WEIGHTS)? },
            training_sentences: content(sections, TRAINING_SENTENCES)?,
        })
    }

    fn is_valid(&self) -> bool {
        self.tokenizer.is_valid()
            && self.lemmatizer.iter().all(Lemmatizer::is_valid)
            && self.taggers.len() <= VoteWeights::MOST_MEMBERS
            && self.taggers.iter().all(TrainedTagger::is_valid)
            && self.parsers.is_valid(self.taggers.len())
    }
}

fn typography_of(taggers: &[TrainedTagger]) -> Typography {
    Typography::new(taggers.iter().take(1).flat_map(|best| best.tagger.known_forms()))
}

/// Fails on a section from a later release: without it, the model would give other results.
fn read_sections(file: &str, body: &[u8]) -> Result<Vec<Section>> {
    let sections: Vec<Section> = postcard::from_bytes(body).map_err(|_| FILE.damaged(file))?;
    match sections.iter().find(|section| !section.is_known()) {
        Some(Section { name, version, .. }) => Err(Error::Data(format!(
            "{file}: this Treefold cannot read version {version} of a model's {name:?}: upgrade it"
        ))),
        None => Ok(sections),
    }
}

fn content<T: DeserializeOwned>(sections: &[Section], (name, _): Heading) -> Option<T> {
    postcard::from_bytes(&sections.iter().find(|section| section.name == name)?.content).ok()
}
