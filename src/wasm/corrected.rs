//! Sentences whose words a caller has changed, added or removed before parsing them.

use std::collections::BTreeSet;

use super::sentence::{Columns, MultiwordToken, Sentence};
use crate::support::error::{Error, Result};
use crate::treebank;

/// The `id` of a word that came without one.
const NEW: usize = 0;

impl Sentence {
    /// Numbers the words by position, and returns the positions of the new ones.
    pub(super) fn renumber(&mut self) -> Result<Vec<usize>> {
        // A copy of a word is a new word.
        let mut seen = BTreeSet::new();
        let ids = Vec::from_iter(self.words.iter().map(|word| match seen.insert(word.id) {
            true => word.id,
            false => NEW,
        }));
        let has_moved = (1..).zip(&ids).any(|(position, &id)| ![NEW, position].contains(&id));
        if has_moved {
            self.multiword_tokens.iter_mut().try_for_each(|token| token.follow(&ids))?;
            // A head follows its word, and is blank if that is gone.
            let moved = |head| (1..).zip(&ids).find(|&(_, &id)| id == head).map(|(at, _)| at);
            for Columns { head, .. } in self.words.iter_mut().map(|word| &mut word.columns) {
                *head = head.and_then(|head| if head == 0 { Some(0) } else { moved(head) });
            }
            // The enhanced graph names the old numbers.
            self.empty_nodes.clear();
            self.words.iter_mut().for_each(|word| word.columns.deps = None);
        }
        (1..).zip(&mut self.words).for_each(|(position, word)| word.id = position);
        Ok((1..).zip(ids).filter(|&(_, id)| id == NEW).map(|(position, _)| position).collect())
    }
}

impl MultiwordToken {
    /// Moves with the words that it names. One that was added for new words names their positions.
    fn follow(&mut self, ids: &[usize]) -> Result<()> {
        let Self { first, last, .. } = *self;
        let position = |id| ids.iter().position(|&it| it == id && it != NEW).map(|at| at + 1);
        let by_id = position(first).zip(position(last));
        let is_unmoved = |position: usize| {
            ids.get(position.wrapping_sub(1)).is_some_and(|id| [NEW, position].contains(id))
        };
        let by_position = (first..=last).all(is_unmoved).then_some((first, last));
        let is_in_doubt = by_id.zip(by_position).is_some_and(|(one, other)| one != other);
        (self.first, self.last) = by_id.or(by_position).filter(|_| !is_in_doubt).ok_or_else(|| {
            Error::Data(format!(
                "it is unclear which words the multiword token {first}-{last} now has: remove it, \
                 or give every word its position as `id`, and correct `first` and `last`"
            ))
        })?;
        Ok(())
    }
}

/// Keeps a `text` that the forms still spell, and notes where it has no space after a new word. Any
/// other is written anew.
pub(super) fn reconcile_text(sentence: &mut treebank::Sentence, new_words: &[usize]) -> Result<()> {
    if sentence.spaces_in_text().is_none() {
        return sentence.set_comment("text", &sentence.spelled_out());
    }
    let (mut position, mut unspaced) = (0, Vec::new());
    for token in sentence.tokens() {
        position += token.word_count();
        if token.words.is_empty() && token.spaces_after.is_empty() && new_words.contains(&position)
        {
            unspaced.push(position);
        }
    }
    unspaced
        .into_iter()
        .try_for_each(|id| sentence.word_mut(id)?.set_misc_attribute("SpaceAfter", "No"))
}
