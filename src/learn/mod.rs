//! Models and their training. Nothing here knows what a tree is.

pub(crate) mod linear;
pub(crate) mod network;
mod numbers;

pub(crate) use numbers::{LANES, is_moderate};
