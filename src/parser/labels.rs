//! The relations that occur in some training data.

use serde::{Deserialize, Serialize};

/// A relation's position in its [`LabelSet`].
pub(crate) type Label = u16;

/// Which labels an arc may have.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LabelRules {
    /// Labels are below this number.
    pub(super) count: usize,
    from_root: Vec<Label>,
    from_word: Vec<Label>,
}

impl LabelRules {
    /// The labels seen on arcs from the root, or on arcs from a word. Training ensures one of each.
    #[inline]
    pub(super) fn allowed(&self, from_root: bool) -> &[Label] {
        if from_root { &self.from_root } else { &self.from_word }
    }

    pub(super) fn allow(&mut self, label: Label, from_root: bool) {
        self.count = self.count.max(usize::from(label) + 1);
        let allowed = if from_root { &mut self.from_root } else { &mut self.from_word };
        if !allowed.contains(&label) {
            allowed.push(label);
        }
    }

    /// Whether there is nothing to learn, as in unlabelled training.
    pub(super) fn leave_no_choice(&self) -> bool {
        self.from_root.len() == 1 && self.from_word.len() == 1
    }
}

/// The labels' names, in order of first occurrence.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LabelSet {
    names: Vec<String>,
}

impl LabelSet {
    pub(crate) fn name(&self, label: Label) -> &str {
        &self.names[usize::from(label)]
    }

    /// Returns the label of this name, and notes in `rules` where it was seen.
    pub(super) fn intern(&mut self, name: &str, from_root: bool, rules: &mut LabelRules) -> Label {
        let label = self.names.iter().position(|known| known == name).unwrap_or_else(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        }) as Label;
        rules.allow(label, from_root);
        label
    }
}
