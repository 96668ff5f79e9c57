//! How sure a model was of the heads that it predicted, as it notes that in MISC.

use super::attributes::Attributes;
use super::row::Column;
use super::sentence::Sentence;
use super::word::Word;

/// The attribute of MISC that says how likely a word's head is to be right.
pub(crate) const CONFIDENCE: &str = "Confidence";

impl Attributes<'_> {
    pub(crate) fn confidence(self) -> Option<f64> {
        self.get(CONFIDENCE)?.parse().ok().filter(|share| (0.0..=1.0).contains(share))
    }
}

impl Word {
    /// Notes a new confidence, and drops any that described an earlier head.
    pub(crate) fn set_confidence(&mut self, confidence: Option<f32>) {
        let old = self.misc_attributes().get(CONFIDENCE);
        if old.is_some_and(|old| confidence.is_some() || is_probability(old)) {
            self.remove_misc_attribute(CONFIDENCE);
        }
        if let Some(confidence) = confidence {
            let misc =
                self.misc_attributes().with(Column::Misc, CONFIDENCE, &format!("{confidence:.3}"));
            self.set(Column::Misc, &misc);
        }
    }
}

/// Whether a value is written as a model writes it. An annotator's own `Confidence=low` stays.
fn is_probability(value: &str) -> bool {
    value.parse::<f32>().is_ok_and(|number| value == format!("{number:.3}"))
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
