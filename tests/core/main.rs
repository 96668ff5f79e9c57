//! The library and the command line, as their users meet them.

mod annotation;
mod commands;
mod efforts;
mod ensemble;
#[path = "../wasm.rs"]
mod every_platform;
mod fill;
mod given_tags;
mod layers;
mod misleading_scores;
mod model_file;
mod ordinary_data;
mod parser_curve;
mod parsers;
mod projection;
mod reading;
mod real_treebanks;
mod released;
mod scores;
mod slips;
mod splits;
mod streaming;
mod support;
mod sweep;
mod tagging;
mod text_stages;
mod transfer;
