//! The values that a person sets, and the guesses that a parser fills in around them.

use serde::Deserialize;

use super::conventions::{Conventions, sorted_features};
use super::draft::{AnnotationStatus, Draft};
use super::node::{BLANK, Key, Node, ROOT};
use crate::support::error::{Error, Result};
use crate::support::subsequence::common_subsequence;
use crate::support::unicode::composed;
use crate::treebank::{CONFIDENCE, Column};

/// New values for some of a word's columns, spelled as in CoNLL-U. A blank tag, head or label goes
/// back to the parser. A blank in another column says that the word has no such value.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs, reason = "they are CoNLL-U's columns")]
pub struct Values {
    pub form: Option<String>,
    pub lemma: Option<String>,
    pub upos: Option<String>,
    pub xpos: Option<String>,
    pub feats: Option<String>,
    pub head: Option<String>,
    pub deprel: Option<String>,
}

/// What was typed, as it will stand in a column.
pub(super) fn cell(column: Column, typed: &str) -> Result<String> {
    let value = match typed.trim() {
        "" if column != Column::Form => BLANK.into(),
        typed if column == Column::Feats => sorted_features(&composed(typed)),
        typed => {
            // UD allows no two spaces in a row.
            let mut letters = Vec::from_iter(composed(typed).chars());
            letters.dedup_by(|next, last| next.is_whitespace() && last.is_whitespace());
            String::from_iter(letters)
        }
    };
    column.check(&value).map(|()| value)
}

impl Draft {
    pub(super) fn set(&mut self, id: usize, values: &Values, rules: Conventions) -> Result<()> {
        let Values { form, lemma, upos, xpos, feats, head, deprel } = values;
        let word = self.word_mut(id)?;
        for (column, typed) in [
            (Column::Form, form),
            (Column::Lemma, lemma),
            (Column::Upos, upos),
            (Column::Xpos, xpos),
            (Column::Feats, feats),
        ] {
            let Some(typed) = typed else { continue };
            word[column] = cell(column, typed)?;
            word.check(column);
            if column == Column::Upos && !word.has(column) {
                word.reopen(column);
            }
        }
        if head.is_some() || deprel.is_some() {
            let head = head.as_deref().map(|typed| self.head_named(id, typed)).transpose()?;
            let label = deprel.as_deref().map(|typed| cell(Column::Deprel, typed)).transpose()?;
            let is_enhanced = self.has_enhanced_graph();
            set_arc(self.word_mut(id)?, head, label, is_enhanced, rules);
            self.drop_contradicted_guesses(id, rules)?;
        }
        Ok(())
    }

    fn head_named(&mut self, id: usize, typed: &str) -> Result<Option<Key>> {
        match (typed.trim(), typed.trim().parse()) {
            ("" | BLANK, _) => Ok(None),
            (_, Ok(0)) => Ok(Some(ROOT)),
            (_, Ok(head)) if head != id => Ok(Some(self.word_mut(head)?.key)),
            _ => Err(Error::Data(format!(
                "the head of word {id} must be 0 or another word's number, but is '{typed}'"
            ))),
        }
    }

    /// Blanks a guessed root beside this word, or a guessed arc in a cycle through it.
    fn drop_contradicted_guesses(&mut self, id: usize, rules: Conventions) -> Result<()> {
        if self.word_mut(id)?.head == Some(ROOT) && !rules.several_roots {
            let is_guessed_root =
                |it: &&mut Node| it.head == Some(ROOT) && !it.is_checked(Column::Head);
            self.words_mut().filter(is_guessed_root).for_each(drop_guessed_arc);
        }
        let heads = self.heads();
        let ancestors = std::iter::successors(Some(id), |&word| Some(heads[word] as usize));
        let ancestors = Vec::from_iter(ancestors.skip(1).take(heads.len()));
        let cycle = ancestors.iter().position(|&word| word == id).map(|end| &ancestors[..end]);
        for &other in cycle.unwrap_or_default() {
            let word = self.word_mut(other)?;
            if !word.is_checked(Column::Head) {
                drop_guessed_arc(word);
                break;
            }
        }
        Ok(())
    }

    /// What a parser is to keep: the sentence without its guesses.
    pub(super) fn without_guesses(&self) -> Self {
        let mut given = self.clone();
        for word in given.words_mut() {
            word.unchecked.clone().into_iter().for_each(|column| word.reopen(column));
        }
        given
    }

