//! Reading and writing files.
//!
//! `reader` takes a file through these steps: `decoding` makes lines of its bytes, `layout` turns
//! each into CoNLL-U's ten columns, `cells` tidies their values, `sentence_builder` checks each
//! sentence, and `annotation` the whole file. Each adds its errors and warnings to the `report`.

mod annotation;
mod cells;
mod conll_2009;
pub(super) mod content;
pub(super) mod decoding;
pub(super) mod diagnostic;
mod layout;
mod named_columns;
pub(super) mod plain_text;
mod reader;
pub(super) mod report;
mod sentence_builder;
mod spreadsheet;
mod unsupported;
mod writer;
