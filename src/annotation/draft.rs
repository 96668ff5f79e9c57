//! A sentence taken apart for editing. Its arcs name nodes and not positions, so ids, HEAD, DEPS,
//! `SpaceAfter` and the text are right by construction when it is written again.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::node::{BLANK, Key, Node, ROOT};
use crate::support::error::{Error, Result};
use crate::support::heads::word_in_cycle;
use crate::treebank::{Column, Comment, DRAFT, RAW, STATUS, Sentence, UNCHECKED, Word};

/// How far a sentence's annotation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AnnotationStatus {
    /// Text that nobody has touched, which a model may still divide into other words.
    Raw,
    /// It has blanks or guesses, or awaits approval.
    Draft,
    /// Training data. So is any finished tree that came without marks.
    Approved,
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) status: AnnotationStatus,
    /// Without that of the status.
    pub(super) comments: Vec<Comment>,
    pub(super) tokens: Vec<Token>,
    /// In order, each with the word that it follows, or [`ROOT`] at the start.
    pub(super) empty_nodes: Vec<(Key, Node)>,
    /// No node has this key or a later one.
    pub(super) next_key: Key,
}

/// A piece of the text, and its words.
#[derive(Clone, Debug)]
pub(super) struct Token {
    /// Its own line, if it has several words.
    pub(super) multiword: Option<Node>,
    pub(super) words: Vec<Node>,
    pub(super) spacing: Spacing,
}

/// What follows a token in the text.
#[derive(Clone, Debug)]
pub(super) struct Spacing {
    pub(super) has_space: bool,
    /// The value of `SpacesAfter`.
    pub(super) spaces: Option<String>,
}

impl Token {
    pub(super) fn surface(&self) -> &Node {
        self.multiword.as_ref().unwrap_or(&self.words[0])
    }

    pub(super) fn surface_mut(&mut self) -> &mut Node {
        self.multiword.as_mut().unwrap_or(&mut self.words[0])
    }
}

impl Draft {
    /// Numbers the nodes from `first_key`, so that two sentences can be joined.
    pub(super) fn new(sentence: &Sentence, first_key: Key) -> Self {
        let word_ids = sentence.words().iter().map(|word| word.id().to_string());
        let empty_ids = sentence.empty_nodes().map(|it| format!("{}.{}", it.id().0, it.id().1));
        let mut keys = BTreeMap::from_iter(word_ids.chain(empty_ids).zip(first_key..));
        let next_key = first_key + keys.len();
        keys.insert("0".into(), ROOT);

        let node = |line: &str| {
            let mut node = Node::of_line(ROOT, line);
            node.key = keys.get(&node[Column::Id]).copied().unwrap_or(ROOT);
            node.head = keys.get(&node[Column::Head]).copied();
            let arcs = node[Column::Deps].split('|').filter_map(|arc| arc.split_once(':'));
            node.deps =
                arcs.filter_map(|(id, label)| Some((*keys.get(id)?, label.into()))).collect();
            node
        };
        let word = |word: &Word| {
            let mut node = node(word.line());
            node.unchecked = word.unchecked();
            node
        };
        let tokens = sentence.token_words().zip(sentence.tokens()).map(|(token, in_text)| {
            let mut token = Token {
                multiword: token.multiword.map(|it| node(it.line())),
                words: token.words.iter().map(word).collect(),
                spacing: Spacing { has_space: !in_text.spaces_after.is_empty(), spaces: None },
            };
            token.spacing.spaces = token.surface().misc().get("SpacesAfter").map(str::to_owned);
            token
        });
        let empty_nodes =
            sentence.empty_nodes().map(|it| (keys[&it.id().0.to_string()], node(it.line())));
        let is_status = |it: &&Comment| sentence.is_unapproved() && it.value_of(STATUS).is_some();
        let mut draft = Self {
            status: AnnotationStatus::Draft,
            comments: sentence.comments().filter(|it| !is_status(it)).cloned().collect(),
            tokens: tokens.collect(),
            empty_nodes: empty_nodes.collect(),
            next_key,
        };
        draft.find_status(sentence.comment(STATUS));
        draft
    }

