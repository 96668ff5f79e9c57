//! Sentences as JavaScript's plain data, with all that their CoNLL-U holds.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::treebank::{self, Attributes};

/// A sentence of CoNLL-U.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Sentence {
    /// The value of the comment `sent_id`. When written, it takes that value's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<String>,
    /// The value of the comment `text`, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) text: Option<String>,
    /// The lines before the first word, each with its `#`.
    pub(super) comments: Vec<String>,
    pub(super) words: Vec<Word>,
    pub(super) multiword_tokens: Vec<MultiwordToken>,
    pub(super) empty_nodes: Vec<EmptyNode>,
    /// Comments among or after the words, which UD does not allow but some files have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stray_comments: Option<Vec<StrayComment>>,
    /// The share of its heads that are expected to be wrong, by its words' confidences. It is never written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) doubt: Option<f64>,
}

/// A comment that is not at the start of its sentence.
#[derive(Serialize, Deserialize, Tsify)]
pub struct StrayComment {
    /// The number of the sentence's lines before it.
    pub(super) position: usize,
    pub(super) line: String,
}

/// A syntactic word.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Word {
    /// Its position in the sentence, from 1.
    pub(super) id: usize,
    #[serde(flatten)]
    pub(super) columns: Columns,
    /// The chance that its head is right: `Confidence` in `misc`, whose place it takes when written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) confidence: Option<f64>,
}

/// A token of the text that stands for several words, as French _du_ does for _de le_.
#[derive(Serialize, Deserialize, Tsify)]
pub struct MultiwordToken {
    /// The `id` of its first word.
    pub(super) first: usize,
    /// The `id` of its last word.
    pub(super) last: usize,
    #[serde(flatten)]
    pub(super) columns: Columns,
}

/// An elided word, which only the enhanced graph has.
#[derive(Serialize, Deserialize, Tsify)]
pub struct EmptyNode {
    /// As in `deps`: `"8.1"` is the first after word 8.
    pub(super) id: String,
    #[serde(flatten)]
    pub(super) columns: Columns,
}

/// The columns of CoNLL-U after ID. One that is blank, or `_`, is left out.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Columns {
    pub(super) form: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lemma: Option<String>,
    /// The universal part of speech.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) upos: Option<String>,
    /// The treebank's own part of speech.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) xpos: Option<String>,
    /// Such as `Number=Plur|Person=3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) feats: Option<String>,
    /// The `id` of the word that it depends on, or 0 for the root.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) head: Option<usize>,
    /// The relation to the head.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) deprel: Option<String>,
    /// The enhanced dependencies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) deps: Option<String>,
    /// Any other annotation, such as `SpaceAfter=No`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) misc: Option<String>,
}

impl Columns {
    fn of(line: &str) -> Self {
        let mut cells = line.split('\t').skip(1);
        let form = cells.next().unwrap_or_default().to_owned();
        let mut next = || cells.next().filter(|&cell| cell != "_").map(str::to_owned);
        Self {
            form,
            lemma: next(),
            upos: next(),
            xpos: next(),
            feats: next(),
            head: next().and_then(|head| head.parse().ok()),
            deprel: next(),
            deps: next(),
            misc: next(),
        }
    }
}

impl From<&treebank::Sentence> for Sentence {
    /// Goes by the written lines, whose order the core's sentence keeps to itself.
    fn from(sentence: &treebank::Sentence) -> Self {
        let mut plain = Self {
            id: sentence.id().map(str::to_owned),
            text: sentence.comment("text").map(str::to_owned),
            comments: Vec::new(),
            words: Vec::with_capacity(sentence.words().len()),
            multiword_tokens: Vec::new(),
            empty_nodes: Vec::new(),
            stray_comments: None,
            doubt: sentence.doubt(),
        };
        let written = sentence.to_string();
        for (position, line) in written.lines().filter(|line| !line.is_empty()).enumerate() {
            plain.add(position, line);
        }
        plain
    }
}

impl Sentence {
    fn add(&mut self, position: usize, line: &str) {
        if line.starts_with('#') {
            if position == self.comments.len() {
                return self.comments.push(line.into());
            }
            let comment = StrayComment { position, line: line.into() };
            return self.stray_comments.get_or_insert_default().push(comment);
        }
        let (id, columns) = (line.split('\t').next().unwrap_or_default(), Columns::of(line));
        let number = |text: &str| text.parse().expect("the reader checked it");
        if let Some((first, last)) = id.split_once('-') {
            let (first, last) = (number(first), number(last));
            self.multiword_tokens.push(MultiwordToken { first, last, columns });
        } else if id.contains('.') {
            self.empty_nodes.push(EmptyNode { id: id.into(), columns });
        } else {
            let misc = columns.misc.as_deref().map(Attributes::new);
            let confidence = misc.and_then(Attributes::confidence);
            self.words.push(Word { id: number(id), columns, confidence });
        }
    }
}

/// A list of [`Sentence`]s. JSON crosses to another thread several times faster than objects do.
pub(super) fn to_json(treebank: &treebank::Treebank) -> String {
    let sentences = Vec::from_iter(treebank.sentences().iter().map(Sentence::from));
    serde_json::to_string(&sentences).expect("sentences are plain data")
}
