//! One language's side of a parallel corpus.

use crate::support::error::{Error, Result};
use crate::tagger::TaggedCorpus;
use crate::treebank::{Treebank, read_unless_conllu};
use crate::word::Layer;

/// A text whose sentences are translated in other texts.
///
/// Two CoNLL-U files are joined by `sent_id` if every sentence has one. Otherwise texts are joined
/// by order, and a blank line of plain text stands for a sentence that was not translated.
#[derive(Clone, Debug)]
pub struct ParallelText {
    pub(crate) name: String,
    pub(crate) treebank: Treebank,
    /// For plain text, each sentence's line from 0.
    pub(super) lines: Option<Vec<usize>>,
}

impl ParallelText {
    /// The sentences of a treebank. `name` appears in messages and summaries.
    pub fn new(name: &str, treebank: Treebank) -> Self {
        Self { name: name.to_owned(), treebank, lines: None }
    }

    /// Reads CoNLL-U, or plain text with one sentence a line, whichever the file holds.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let Some(lines) = read_unless_conllu(name, bytes)? else {
            return Ok(Self::new(name, Treebank::read(name, bytes)?));
        };
        let numbered = lines.into_iter().enumerate();
        let (lines, sentences): (_, Vec<_>) =
            numbered.filter_map(|(line, sentence)| Some((line, sentence?))).unzip();
        Ok(Self { lines: Some(lines), ..Self::new(name, Treebank::from_iter(sentences)) })
    }

    /// Replaces the text's UPOS with that of TnT, trained on a treebank of the same language.
    pub fn tagged_by(mut self, treebank: &Treebank) -> Result<Self> {
        treebank.require_language_of(&self.treebank)?;
        let corpus = TaggedCorpus::new(treebank, Layer::Upos)?;
        self.treebank = corpus.tag_anew(&self.treebank);
        Ok(self)
    }

    /// Fails if the text is empty.
    pub(crate) fn require_sentences(&self) -> Result<()> {
        if self.treebank.sentences().is_empty() {
            return Err(Error::Data(format!("{}: there are no sentences", self.name)));
        }
        Ok(())
    }
}
