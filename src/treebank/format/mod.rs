//! Reading and writing files.
//!
//! `decoding` makes text of a file's bytes, and `blocks` cuts that between lines. `reader` takes each
//! block through these steps: `layout` turns each line into CoNLL-U's ten columns, `cells` tidies
//! their values, and `sentence_builder` checks each sentence. Each adds its errors and warnings to
//! the `report`.
//!
//! `whole_file` keeps all the sentences, and has `annotation` check them together. `streamed_file`
//! hands them on as they come.
//!
//! `detection` tells columns from plain text, and `sentence_lines` reads a parallel text's lines.

mod annotation;
mod blocks;
mod cells;
mod conll_2009;
pub(super) mod content;
pub(super) mod decoding;
pub(super) mod detection;
pub(super) mod diagnostic;
mod layout;
mod named_columns;
mod reader;
pub(super) mod report;
mod sentence_builder;
pub(super) mod sentence_lines;
mod spreadsheet;
pub(super) mod streamed_file;
mod unpacking;
mod unsupported;
mod verbatim;
mod whole_file;
mod writer;
