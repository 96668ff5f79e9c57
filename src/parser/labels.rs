//! The relations that occur in some training data.

use serde::{Deserialize, Serialize};

use super::parse::{Label, Parse};
use crate::support::error::Result;
use crate::treebank::Sentence;
use crate::treebank::fits_a_column;

/// Real treebanks have under 100 relations. Far more means that the column holds something else.
const MOST_LABELS: usize = 1_000;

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

    /// This label, unless it was chosen for another head and such an arc cannot have it.
    pub(super) fn fitted(&self, label: Label, from_root: bool) -> Label {
        let allowed = self.allowed(from_root);
        if allowed.contains(&label) { label } else { allowed[0] }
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

    /// Whether stored rules leave every arc a label, and only labels below `labels`.
    pub(super) fn is_valid(&self, labels: usize) -> bool {
        let is_valid = |allowed: &[Label]| {
            (1..=self.count).contains(&allowed.len())
                && allowed.iter().all(|&label| usize::from(label) < self.count)
        };
        self.count <= labels && is_valid(&self.from_root) && is_valid(&self.from_word)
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

    /// `root` and `dep`, which stand for no label.
    pub(crate) fn plain() -> Self {
        Self { names: vec!["root".into(), "dep".into()] }
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub(crate) fn find(&self, name: &str) -> Option<Label> {
        self.names().position(|known| known == name).map(|label| label as Label)
    }

    /// The label of this name, which is added if it is new.
    pub(crate) fn id(&mut self, name: &str) -> Label {
        self.find(name).unwrap_or_else(|| {
            self.names.push(name.to_owned());
            self.names.len() as Label - 1
        })
    }

    /// A sentence's arcs with these heads, and no margins. An arc without a label, or any arc if
    /// `unlabelled`, is called `root` or `dep`.
    pub(crate) fn read_arcs(
        &mut self,
        sentence: &Sentence,
        heads: Vec<u32>,
        unlabelled: bool,
    ) -> Result<Parse> {
        let mut labels = vec![0];
        for (word, &head) in sentence.words().iter().zip(&heads[1..]) {
            let plain = if head == 0 { "root" } else { "dep" };
            let is_plain = unlabelled || word.deprel() == "_";
            labels.push(self.id(if is_plain { plain } else { word.deprel() }));
            if self.len() > MOST_LABELS {
                let cause = format!("DEPREL has more than {MOST_LABELS} different values");
                return Err(sentence.error_at(word, cause));
            }
        }
        Ok(Parse::new(heads, labels, Vec::new()))
    }

    /// Whether stored names can be written as CoNLL-U. Training may add `dep` to a full set.
    pub(crate) fn is_valid(&self) -> bool {
        self.len() <= MOST_LABELS + 1 && self.names().all(fits_a_column)
    }
}
