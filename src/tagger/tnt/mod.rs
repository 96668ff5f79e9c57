//! TnT (Brants 2000): a trigram hidden Markov model that guesses unknown words by their endings.
//!
//! It finds the tags that maximise `Π P(tag | the two tags before) · P(word | tag)`.

mod beam;
mod counts;
mod event;
mod model;
mod suffixes;
mod transitions;
mod viterbi;

pub(crate) use event::ViterbiEvent;
pub(crate) use model::Tnt;
