//! Lemmas from forms and tags.
//!
//! A lemma is a form rewritten by an edit rule, and then given its capitals. A lexicon has both for
//! the forms that training saw with the same part of speech. For any other word, one classifier
//! chooses the rule and another the capitals, as in Lemming (Müller et al. 2015).

mod casing;
mod features;
mod lexicon;
mod model;
#[cfg(test)]
mod tests;
mod trainer;

pub(crate) use model::Lemmatizer;
