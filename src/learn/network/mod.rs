//! Neural networks: matrices, layers with their gradients, and optimisers.
//!
//! `feed_forward/` is a whole network that scores one input at a time. The other layers take a
//! matrix with a row for each word of a batch, so that nearly all their work is matrix products.

mod adam;
mod dense;
mod dropout;
mod embeddings;
pub(crate) mod feed_forward;
mod loss;
mod lstm;
mod matrix;
mod product;

pub(crate) use adam::Adam;
pub(crate) use dense::Dense;
pub(crate) use dropout::Mask;
pub(crate) use embeddings::Embeddings;
pub(crate) use loss::{softmax, softmax_gradient};
pub(crate) use lstm::{BiLstm, BiLstmPass};
pub(crate) use matrix::{BLOCK, Matrix, add_scaled};
