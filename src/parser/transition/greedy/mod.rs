//! The deterministic arc-eager parser of MaltParser (Nivre et al. 2006).

mod model;
mod trainer;

pub(crate) use model::GreedyParser;