    /// Takes a parser's values for the unchecked columns. Raw text also takes its words.
    pub(super) fn guess(&mut self, mut parsed: Self) -> Result<()> {
        let letters = |draft: &Self| String::from_iter(draft.spelled_out().split_whitespace());
        let is_raw = self.status == AnnotationStatus::Raw;
        if if is_raw { letters(self) != letters(&parsed) } else { self.forms() != parsed.forms() } {
            return Err(Error::Data("the guesses are for another sentence".into()));
        }
        self.status = AnnotationStatus::Draft;
        if is_raw {
            parsed.words_mut().for_each(|word| word.unchecked = Column::GUESSABLE.into());
            if let Some((new, old)) = parsed.tokens.last_mut().zip(self.tokens.last()) {
                new.spacing = old.spacing.clone();
            }
            *self = Self { comments: self.comments.clone(), status: self.status, ..parsed };
            return Ok(());
        }
        let keys = Vec::from_iter(std::iter::once(ROOT).chain(self.words().map(|word| word.key)));
        let guesses = parsed.words().zip(parsed.heads().into_iter().skip(1));
        for (word, (guess, head)) in self.words_mut().zip(guesses) {
            for column in word.unchecked.clone() {
                word[column] = guess[column].clone();
            }
            if !word.is_checked(Column::Head) {
                word.head = guess.head.map(|_| keys[head as usize]);
                word.set_misc(CONFIDENCE, guess.misc().get(CONFIDENCE));
            }
        }
        Ok(())
    }

    /// Takes the lines that a person has typed in its place. What they changed there is checked.
    /// It keeps its `sent_id` if they give none.
    pub(super) fn retype(&mut self, mut typed: Self, rules: Conventions) -> Result<()> {
        match (typed.comment("sent_id").map(str::to_owned), self.comment("sent_id")) {
            (None, Some(old)) => typed.set_comment("sent_id", old)?,
            (Some(new), old) if old != Some(&new) => typed.set_id(&new)?,
            _ => {}
        }
        let begins_enhancing = typed.has_enhanced_graph() && !self.has_enhanced_graph();
        if begins_enhancing && rules.universal && !rules.enhanced {
            let cause = "UD allows DEPS and empty nodes only if you give every sentence DEPS";
            return Err(Error::Data(cause.into()));
        }
        let old_ids = typed.ids_in(self);
        let (old_heads, new_heads) = (self.heads(), typed.heads());
        let old_words = Vec::from_iter(self.words());
        for (id, new) in (1..).zip(typed.words_mut()) {
            let old_id = old_ids[id];
            let old = old_id.map(|id| old_words[id - 1]);
            for column in Column::GUESSABLE {
                let is_as_before = if column == Column::Head {
                    let old_head = old_id.map(|id| old_heads[id] as usize);
                    old.is_some_and(|old| old.has(column))
                        && old_head == old_ids[new_heads[id] as usize]
                } else {
                    new[column] == old.map_or(BLANK, |old| &old[column])
                };
                let may_be_blank = matches!(column, Column::Lemma | Column::Xpos | Column::Feats);
                if !is_as_before && (new.has(column) || may_be_blank) {
                    new.check(column);
                }
            }
        }
        *self = typed;
        Ok(())
    }

    /// By id, the one that the root and each word had in an earlier version, unless it is new.
    fn ids_in(&self, earlier: &Self) -> Vec<Option<usize>> {
        let (forms, earlier) = (self.forms(), earlier.forms());
        if forms.len() == earlier.len() {
            return Vec::from_iter((0..=forms.len()).map(Some));
        }
        let mut ids = vec![None; forms.len() + 1];
        ids[0] = Some(0);
        for (now, then) in common_subsequence(&forms, &earlier) {
            ids[now + 1] = Some(then + 1);
        }
        ids
    }

    fn forms(&self) -> Vec<String> {
        self.words().map(|word| word[Column::Form].clone()).collect()
    }
}

/// A label that the person set stays.
fn drop_guessed_arc(word: &mut Node) {
    word.remove_basic_from_deps();
    word.reopen(Column::Head);
    if !word.is_checked(Column::Deprel) {
        word.reopen(Column::Deprel);
    }
}

/// `None` leaves the head or the label as it is. Whoever labels an arc also vouches for its head.
fn set_arc(
    word: &mut Node,
    head: Option<Option<Key>>,
    label: Option<String>,
    is_enhanced: bool,
    rules: Conventions,
) {
    let (enhanced_label, old_label) = (word.remove_basic_from_deps(), word[Column::Deprel].clone());
    let is_labelled = label.as_ref().is_some_and(|label| label != BLANK);
    match head {
        Some(None) => word.reopen(Column::Head),
        Some(head) => word.head = head,
        None => {}
    }
    if word.head.is_some() && (head.is_some() || is_labelled) {
        word.check(Column::Head);
    }
    let is_root = word.head == Some(ROOT);
    let implied = (is_root && head.is_some() && rules.universal).then(|| "root".to_owned());
    match label.clone().filter(|_| is_labelled).or(implied) {
        Some(label) => {
            word[Column::Deprel] = label;
            word.check(Column::Deprel);
        }
        None if label.is_some() || old_label == "root" && !is_root => word.reopen(Column::Deprel),
        None => {}
    }
    if is_enhanced && word.is_checked(Column::Head) && word.is_checked(Column::Deprel) {
        match word.head.zip(enhanced_label).filter(|_| word[Column::Deprel] == old_label) {
            Some(arc) => word.deps.push(arc),
            None => word.add_basic_to_deps(),
        }
    }
}
