//! One module for each command: its arguments, and what it does with them.

pub mod audit;
pub mod check;
pub mod combine;
pub mod compare;
pub mod convert;
pub mod curve;
pub mod ensemble;
pub mod eval;
pub mod find_p;
pub mod jackknife;
pub mod merge;
pub mod parse;
pub mod parser_curve;
pub mod project;
pub mod sweep;
pub mod train;
pub mod transfer;
