//! How far a long training has come.

use serde::Serialize;

/// A count of passes over the training data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Epochs {
    /// Those that are over.
    pub done: usize,
    /// Those that there will be.
    pub total: usize,
}

/// Is told before the first epoch and after each, by a training that takes long enough to matter.
pub(crate) type OnEpoch<'a> = &'a mut dyn FnMut(Epochs);
