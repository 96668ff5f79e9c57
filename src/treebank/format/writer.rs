//! Sentences to CoNLL-U. Every line keeps its place and its spelling.

use std::fmt;
use std::mem::take;

use super::cells::number;
use super::diagnostic::Line;
use crate::treebank::comment::Comment;
use crate::treebank::corpus::Treebank;
use crate::treebank::row::{Column, Row};
use crate::treebank::sentence::{OtherLine, Sentence};
use crate::treebank::word::{EmptyNode, MultiwordToken, Word};

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut write_line = |text: &str| out.write_str(text).and_then(|()| out.write_str("\n"));
        let mut others = self.other_lines.iter().peekable();
        for (position, word) in self.words.iter().enumerate() {
            while let Some((_, line)) = others.next_if(|(before, _)| *before == position) {
                write_line(text_of(line))?;
            }
            write_line(word.row.text())?;
        }
        others.try_for_each(|(_, line)| write_line(text_of(line)))?;
        write_line("")
    }
}

fn text_of(line: &OtherLine) -> &str {
    match line {
        OtherLine::Comment(comment) => &comment.line,
        OtherLine::MultiwordToken(token) => token.row.text(),
        OtherLine::EmptyNode(node) => node.row.text(),
    }
}

impl fmt::Display for Treebank {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentences.iter().try_for_each(|sentence| sentence.fmt(out))
    }
}

impl Treebank {
    /// For a summary's field: the treebank as one string.
    pub(crate) fn serialize_as_conllu<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }

    /// The inverse of displaying, for sentences that were sent to another worker. Unlike reading a
    /// file, it guesses and mends nothing.
    pub(crate) fn from_displayed(name: &str, text: &str) -> Option<Self> {
        let file: std::sync::Arc<str> = name.into();
        let (mut sentences, mut words, mut other_lines) = (Vec::new(), Vec::new(), Vec::new());
        for (line, text) in (1..).zip(text.split_terminator('\n')) {
            if text.is_empty() && !words.is_empty() {
                let (words, other_lines) = (take(&mut words), take(&mut other_lines));
                sentences.push(Sentence { file: file.clone(), words, other_lines });
            } else if text.starts_with('#') {
                other_lines.push((words.len(), OtherLine::Comment(Comment { line: text.into() })));
            } else {
                let row = Row::parse(Line { number: line, text }).ok()?;
                let id = row.get(Column::Id);
                let other = match id.split(['-', '.']).map(number).collect::<Vec<_>>()[..] {
                    [Some(id)] if id == words.len() + 1 => {
                        words.push(Word { row });
                        continue;
                    }
                    [Some(_), Some(_)] if id.contains('.') => {
                        OtherLine::EmptyNode(EmptyNode { row })
                    }
                    [Some(_), Some(_)] => OtherLine::MultiwordToken(MultiwordToken { row }),
                    _ => return None,
                };
                other_lines.push((words.len(), other));
            }
        }
        Some(Self { sentences })
    }
}
