//! Splitting and joining words, inside and outside multiword tokens.

use super::draft::{Draft, Spacing, Token};
use super::node::{Key, Node, ROOT};
use super::values::cell;
use crate::support::error::{Error, Result};
use crate::support::unicode::composed;
use crate::treebank::{CONFIDENCE, Column};

impl Draft {
    /// Puts these words in the place of one. The longest keeps its tags and arcs. They become tokens
    /// of their own if they spell it, unless they are to be a `multiword` token.
    pub(super) fn split_word(
        &mut self,
        id: usize,
        forms: &[String],
        multiword: bool,
    ) -> Result<()> {
        let forms: Vec<_> = forms.iter().map(|it| cell(Column::Form, it)).collect::<Result<_>>()?;
        if forms.len() < 2 {
            return Err(Error::Data(format!("word {id} must be split into two words or more")));
        }
        let (at, place) = self.locate(id)?;
        let old = self.tokens[at].words[place].clone();
        let longest = (0..forms.len()).rev().max_by_key(|&part| forms[part].chars().count());
        let mut words =
            Vec::from_iter((self.next_key..).zip(&forms).map(|(key, it)| Node::new(key, it)));
        self.next_key += forms.len();
        let heir = &mut words[longest.unwrap_or_default()];
        *heir = with_form(old.clone(), heir[Column::Form].clone());
        self.move_empty_nodes(old.key, words[words.len() - 1].key);

        let token = &mut self.tokens[at];
        let spaces = spaces_between(&composed(&old[Column::Form]), &forms).filter(|_| !multiword);
        if token.multiword.is_some() {
            token.words.splice(place..=place, words);
        } else if let Some(spaces) = spaces {
            let inner = spaces.into_iter().map(|has_space| Spacing { has_space, spaces: None });
            let parts = words.into_iter().zip(inner.chain([token.spacing.clone()]));
            let tokens =
                parts.map(|(word, spacing)| Token { multiword: None, words: vec![word], spacing });
            self.tokens.splice(at..=at, tokens);
        } else if old[Column::Form].contains(char::is_whitespace) {
            return Err(Error::Data(format!(
                "word {id} holds a space, so it is no multiword token"
            )));
        } else {
            (token.multiword, token.words) = (Some(Node::new(ROOT, &old[Column::Form])), words);
        }
        Ok(())
    }

    /// Makes one word of this and the next. The last two words of a multiword token take its form.
    pub(super) fn join_words(&mut self, id: usize) -> Result<()> {
        let ((at, place), (next_at, next_place)) = (self.locate(id)?, self.locate(id + 1)?);
        let (token, next_token) = (&self.tokens[at], &self.tokens[next_at]);
        if at != next_at && (token.words.len() > 1 || next_token.words.len() > 1) {
            return Err(Error::Data(format!(
                "words {id} and {} are in different tokens: first join the words of each \
                 multiword token",
                id + 1
            )));
        }
        let (first, second) = (token.words[place].clone(), next_token.words[next_place].clone());
        let gap = if at != next_at && token.spacing.has_space { " " } else { "" };
        let form = match &token.multiword {
            Some(whole) if token.words.len() == 2 => whole[Column::Form].clone(),
            _ => format!("{}{gap}{}", first[Column::Form], second[Column::Form]),
        };
        let length = |word: &Node| word[Column::Form].chars().count();
        // A word that vanished into its descendant would leave a cycle.
        let second_stays = self.dominates(id + 1, id)
            || !self.dominates(id, id + 1) && length(&second) > length(&first);
        let (heir, other) = if second_stays { (second, first) } else { (first, second) };
        let mut word = with_form(heir, form);
        inherit_misc(&mut word, &other);
        let key = word.key;

        if at == next_at {
            self.tokens[at].words.splice(place..=next_place, [word]);
        } else {
            let spacing = self.tokens.remove(next_at).spacing;
            self.tokens[at] = Token { multiword: None, words: vec![word], spacing };
        }
        let token = &mut self.tokens[at];
        if let Some(whole) = token.multiword.take_if(|_| token.words.len() == 1) {
            inherit_misc(&mut token.words[0], &whole);
        }
        self.redirect(other.key, key);
        Ok(())
    }

    /// Whether the first of these words is an ancestor of the second.
    fn dominates(&self, ancestor: usize, id: usize) -> bool {
        let heads = self.heads();
        let climb = std::iter::successors(Some(id), |&word| Some(heads[word] as usize));
        climb.take(heads.len()).any(|word| word == ancestor)
    }

    /// Gives all that hung on a word that is gone to another.
    fn redirect(&mut self, old: Key, new: Key) {
        self.move_empty_nodes(old, new);
        for node in self.nodes_mut() {
            let own = node.key;
            let heads = node.head.iter_mut().chain(node.deps.iter_mut().map(|(head, _)| head));
            heads.filter(|head| **head == old).for_each(|head| *head = new);
            node.deps.retain(|&(head, _)| head != own);
            if node.head == Some(own) {
                node.reopen_arc();
            }
        }
    }

    pub(super) fn move_empty_nodes(&mut self, from: Key, to: Key) {
        let places = self.empty_nodes.iter_mut().map(|(after, _)| after);
        places.filter(|after| **after == from).for_each(|after| *after = to);
    }
}

/// The lemma was that of the old form.
fn with_form(mut word: Node, form: String) -> Node {
    word[Column::Form] = form;
    word.reopen(Column::Lemma);
    word.set_misc("SpacesInToken", None);
    word
}

fn inherit_misc(word: &mut Node, other: &Node) {
    for (name, value) in other.misc().iter() {
        if word.misc().get(name).is_none() && ![CONFIDENCE, "SpacesInToken"].contains(&name) {
            word.set_misc(name, Some(value));
        }
    }
}

/// Whether a space follows each part but the last, if the parts spell the whole.
fn spaces_between(mut whole: &str, parts: &[String]) -> Option<Vec<bool>> {
    let mut spaces = Vec::new();
    for part in parts {
        whole = whole.trim_start().strip_prefix(part.as_str())?;
        spaces.push(whole.starts_with(char::is_whitespace));
    }
    spaces.pop();
    whole.is_empty().then_some(spaces)
}
