//! Annotating by hand, with a parser's help.
//!
//! A sentence's whole state is its CoNLL-U, in which `treebank/unchecked.rs` marks what is only a
//! guess. An [`Edit`] maps that text to new text, so whoever keeps the old text can undo it.
//!
//! `draft` takes a sentence apart and writes it again. Between the two, `values`, `words` and
//! `sentences` change it, and `approval` decides whether it is finished.

mod approval;
mod conventions;
mod draft;
mod edit;
mod node;
mod opening;
mod sentences;
mod values;
mod words;

pub use conventions::Conventions;
pub use draft::AnnotationStatus;
pub use edit::{AnnotatedSentence, Edit, Review, edit, review};
pub use opening::{OpenOptions, OpenedFile, open};
pub use values::Values;
