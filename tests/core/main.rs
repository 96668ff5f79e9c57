//! The library and the command line, as their users meet them.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod commands;
mod ensemble;
mod given_tags;
mod misleading_scores;
mod model_file;
mod ordinary_data;
mod parsers;
mod reading;
mod real_treebanks;
mod scores;
mod splits;
mod support;
mod tagging;
