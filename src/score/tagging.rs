//! The accuracy of tags alone, which needs no trees.

use crate::support::statistics::percent;
use crate::treebank::Treebank;

/// The percentage of right tags, among the words that have a gold one, in two treebanks of the same
/// words. UD 1's and UD 2's names for conjunctions count as the same. A tagger that
/// predicts only XPOS is judged on that.
pub(crate) fn tagging_accuracy(gold: &Treebank, tagged: &Treebank) -> f64 {
    let (column, tagged) = (tagged.tag_column(), tagged.with_conjunctions_as_in(gold));
    let pairs = gold.all_words().zip(tagged.all_words()).filter(|(gold, _)| gold.has(column));
    let marks: Vec<_> =
        pairs.map(|(gold, tagged)| gold.column(column) == tagged.column(column)).collect();
    percent(marks.iter().filter(|&&is_right| is_right).count() as u64, marks.len() as u64)
}