    /// Without a draft's marks, the blanks tell what is left to the parser.
    fn find_status(&mut self, comment: Option<&str>) {
        if comment == Some(DRAFT) {
            return;
        }
        let has_any = |column| self.words().any(|word| word.has(column));
        let (is_bare, is_labelled) =
            (!Column::GUESSABLE.into_iter().any(has_any), has_any(Column::Deprel));
        for word in self.words_mut() {
            let lacks_tag = !word.has(Column::Upos) && !word.has(Column::Xpos);
            for column in Column::GUESSABLE {
                let is_needed = match column {
                    Column::Head => true,
                    Column::Deprel => is_labelled || word.head.is_none(),
                    _ => lacks_tag,
                };
                if is_needed && !word.has(column) {
                    word.reopen(column);
                }
            }
        }
        if comment == Some(RAW) && is_bare {
            self.status = AnnotationStatus::Raw;
        } else if comment != Some(RAW) && self.is_all_checked() && self.word_in_cycle().is_none() {
            self.status = AnnotationStatus::Approved;
        }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &Node> + Clone {
        self.tokens.iter().flat_map(|token| &token.words)
    }

    pub(super) fn words_mut(&mut self) -> impl Iterator<Item = &mut Node> {
        self.tokens.iter_mut().flat_map(|token| &mut token.words)
    }

    /// The words, and then the empty nodes.
    pub(super) fn nodes(&self) -> impl Iterator<Item = &Node> + Clone {
        self.words().chain(self.empty_nodes.iter().map(|(_, node)| node))
    }

    pub(super) fn nodes_mut(&mut self) -> impl Iterator<Item = &mut Node> {
        let words = self.tokens.iter_mut().flat_map(|token| &mut token.words);
        words.chain(self.empty_nodes.iter_mut().map(|(_, node)| node))
    }

    /// The index of the token that holds the word with this id, and the word's index in it.
    pub(super) fn locate(&self, id: usize) -> Result<(usize, usize)> {
        let mut places = (self.tokens.iter().enumerate())
            .flat_map(|(token, it)| (0..it.words.len()).map(move |word| (token, word)));
        id.checked_sub(1).and_then(|index| places.nth(index)).ok_or_else(|| {
            Error::Data(format!(
                "there is no word {id}: the words are 1 to {}",
                self.words().count()
            ))
        })
    }

    pub(super) fn word_mut(&mut self, id: usize) -> Result<&mut Node> {
        let (token, word) = self.locate(id)?;
        Ok(&mut self.tokens[token].words[word])
    }

    /// Each word's head by position, after the root's own entry. A blank is 0.
    pub(super) fn heads(&self) -> Vec<u32> {
        let ids = BTreeMap::from_iter(self.words().map(|word| word.key).zip(1..));
        let heads = self.words().map(|word| word.head.and_then(|key| ids.get(&key).copied()));
        std::iter::once(0).chain(heads.map(Option::unwrap_or_default)).collect()
    }

    pub(super) fn word_in_cycle(&self) -> Option<usize> {
        word_in_cycle(&self.heads())
    }

    pub(super) fn is_all_checked(&self) -> bool {
        self.words().all(|word| word.unchecked.is_empty())
    }

    pub(super) fn has_enhanced_graph(&self) -> bool {
        !self.empty_nodes.is_empty() || self.words().any(|word| !word.deps.is_empty())
    }

    pub(super) fn comment(&self, key: &str) -> Option<&str> {
        self.comments.iter().find_map(|comment| comment.value_of(key))
    }

    pub(super) fn set_comment(&mut self, key: &str, value: &str) -> Result<()> {
        let comment = Comment::new(key, value)?;
        match self.comments.iter_mut().find(|old| old.value_of(key).is_some()) {
            Some(old) => *old = comment,
            None => self.comments.push(comment),
        }
        Ok(())
    }

    pub(super) fn set_id(&mut self, id: &str) -> Result<()> {
        if id.is_empty() || id.contains(char::is_whitespace) {
            return Err(Error::Data(format!("a sent_id must be one word, but is '{id}'")));
        }
        self.set_comment("sent_id", id)
    }

    /// The text that the tokens make.
    pub(super) fn spelled_out(&self) -> String {
        let pieces = self.tokens.iter().flat_map(|token| {
            [token.surface()[Column::Form].as_str(), if token.spacing.has_space { " " } else { "" }]
        });
        String::from_iter(pieces).trim().to_owned()
    }

    /// Rewrites the `text` comment, unless it differs from the tokens only in the kinds of space
    /// between them.
    pub(super) fn update_text(&mut self) -> Result<()> {
        if self.comment("text").is_some_and(|text| self.spells(text)) {
            return Ok(());
        }
        self.set_comment("text", &self.spelled_out())
    }

    fn spells(&self, text: &str) -> bool {
        let rest = self.tokens.iter().try_fold(text, |text, token| {
            let rest = text.trim_start().strip_prefix(&token.surface()[Column::Form])?;
            let has_space = rest.starts_with(char::is_whitespace);
            (rest.is_empty() || has_space == token.spacing.has_space).then_some(rest)
        });
        rest == Some("")
    }

    /// Each node's id, as a word's position and an empty node's number after that word.
    fn ids(&self) -> BTreeMap<Key, (usize, usize)> {
        let words = std::iter::once(ROOT).chain(self.words().map(|word| word.key));
        let mut ids = BTreeMap::new();
        for (position, word) in words.enumerate() {
            ids.insert(word, (position, 0));
            ids.extend(self.empty_after(word).zip(1..).map(|(it, nth)| (it.key, (position, nth))));
        }
        ids
    }

    fn empty_after(&self, word: Key) -> impl Iterator<Item = &Node> {
        self.empty_nodes.iter().filter(move |&&(after, _)| after == word).map(|(_, node)| node)
    }

    /// A node with its ID, HEAD, DEPS and marks as they are written.
    fn numbered(&self, node: &Node, ids: &BTreeMap<Key, (usize, usize)>) -> Node {
        let spelled = |id: (usize, usize)| match id {
            (word, 0) => word.to_string(),
            (word, nth) => format!("{word}.{nth}"),
        };
        let mut arcs = Vec::from_iter(node.deps.iter().map(|(head, label)| (ids[head], label)));
        arcs.sort();
        arcs.dedup();
        let deps =
            Vec::from_iter(arcs.iter().map(|&(id, label)| format!("{}:{label}", spelled(id))));
        let marked = Column::GUESSABLE.into_iter().filter(|&column| !node.is_checked(column));
        let marks = Vec::from_iter(marked.map(Column::name)).join(",");

        let mut written = node.clone();
        written[Column::Id] = spelled(ids[&node.key]);
        written[Column::Head] = node.head.map_or(BLANK.into(), |head| spelled(ids[&head]));
        written[Column::Deps] = if deps.is_empty() { BLANK.into() } else { deps.join("|") };
        let is_marked = self.status == AnnotationStatus::Draft && !marks.is_empty();
        written.set_misc(UNCHECKED, is_marked.then_some(&marks));
        written
    }
}

/// The line with this spacing in MISC. A word inside a multiword token has none.
fn spaced(mut node: Node, spacing: Option<&Spacing>) -> String {
    node.set_misc("SpaceAfter", spacing.filter(|it| !it.has_space).map(|_| "No"));
    node.set_misc("SpacesAfter", spacing.and_then(|it| it.spaces.as_deref()));
    node.line()
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.comments.iter().try_for_each(|comment| writeln!(out, "{comment}"))?;
        match self.status {
            AnnotationStatus::Raw => writeln!(out, "# {STATUS} = {RAW}")?,
            AnnotationStatus::Draft => writeln!(out, "# {STATUS} = {DRAFT}")?,
            AnnotationStatus::Approved => {}
        }
        let ids = self.ids();
        let empty_after = |word| self.empty_after(word).map(|it| self.numbered(it, &ids).line());
        let mut lines = Vec::from_iter(empty_after(ROOT));
        for Token { multiword, words, spacing } in &self.tokens {
            if let Some(mut token) = multiword.clone() {
                let first = ids[&words[0].key].0;
                token[Column::Id] = format!("{first}-{}", first + words.len() - 1);
                lines.push(spaced(token, Some(spacing)));
            }
            for word in words {
                lines.push(spaced(
                    self.numbered(word, &ids),
                    multiword.is_none().then_some(spacing),
                ));
                lines.extend(empty_after(word.key));
            }
        }
        writeln!(out, "{}\n", lines.join("\n"))
    }
}
