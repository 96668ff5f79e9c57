//! One line of a sentence that is being edited.

use std::ops::{Index, IndexMut};

use crate::treebank::{Attributes, CONFIDENCE, Column};

/// Names a node whatever its position, so that arcs survive the renumbering of words.
pub(super) type Key = usize;

pub(super) const ROOT: Key = 0;

pub(super) const BLANK: &str = "_";

/// A word, an empty node, or the line of a multiword token.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) key: Key,
    /// By [`Column`]. ID, HEAD and DEPS are written from the keys instead.
    cells: [String; 10],
    pub(super) head: Option<Key>,
    /// The arcs into it in the enhanced graph.
    pub(super) deps: Vec<(Key, String)>,
    /// The columns that are left to the parser.
    pub(super) unchecked: Vec<Column>,
}

impl Node {
    /// A word of which only the form is known.
    pub(super) fn new(key: Key, form: &str) -> Self {
        let mut node = Self::of_line(key, "");
        node[Column::Form] = form.into();
        node.unchecked = Column::GUESSABLE.into();
        node
    }

    pub(super) fn of_line(key: Key, line: &str) -> Self {
        let mut cells = line.split('\t').filter(|cell| !cell.is_empty());
        let cells = std::array::from_fn(|_| cells.next().unwrap_or(BLANK).to_owned());
        Self { key, cells, head: None, deps: Vec::new(), unchecked: Vec::new() }
    }

    pub(super) fn line(&self) -> String {
        self.cells.join("\t")
    }

    pub(super) fn has(&self, column: Column) -> bool {
        if column == Column::Head { self.head.is_some() } else { self[column] != BLANK }
    }

    pub(super) fn is_checked(&self, column: Column) -> bool {
        !self.unchecked.contains(&column)
    }

    /// Makes a column the person's own.
    pub(super) fn check(&mut self, column: Column) {
        self.unchecked.retain(|&other| other != column);
        if column == Column::Head {
            self.forget_confidence();
        }
    }

    /// Blanks a column, and leaves it to the parser.
    pub(super) fn reopen(&mut self, column: Column) {
        if column == Column::Head {
            self.head = None;
            self.forget_confidence();
        }
        self[column] = BLANK.into();
        if self.is_checked(column) {
            self.unchecked.push(column);
        }
    }

    pub(super) fn reopen_arc(&mut self) {
        self.remove_basic_from_deps();
        self.reopen(Column::Head);
        self.reopen(Column::Deprel);
    }

    /// Removes the enhanced arc that repeats the basic one, and returns its label, which may be
    /// longer: `obl:in` for `obl`.
    pub(super) fn remove_basic_from_deps(&mut self) -> Option<String> {
        let at = self.deps.iter().position(|arc| self.is_basic(arc))?;
        Some(self.deps.remove(at).1)
    }

    pub(super) fn add_basic_to_deps(&mut self) {
        let is_there = self.deps.iter().any(|arc| self.is_basic(arc));
        if let Some(head) = self.head.filter(|_| self.has(Column::Deprel) && !is_there) {
            self.deps.push((head, self[Column::Deprel].clone()));
        }
    }

    fn is_basic(&self, (head, label): &(Key, String)) -> bool {
        let refinement = label.strip_prefix(&self[Column::Deprel]);
        self.head == Some(*head)
            && refinement.is_some_and(|it| it.is_empty() || it.starts_with(':'))
    }

    pub(super) fn misc(&self) -> Attributes<'_> {
        Attributes::new(&self[Column::Misc])
    }

    /// Sets an attribute of MISC, or with `None` removes it.
    pub(super) fn set_misc(&mut self, name: &str, value: Option<&str>) {
        self[Column::Misc] = match value {
            Some(value) => self.misc().with(Column::Misc, name, value),
            None => self.misc().without(name),
        };
    }

    /// An annotator's own `Confidence=low` stays.
    fn forget_confidence(&mut self) {
        if self.misc().confidence().is_some() {
            self.set_misc(CONFIDENCE, None);
        }
    }
}

impl Index<Column> for Node {
    type Output = String;

    fn index(&self, column: Column) -> &String {
        &self.cells[column as usize]
    }
}

impl IndexMut<Column> for Node {
    fn index_mut(&mut self, column: Column) -> &mut String {
        &mut self.cells[column as usize]
    }
}
