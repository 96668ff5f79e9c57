//! Each sentence as its file spells it, with whatever the reader would tidy.

use super::content::Content;
use super::decoding::unpack;
use crate::treebank::corpus::Treebank;
use crate::treebank::row::COLUMNS;
use crate::treebank::sentence::Sentence;

impl Treebank {
    /// Cuts the file that all these sentences were read from into a piece for each, which ends with
    /// its blank lines. There are none unless the file is CoNLL-U in UTF-8: pieces of another format
    /// could not stand beside sentences that are written anew.
    pub(crate) fn verbatim(&self, file: &[u8]) -> Option<Vec<String>> {
        let bytes = unpack(file).ok()?;
        let mut lines = str::from_utf8(&bytes).ok()?.split_inclusive('\n').zip(1..).peekable();
        let mut pieces = Vec::new();
        for sentence in &self.sentences {
            let last_word = sentence.words.last()?.row.line;
            let (mut piece, mut has_ended) = (String::new(), false);
            while let Some((line, number)) =
                lines.next_if(|(line, _)| !has_ended || line.trim().is_empty())
            {
                has_ended = number > last_word && line.trim().is_empty();
                piece += line;
            }
            pieces.push(piece);
        }
        pieces.last_mut()?.extend(lines.map(|(line, _)| line));
        self.sentences.iter().zip(&pieces).all(|(it, piece)| spells(piece, it)).then_some(pieces)
    }
}

fn spells(piece: &str, sentence: &Sentence) -> bool {
    let written = sentence.to_string();
    let is_conllu = |line: &str| {
        let line = line.trim_start_matches('\u{feff}').trim();
        line.is_empty() || line.starts_with('#') || line.split('\t').count() == COLUMNS
    };
    piece == written
        || piece.lines().all(is_conllu)
            && Treebank::read_as("", piece.as_bytes(), Content::Output).0.to_string() == written
}
