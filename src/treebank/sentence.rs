//! One sentence: its words, and the comments, multiword tokens and empty nodes among them.

use std::sync::Arc;

use super::comment::Comment;
use super::limits::{LONGEST_SENTENCE, check_line_length};
use super::row::{Column, Row};
use super::word::{EmptyNode, MultiwordToken, Word};
use crate::support::error::{Error, Result};

/// A sentence of one word or more. Displaying it writes CoNLL-U, closing blank line included.
///
/// An edit changes only what it names: a new form, for one, leaves the `text` comment as it is.
///
/// ```
/// let mut sentence = treefold::Sentence::new("1", [("Birds", true), ("sing", true)])?;
/// sentence.set_head(1, Some(2))?;
/// let birds = sentence.word_mut(1)?;
/// birds.set_deprel("nsubj")?;
/// birds.set_feature("Number", "Plur")?;
/// assert_eq!(birds.to_string(), "1\tBirds\t_\t_\t_\tNumber=Plur\t2\tnsubj\t_\t_");
/// # Ok::<(), treefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sentence {
    pub(super) file: Arc<str>,
    pub(super) words: Vec<Word>,
    /// Each with the number of words before it.
    pub(super) other_lines: Vec<(usize, OtherLine)>,
}

/// A line that is kept in its place, but never trained on or scored.
#[derive(Clone, Debug)]
pub(super) enum OtherLine {
    Comment(Comment),
    MultiwordToken(MultiwordToken),
    EmptyNode(EmptyNode),
}

