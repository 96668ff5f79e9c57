//! Reading a whole file as a treebank.

use super::annotation::check_annotation;
use super::blocks::Blocks;
use super::content::Content;
use super::decoding::{Decoder, unpack};
use super::diagnostic::Diagnostic;
use super::reader::{FORMAT, Holding, Reader};
use super::report::{Diagnostics, Report};
use super::unpacking::PIECE;
use crate::support::error::Error;
use crate::treebank::corpus::Treebank;
use crate::treebank::limits;

impl Treebank {
    /// The most bytes that a file may hold, packed or unpacked.
    pub const LARGEST_FILE: usize = limits::LARGEST_FILE;

    /// Reads a CoNLL-U file, or fails on its first error. `name` appears in messages.
    ///
    /// CoNLL-U Plus, CoNLL-X and CoNLL-2009 are read too, and any of them may be packed with gzip.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (treebank, report) = Self::read_leniently(name, bytes);
        report.to_result(name).map(|()| treebank)
    }

    /// Reads an outside parser's output, or fails on its first error.
    ///
    /// Heads may form cycles. Such sentences can be scored and can vote, but training refuses them.
    pub fn read_output(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (treebank, report) = Self::read_as(name, bytes, Content::Output);
        report.to_result(name).map(|()| treebank)
    }

    /// Reads the sound sentences of a CoNLL-U file, and reports on all of them.
    pub fn read_leniently(name: &str, bytes: &[u8]) -> (Self, Report) {
        Self::read_as(name, bytes, Content::Annotation)
    }

    /// Like [`Self::read_leniently`], for any content.
    pub fn read_as(name: &str, bytes: &[u8], content: Content) -> (Self, Report) {
        let (treebank, diagnostics) = read_whole(name, bytes, content)
            .unwrap_or_else(|error| (Self::default(), Diagnostics::of(error)));
        let report = diagnostics.report(treebank.sentences.len(), treebank.word_count());
        (treebank, report)
    }
}

fn read_whole(
    name: &str,
    bytes: &[u8],
    content: Content,
) -> Result<(Treebank, Diagnostics), Diagnostic> {
    let (mut decoder, mut blocks) = (Decoder::default(), Blocks::default());
    let mut reader = Reader::new(name, content, Holding::File);
    for piece in unpack(bytes)?.chunks(PIECE).chain([&[][..]]) {
        let is_last = piece.is_empty();
        let decoded = decoder.decode(piece, is_last, &mut blocks.text);
        decoded.map_err(|fault| fault.for_format(FORMAT))?;
        while let Some(block) = blocks.next(is_last) {
            reader.read_block(block)?;
        }
    }
    let mut diagnostics = reader.finish(decoder.first_return)?;
    let treebank = Treebank { sentences: reader.sentences };
    check_annotation(&treebank, content, &mut diagnostics);
    Ok((treebank, diagnostics))
}
