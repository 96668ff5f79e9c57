//! A treebank or a text as sentences to annotate.

use serde::{Deserialize, Serialize};

use super::conventions::Conventions;
use super::draft::{AnnotationStatus, Draft};
use super::edit::AnnotatedSentence;
use crate::support::error::{Error, Result};
use crate::support::unicode::composed;
use crate::tokenizer::{Splitter, TextLayout, Tokenizer};
use crate::treebank::{Column, Content, RAW, STATUS, Treebank, running_text};

/// How a file is taken.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct OpenOptions {
    /// Plain text has a sentence on each line.
    pub by_line: bool,
    /// The sentences of plain text are numbered from the one after this.
    pub last_id: u32,
    /// A treebank's annotation is a parser's, so that none of it counts until it is approved.
    pub as_guesses: bool,
}

/// A file that is ready to be annotated.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OpenedFile {
    /// In order.
    pub sentences: Vec<AnnotatedSentence>,
    /// Those that its annotation follows.
    pub conventions: Conventions,
    /// Whether it held plain text.
    pub is_text: bool,
}

/// Reads a treebank, or splits a text by Unicode's rules. A faulty sentence fails, since an export
/// would lack it.
pub fn open(name: &str, bytes: &[u8], options: OpenOptions) -> Result<OpenedFile> {
    let text = running_text(name, bytes)?;
    let mut verbatim = None;
    let treebank = match &text {
        Some(text) => raw_sentences(text, options)?,
        None if options.as_guesses => as_guesses(&Treebank::read_output(name, bytes)?)?,
        None => {
            let treebank = Treebank::read_output(name, bytes)?;
            verbatim = treebank.verbatim(bytes);
            treebank
        }
    };
    let mut sentences = Vec::from_iter(treebank.sentences().iter().map(AnnotatedSentence::of));
    if sentences.is_empty() {
        return Err(Error::Data(format!("{name} holds no sentence")));
    }
    for (sentence, piece) in sentences.iter_mut().zip(verbatim.into_iter().flatten()) {
        sentence.verbatim = Some(piece).filter(|piece| *piece != sentence.conllu);
    }
    Ok(OpenedFile { sentences, conventions: Conventions::of(&treebank), is_text: text.is_some() })
}

fn raw_sentences(text: &str, options: OpenOptions) -> Result<Treebank> {
    let layout = if options.by_line { TextLayout::Lines } else { TextLayout::Running };
    let (mut splitter, rules) = (Splitter::new(layout), Tokenizer::default());
    // UD demands NFC.
    let settled = splitter.push(&rules, &composed(text));
    let sentences = settled.into_iter().chain(splitter.finish(&rules));
    let numbered = sentences.zip(u64::from(options.last_id) + 1..).map(|(mut sentence, id)| {
        sentence.set_comment("sent_id", &id.to_string())?;
        sentence.set_comment(STATUS, RAW).map(|()| sentence)
    });
    numbered.collect()
}

fn as_guesses(treebank: &Treebank) -> Result<Treebank> {
    let marked = treebank.sentences().iter().map(|sentence| {
        let mut draft = Draft::new(sentence, 1);
        draft.status = AnnotationStatus::Draft;
        draft.words_mut().for_each(|word| word.unchecked = Column::GUESSABLE.into());
        draft.to_string()
    });
    let (marked, report) =
        Treebank::read_as("", String::from_iter(marked).as_bytes(), Content::Output);
    report.to_result(treebank.file()).map(|()| marked)
}
