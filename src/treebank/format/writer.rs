//! Sentences to CoNLL-U. Every line keeps its place and its spelling.

use std::fmt;

use crate::treebank::corpus::Treebank;
use crate::treebank::sentence::{OtherLine, Sentence};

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
}
