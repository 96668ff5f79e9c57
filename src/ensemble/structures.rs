//! Which structures the gold trees have, over the tags that the members saw.

use super::member_parses::{GoldExample, MemberParses};
use super::member_statistics::{MemberStatistics, Table};
use super::rates::interval;
use crate::parser::Label;

/// A head that has one dependent with such a label has a second this rarely, or more so.
const RARE_REPEATS: f32 = 0.04;

/// The ways in which an arc is described and counted. Models depend on these: only append.
#[derive(Clone, Copy)]
pub(super) enum Pattern {
    /// The head's tag, the label and the dependent's tag.
    Triple,
    /// The label and the dependent's tag.
    Dependent,
    /// The label, the dependent's tag and its case.
    Case,
    /// The label, the dependent's tag, and the arc's direction and length.
    Span,
}

impl Pattern {
    pub(super) const ALL: [Self; 4] = [Self::Triple, Self::Dependent, Self::Case, Self::Span];

    fn key(self, parses: &MemberParses, word: usize, head: u32, label: Label) -> u64 {
        let dependent = parses.words[word];
        let detail = match self {
            Self::Triple => parses.words[head as usize].pos,
            Self::Dependent => 0,
            Self::Case => dependent.case,
            Self::Span => interval(word, head) << 1 | u32::from((head as usize) < word),
        };
        Table::Structure.key([self as u32, dependent.pos, label.into(), detail])
    }
}

/// Each labelled arc as its head and label in one number, sorted, so that repeats are neighbours.
pub(super) fn sorted_arcs(heads: &[u32], labels: &[Label]) -> Vec<u64> {
    let attached = (1..heads.len()).filter(|&word| heads[word] as usize != word);
    let mut arcs: Vec<_> = attached.map(|word| arc_number(heads[word], labels[word])).collect();
    arcs.sort_unstable();
    arcs
}

pub(super) fn arc_number(head: u32, label: Label) -> u64 {
    u64::from(head) << Label::BITS | u64::from(label)
}

impl MemberStatistics {
    pub(super) fn count_structures(&mut self, example: &GoldExample) {
        let GoldExample { parses, heads, labels, .. } = example;
        for word in example.attached() {
            for pattern in Pattern::ALL {
                self.add(pattern.key(parses, word, heads[word], labels[word]), [false; 2]);
            }
        }
        for repeats in sorted_arcs(heads, labels).chunk_by(PartialEq::eq) {
            self.add(Table::Repeat.key([(repeats[0] as Label).into()]), [repeats.len() > 1; 2]);
        }
    }

    /// How many gold arcs share a pattern with this one.
    pub(super) fn frequency(
        &self,
        pattern: Pattern,
        parses: &MemberParses,
        (word, head): (usize, u32),
        label: Label,
    ) -> u32 {
        self.get(pattern.key(parses, word, head, label)).arcs
    }

    /// Whether a head hardly ever has two dependents with this label, as with subjects.
    pub(super) fn is_unique(&self, label: Label) -> bool {
        self.get(Table::Repeat.key([label.into()])).rate(false, 0.5, 2.0) <= RARE_REPEATS
    }
}
