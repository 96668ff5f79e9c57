//! The neural parser of Parsito (Straka et al. 2015), over the swap system.

mod features;
mod model;
mod search_oracle;
mod trainer;

pub(crate) use model::NeuralParser;
