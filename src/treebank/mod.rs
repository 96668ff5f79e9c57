//! Treebanks as typed values, which are written back just as they were read.
//!
//! A [`Treebank`] holds [`Sentence`]s. A sentence holds [`Word`]s, and among them its [`Comment`]s,
//! [`MultiwordToken`]s and [`EmptyNode`]s. `format/` reads and writes files.

mod attributes;
mod comment;
mod confidence;
mod corpus;
mod format;
mod gaps;
mod inventory;
mod limits;
mod overlap;
mod row;
mod sentence;
mod slips;
mod splits;
mod tags;
mod token;
mod trees;
mod unchecked;
mod universal;
mod vocabulary;
mod word;

pub use attributes::Attributes;
pub use comment::Comment;
pub(crate) use confidence::CONFIDENCE;
pub use corpus::Treebank;
pub use format::content::Content;
pub use format::decoding::excerpt;
pub use format::detection::running_text;
pub use format::diagnostic::{Diagnostic, Severity};
pub use format::report::Report;
pub(crate) use format::sentence_lines::read_unless_conllu;
pub(crate) use format::streamed_file::{FilePart, StreamedFile};
pub use inventory::{Inventory, ValueCount};
pub(crate) use limits::LONGEST_SENTENCE;
pub(crate) use overlap::{CopyGroups, sentence_key};
pub(crate) use row::{Column, fits_a_column};
pub use sentence::Sentence;
pub use slips::{Slip, SlipKind};
pub use splits::{Role, Splits};
pub(crate) use token::{Token, TokenWords, is_space};
pub(crate) use unchecked::{DRAFT, RAW, STATUS, UNCHECKED};
pub(crate) use universal::{UNIVERSAL_LABELS, UNIVERSAL_TAGS, UniversalValues, Version};
pub(crate) use vocabulary::Vocabulary;
pub use word::{EmptyNode, MultiwordToken, Word};