impl Sentence {
    /// A sentence without annotation, from each word's form and whether a space follows it. It has
    /// the comments `sent_id` and `text`.
    pub fn new<'a>(id: &str, words: impl IntoIterator<Item = (&'a str, bool)>) -> Result<Self> {
        let words = Vec::from_iter(words);
        if !(1..=LONGEST_SENTENCE).contains(&words.len()) {
            let found = words.len();
            return Err(Error::Data(format!(
                "sentence {id} has {found} words, but may have 1 to {LONGEST_SENTENCE}"
            )));
        }
        Comment::new("sent_id", id)?;
        words.iter().try_for_each(|(form, _)| Column::Form.check(form))?;
        let sentence = Self::unannotated(format!("sentence {id}").into(), 1, id, &words);
        let comments = sentence.comments().map(|comment| comment.line.len());
        let rows = sentence.words.iter().map(|word| word.row.text().len());
        comments.chain(rows).try_for_each(check_line_length).map_err(Error::Data)?;
        Ok(sentence)
    }

    /// Like [`Self::new`], for sound words from this line of a file.
    pub(super) fn unannotated(
        file: Arc<str>,
        line: usize,
        id: &str,
        words: &[(&str, bool)],
    ) -> Self {
        let text: String =
            words.iter().flat_map(|&(form, space)| [form, if space { " " } else { "" }]).collect();
        let comments = [format!("# sent_id = {id}"), format!("# text = {}", text.trim_end())];
        let other_lines =
            comments.map(|line| (0, OtherLine::Comment(Comment { line: line.into() }))).into();
        let word = |(at, &(form, space_after)): (usize, &(&str, bool))| {
            let (id, misc) =
                ((at + 1).to_string(), if space_after { "_" } else { "SpaceAfter=No" });
            Word { row: Row::new(&[&id, form, "_", "_", "_", "_", "_", "_", "_", misc], line) }
        };
        Self { file, words: words.iter().enumerate().map(word).collect(), other_lines }
    }

    /// The syntactic words, without multiword tokens and empty nodes.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The words, to be edited in place. Each holds its own ID and head, so do not swap them.
    pub fn words_mut(&mut self) -> impl Iterator<Item = &mut Word> {
        self.words.iter_mut()
    }

    /// The word at this position, from 1, to be edited in place.
    pub fn word_mut(&mut self, id: usize) -> Result<&mut Word> {
        let last = self.words.len();
        let word = id.checked_sub(1).and_then(|index| self.words.get_mut(index));
        word.ok_or_else(|| Error::Data(format!("there is no word {id}: the words are 1 to {last}")))
    }

    /// Gives a word a head: another word, 0 for the root, or `None` for a blank.
    ///
    /// The heads may form a cycle on the way from one tree to another. Training refuses one.
    pub fn set_head(&mut self, id: usize, head: Option<usize>) -> Result<()> {
        let last = self.words.len();
        let word = self.word_mut(id)?;
        match head {
            None => word.row.try_set(Column::Head, "_"),
            Some(head) if head <= last && head != id => {
                word.row.try_set(Column::Head, &head.to_string())
            }
            Some(head) => Err(Error::Data(format!(
                "the head of word {id} must be 0 or another of the {last} words, but is {head}"
            ))),
        }
    }

    /// The multiword tokens, in order.
    pub fn multiword_tokens(&self) -> impl Iterator<Item = &MultiwordToken> {
        self.other_lines.iter().filter_map(|(_, line)| match line {
            OtherLine::MultiwordToken(found) => Some(found),
            _ => None,
        })
    }

    /// The multiword tokens, to be edited in place.
    pub fn multiword_tokens_mut(&mut self) -> impl Iterator<Item = &mut MultiwordToken> {
        self.other_lines.iter_mut().filter_map(|(_, line)| match line {
            OtherLine::MultiwordToken(found) => Some(found),
            _ => None,
        })
    }

    /// The empty nodes, in order.
    pub fn empty_nodes(&self) -> impl Iterator<Item = &EmptyNode> {
        self.other_lines.iter().filter_map(|(_, line)| match line {
            OtherLine::EmptyNode(found) => Some(found),
            _ => None,
        })
    }

    /// The empty nodes, to be edited in place.
    pub fn empty_nodes_mut(&mut self) -> impl Iterator<Item = &mut EmptyNode> {
        self.other_lines.iter_mut().filter_map(|(_, line)| match line {
            OtherLine::EmptyNode(found) => Some(found),
            _ => None,
        })
    }

    /// Removes the empty nodes. Any DEPS that names one is the caller's to change.
    pub(crate) fn remove_empty_nodes(&mut self) {
        self.other_lines.retain(|(_, line)| !matches!(line, OtherLine::EmptyNode(_)));
    }

    /// The comments, in order.
    pub fn comments(&self) -> impl Iterator<Item = &Comment> {
        self.other_lines.iter().filter_map(|(_, line)| line.as_comment())
    }

    /// The value of the comment `# key = value`.
    pub fn comment(&self, key: &str) -> Option<&str> {
        self.comments().find_map(|comment| comment.value_of(key))
    }

    /// The `sent_id` comment's value, as UD 1 or UD 2 writes it.
    pub fn id(&self) -> Option<&str> {
        self.comment("sent_id")
    }

    /// Changes the comment with this key, or adds one after the sentence's opening comments.
    pub fn set_comment(&mut self, key: &str, value: &str) -> Result<()> {
        let comment = OtherLine::Comment(Comment::new(key, value)?);
        if let Some((_, old)) = self.other_lines.iter_mut().find(|(_, line)| line.has_key(key)) {
            *old = comment;
        } else {
            let is_opening =
                |(before, line): &&(usize, OtherLine)| *before == 0 && line.as_comment().is_some();
            let place = self.other_lines.iter().take_while(is_opening).count();
            self.other_lines.insert(place, (0, comment));
        }
        Ok(())
    }

    /// Removes the comments with this key.
    pub fn remove_comment(&mut self, key: &str) {
        self.other_lines.retain(|(_, line)| !line.has_key(key));
    }

    /// The number of its comments, multiword tokens and empty nodes.
    pub(crate) fn other_line_count(&self) -> usize {
        self.other_lines.len()
    }

    /// An error that points at one of this sentence's words.
    pub(crate) fn error_at(&self, word: &Word, cause: String) -> Error {
        word.row.as_line().error(cause).into_error(&self.file)
    }

    /// The name of the file that it was read from.
    pub(crate) fn file(&self) -> &str {
        &self.file
    }

    /// The file and line of one of this sentence's words.
    pub(crate) fn place_of(&self, word: &Word) -> String {
        format!("{}:{}", self.file, word.row.line)
    }
}

impl OtherLine {
    fn as_comment(&self) -> Option<&Comment> {
        if let Self::Comment(comment) = self { Some(comment) } else { None }
    }

    fn has_key(&self, key: &str) -> bool {
        self.as_comment().is_some_and(|comment| comment.value_of(key).is_some())
    }
}
