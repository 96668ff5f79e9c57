//! How sure a model was of the heads that it predicted, as it notes that in MISC.

use super::attributes::Attributes;
use super::sentence::Sentence;

/// The attribute of MISC that says how likely a word's head is to be right.
pub(crate) const CONFIDENCE: &str = "Confidence";

impl Attributes<'_> {
    pub(crate) fn confidence(self) -> Option<f64> {
        self.get(CONFIDENCE)?.parse().ok().filter(|share| (0.0..=1.0).contains(share))
    }
}

impl Sentence {
    /// The share of its heads that are expected to be wrong, if any word has a `Confidence` in MISC.
    /// A word without one counts as right.
    ///
    /// It is a share and not a count, since annotating a sentence takes time by the word.
    pub fn doubt(&self) -> Option<f64> {
        let confidences = self.words.iter().filter_map(|word| word.misc_attributes().confidence());
        let errors =
            confidences.map(|confidence| 1.0 - confidence).reduce(|sum, next| sum + next)?;
        Some(errors / self.words.len() as f64)
    }
}
