//! The accuracy of tags alone, which needs no trees.

use crate::Treebank;
use crate::statistics::percent;

/// The percentage of words with the right UPOS, in two treebanks of the same words. UD 1's and
/// UD 2's names for conjunctions count as the same.
pub(crate) fn tagging_accuracy(gold: &Treebank, tagged: &Treebank) -> f64 {
    let tagged = tagged.with_conjunctions_as_in(gold);
    let pairs = gold.all_words().zip(tagged.all_words());
    let right = pairs.filter(|(gold, tagged)| gold.upos() == tagged.upos()).count();
    percent(right as u64, gold.word_count() as u64)
}
