//! When a sentence is finished, and what finishing does to it.

use std::collections::BTreeSet;

use super::conventions::{
    Conventions, are_universal_features, is_universal_label, is_universal_tag, sorted_features,
};
use super::draft::{AnnotationStatus, Draft};
use super::node::{Node, ROOT};
use crate::treebank::Column;

impl Draft {
    /// The first reason why it cannot be approved, and the id of the word at fault.
    pub(super) fn obstacle(&self, rules: Conventions) -> Option<(usize, String)> {
        let needs_labels = rules.universal || self.words().any(|word| word.has(Column::Deprel));
        let words = || (1..).zip(self.words());
        let of_a_word =
            words().find_map(|(id, word)| Some((id, fault(word, needs_labels, rules)?)));
        let in_cycle = || Some((self.word_in_cycle()?, "is in a cycle".into()));
        let second_root = || {
            let mut roots = words().filter(|(_, word)| word.head == Some(ROOT));
            roots
                .nth(1)
                .filter(|_| !rules.several_roots)
                .map(|(id, _)| (id, "is a second root".into()))
        };
        let (id, cause) = of_a_word.or_else(in_cycle).or_else(second_root)?;
        let form = &self.words().nth(id - 1)?[Column::Form];
        Some((id, format!("word {id}, '{form}', {cause}")))
    }

    /// Makes every value the person's own. There must be no obstacle.
    pub(super) fn approve(&mut self, rules: Conventions) {
        if rules.enhanced || self.has_enhanced_graph() {
            self.complete_enhanced_graph();
        }
        for word in self.words_mut() {
            word.unchecked.clone().into_iter().for_each(|column| word.check(column));
            if rules.universal {
                word[Column::Feats] = sorted_features(&word[Column::Feats]);
            }
        }
        self.status = AnnotationStatus::Approved;
    }

    /// Adds basic arcs until the root reaches every node, as UD demands.
    fn complete_enhanced_graph(&mut self) {
        let is_new = |word: &&mut Node| {
            word.deps.is_empty()
                || !word.is_checked(Column::Head)
                || !word.is_checked(Column::Deprel)
        };
        self.words_mut().filter(is_new).for_each(Node::add_basic_to_deps);
        let top = self.words().find(|word| word.head == Some(ROOT)).map_or(ROOT, |word| word.key);
        let mut reached = BTreeSet::from([ROOT]);
        loop {
            let follows = |node: &&Node| {
                !reached.contains(&node.key) && node.deps.iter().any(|it| reached.contains(&it.0))
            };
            let next = Vec::from_iter(self.nodes().filter(follows).map(|node| node.key));
            if !next.is_empty() {
                reached.extend(next);
                continue;
            }
            // Words come first. An empty node has no basic arc, and gets the vaguest.
            let can_attach = |node: &&mut Node| {
                !reached.contains(&node.key) && node.head.is_none_or(|it| reached.contains(&it))
            };
            let Some(node) = self.nodes_mut().find(can_attach) else { return };
            match node.head {
                Some(_) => node.add_basic_to_deps(),
                None => node.deps.push((top, "dep".into())),
            }
            reached.insert(node.key);
        }
    }
}

fn fault(word: &Node, needs_labels: bool, rules: Conventions) -> Option<String> {
    let (tag, feats, label) = (&word[Column::Upos], &word[Column::Feats], &word[Column::Deprel]);
    Some(if !word.has(Column::Upos) && (rules.universal || !word.has(Column::Xpos)) {
        "has no tag".into()
    } else if word.head.is_none() {
        "has no head".into()
    } else if needs_labels && !word.has(Column::Deprel) {
        "has no label".into()
    } else if !rules.universal {
        return None;
    } else if !is_universal_tag(tag) {
        format!("has the tag {tag}, which is not one of UD's")
    } else if !is_universal_label(label) {
        format!("has the label {label}, which is not one of UD's")
    } else if word.has(Column::Feats) && !are_universal_features(&sorted_features(feats)) {
        format!("has the features {feats}, but UD spells them like Case=Nom|Number=Sing")
    } else if (word.head == Some(ROOT)) != (label == "root") {
        format!("is labelled {label}, but in UD the root and no other word is labelled root")
    } else {
        return None;
    })
}
