//! Reading and writing CoNLL-U. What is written passes through the reader, which checks it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::Thrown;
use super::corrected::reconcile_text;
use super::files::InputFile;
use super::sentence::{Columns, Sentence, to_json};
use crate::support::error::{Error, Result};
use crate::treebank::{self, CONFIDENCE, Content, Treebank};

/// A file's sentences, as JSON. Their heads may be blank, or form cycles.
#[wasm_bindgen(js_name = readConllu)]
pub fn read_conllu(file: Ts<InputFile>) -> Result<String, Thrown> {
    Ok(to_json(&from_js(&file)?.read_as(Content::Output)?.0))
}

/// Writes sentences as they are.
#[wasm_bindgen(js_name = writeConllu)]
pub fn write_conllu(sentences: Vec<Ts<Sentence>>) -> Result<String, Thrown> {
    write_each(&sentences, |_, sentence| sentence.checked(Content::Output))
}

/// Writes sentences that are to be parsed, with words numbered by position, a `sent_id`, and a `text`
/// that fits the forms. A word that came without an `id` has 0. Heads are dropped, unless they are
/// given for `fill`.
#[wasm_bindgen(js_name = writeForParsing)]
pub fn write_for_parsing(sentences: Vec<Ts<Sentence>>, fill: bool) -> Result<String, Thrown> {
    write_each(&sentences, |number, mut sentence| {
        if !fill {
            sentence.words.iter_mut().for_each(|word| word.columns.head = None);
        }
        let new_words = sentence.renumber()?;
        let mut sentence =
            sentence.checked(if fill { Content::Unfinished } else { Content::Text })?;
        if sentence.id().is_none() {
            sentence.set_comment("sent_id", &number.to_string())?;
        }
        reconcile_text(&mut sentence, &new_words)?;
        Ok(sentence)
    })
}

fn write_each(
    sentences: &[Ts<Sentence>],
    convert: impl Fn(usize, Sentence) -> Result<treebank::Sentence>,
) -> Result<String, Thrown> {
    let mut conllu = String::new();
    for (number, sentence) in (1..).zip(sentences) {
        let placed = |error| match error {
            Error::Line { cause, text, .. } => format!("sentence {number}: {cause}\n    {text}"),
            error => format!("sentence {number}: {error}"),
        };
        let sentence = from_js(sentence).and_then(|sentence| convert(number, sentence));
        conllu += &sentence.map_err(|error| Error::Data(placed(error)))?.to_string();
    }
    Ok(conllu)
}

impl Sentence {
    fn checked(&self, content: Content) -> Result<treebank::Sentence> {
        if self.words.is_empty() {
            return Err(Error::Data("it has no words".into()));
        }
        let lines = self.lines()?;
        let (mut read, report) = Treebank::read_as("", lines.join("\n").as_bytes(), content);
        report.to_result("")?;
        // The reader mends some slips, as in a file. Here they would change the caller's values.
        let rewritten = read.to_string();
        let mut kept = rewritten.lines();
        if let Some(line) = lines.iter().find(|line| kept.next() != Some(line)) {
            let cause = "a value has a stray space, or would not be read back as it is";
            return Err(Error::Data(format!("{cause}: {:?}", shortened(line))));
        }

        let mut sentence = read.sentences.swap_remove(0);
        for (key, value) in [("sent_id", &self.id), ("text", &self.text)] {
            if let Some(value) = value.as_deref().filter(|&it| sentence.comment(key) != Some(it)) {
                sentence.set_comment(key, value)?;
            }
        }
        for (word, given) in sentence.words_mut().zip(&self.words) {
            let noted = word.misc_attributes().confidence();
            if let Some(confidence) = given.confidence.filter(|&it| noted != Some(it)) {
                word.set_misc_attribute(CONFIDENCE, &format!("{confidence:.3}"))?;
            }
        }
        Ok(sentence)
    }

    fn lines(&self) -> Result<Vec<String>> {
        // By word. A multiword token comes before its first, and an empty node after its own.
        let mut rows = Vec::new();
        for token in &self.multiword_tokens {
            let id = format!("{}-{}", token.first, token.last);
            rows.push((token.first, token.columns.line(&id)?));
        }
        for (position, word) in (1..).zip(&self.words) {
            rows.push((position, word.columns.line(&word.id.to_string())?));
        }
        for node in &self.empty_nodes {
            let Some(Ok(word)) = node.id.split_once('.').map(|(word, _)| word.parse()) else {
                let id = shortened(&node.id);
                return Err(Error::Data(format!("an empty node's id is like \"8.1\", not {id:?}")));
            };
            rows.push((word, node.columns.line(&node.id)?));
        }
        rows.sort_by_key(|&(word, _)| word);

        let mut lines =
            self.comments.iter().map(|line| comment(line)).collect::<Result<Vec<_>>>()?;
        lines.extend(rows.into_iter().map(|(_, line)| line));
        for stray in self.stray_comments.iter().flatten() {
            lines.insert(stray.position.min(lines.len()), comment(&stray.line)?);
        }
        Ok(lines)
    }
}

impl Columns {
    fn line(&self, id: &str) -> Result<String> {
        let Self { form, lemma, upos, xpos, feats, head, deprel, deps, misc } = self;
        let head = head.map(|head| head.to_string());
        let others = [lemma, upos, xpos, feats, &head, deprel, deps, misc]
            .map(|value| value.as_deref().filter(|value| !value.is_empty()).unwrap_or("_"));
        let cells = Vec::from_iter([id, form].into_iter().chain(others));
        match cells.iter().find(|cell| cell.contains(['\t', '\n', '\r'])) {
            None => Ok(cells.join("\t")),
            Some(cell) => Err(Error::Data(format!(
                "word {id} holds a tab or a line break: {:?}",
                shortened(cell)
            ))),
        }
    }
}

fn comment(line: &str) -> Result<String> {
    if line.starts_with('#') && !line.contains(['\n', '\r']) {
        return Ok(line.into());
    }
    let line = shortened(line);
    Err(Error::Data(format!("a comment must be one line that starts with #, not {line:?}")))
}

fn shortened(text: &str) -> String {
    text.chars().take(80).collect()
}
