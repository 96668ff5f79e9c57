//! Penalties for unlikely structures. They lower an arc's weight, and never forbid it.

use serde::{Deserialize, Serialize};

use super::candidate_arcs::ExampleArcs;
use super::member_parses::MemberParses;
use super::member_statistics::{Count, MemberStatistics};
use super::structures::{Pattern, arc_number, sorted_arcs};
use crate::parser::{Label, Parse};

const HARSHEST: f32 = 0.1;
/// A penalty needs about this many proposals before it takes half its effect.
const STRENGTH: f32 = 20.0;

/// What an arc's weight is multiplied by: how much less often the members were right to propose
/// such an arc than to propose any other on which they differed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Penalties {
    /// For a head's tag, label and dependent's tag that the gold trees never have together.
    pub unseen: f32,
    /// For a second dependent with a label that a head hardly ever has twice.
    pub repeated: f32,
}

impl Penalties {
    pub(super) fn learn(example_arcs: &[ExampleArcs]) -> Self {
        let [mut any, mut unseen, mut repeated] = [Count::default(); 3];
        MemberStatistics::visit_held_out(
            example_arcs,
            |ExampleArcs { example, candidates }, statistics| {
                for parse in
                    candidates.members.iter().map(|member| &candidates.parses.by_member[member])
                {
                    let repeats = RepeatedLabels::of(parse);
                    let disputed = |&word: &usize| candidates.graph.arcs_into(word).len() > 1;
                    for word in example.attached().filter(disputed) {
                        let (head, label) = (parse.heads[word], parse.labels[word]);
                        let marks = example.marks(word, head, label);
                        any.add(marks);
                        if statistics.is_unseen(candidates.parses, (word, head), label) {
                            unseen.add(marks);
                        }
                        if repeats.has(head, label) && statistics.is_unique(label) {
                            repeated.add(marks);
                        }
                    }
                }
            },
        );
        let usual = any.rate(true, 0.5, 1.0);
        let factor =
            |count: Count| (count.rate(true, usual, STRENGTH) / usual).clamp(HARSHEST, 1.0);
        Self { unseen: factor(unseen), repeated: factor(repeated) }
    }
}

impl MemberStatistics {
    pub(super) fn is_unseen(&self, parses: &MemberParses, arc: (usize, u32), label: Label) -> bool {
        self.frequency(Pattern::Triple, parses, arc, label) == 0
    }
}

/// The heads that have two dependents or more with one label.
pub(super) struct RepeatedLabels(Vec<u64>);

impl RepeatedLabels {
    pub(super) fn of(parse: &Parse) -> Self {
        let arcs = sorted_arcs(&parse.heads, &parse.labels);
        Self(arcs.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect())
    }

    pub(super) fn has(&self, head: u32, label: Label) -> bool {
        self.0.binary_search(&arc_number(head, label)).is_ok()
    }
}
