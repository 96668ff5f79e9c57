//! Splitting and joining sentences.

use std::collections::BTreeSet;

use super::conventions::Conventions;
use super::draft::Draft;
use super::node::{Node, ROOT};
use crate::support::error::{Error, Result};

impl Draft {
    /// Cuts off the words from this one on, as a sentence with this `sent_id`. Arcs across the cut go.
    pub(super) fn split_off(&mut self, id: usize, sent_id: &str) -> Result<Self> {
        let at = match self.locate(id)? {
            (0, 0) => return Err(Error::Data("the sentence already starts at word 1".into())),
            (token, 0) => token,
            _ => {
                let cause =
                    format!("word {id} is inside a multiword token, where no sentence starts");
                return Err(Error::Data(cause));
            }
        };
        let mut rest = Self {
            status: self.status,
            comments: Vec::new(),
            tokens: self.tokens.split_off(at),
            empty_nodes: Vec::new(),
            next_key: self.next_key,
        };
        rest.set_id(sent_id)?;
        let words = BTreeSet::from_iter(rest.words().map(|word| word.key));
        rest.empty_nodes =
            self.empty_nodes.extract_if(.., |(after, _)| words.contains(after)).collect();
        self.drop_outside_arcs();
        rest.drop_outside_arcs();
        Ok(rest)
    }

    fn drop_outside_arcs(&mut self) {
        let keys = BTreeSet::from_iter(self.nodes().map(|node| node.key).chain([ROOT]));
        for node in self.nodes_mut() {
            node.deps.retain(|(head, _)| keys.contains(head));
            if node.head.is_some_and(|head| !keys.contains(&head)) {
                node.reopen_arc();
            }
        }
    }

    /// Adds the sentence that follows, whose keys must follow too. Its root needs a new head.
    pub(super) fn append(&mut self, mut next: Self, rules: Conventions) -> Result<()> {
        let starts = |unit| next.comments.iter().any(|comment| comment.text().starts_with(unit));
        if starts("newdoc") {
            return Err(Error::Data("the next sentence begins another document".into()));
        }
        if starts("newpar") {
            // This is how UD marks a paragraph that begins inside a sentence.
            next.tokens[0].surface_mut().set_misc("NewPar", Some("Yes"));
        }
        if !rules.several_roots && self.words().any(|word| word.head == Some(ROOT)) {
            next.words_mut().filter(|word| word.head == Some(ROOT)).for_each(Node::reopen_arc);
        }
        next.move_empty_nodes(ROOT, self.words().last().map_or(ROOT, |word| word.key));
        for comment in next.comments.into_iter().filter(|it| !it.text().starts_with("newpar")) {
            match comment.key_and_value().map(|(key, value)| (key, self.comment(key), value)) {
                Some(("sent_id" | "text", ..)) => {}
                Some((_, Some(own), value)) if own == value => {}
                // Such as a translation.
                Some((key, Some(own), value)) => {
                    let both = format!("{own} {value}");
                    self.set_comment(key, both.trim())?;
                }
                _ => self.comments.push(comment),
            }
        }
        self.tokens.extend(next.tokens);
        self.empty_nodes.extend(next.empty_nodes);
        self.next_key = next.next_key;
        Ok(())
    }
}
