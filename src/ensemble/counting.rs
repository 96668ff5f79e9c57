//! Counting the members' statistics on some examples, and judging examples by the counts of others.

use super::candidate_arcs::ExampleArcs;
use super::member_statistics::MemberStatistics;

/// The folds of the cross-validation in [`MemberStatistics::visit_held_out`].
const FOLDS: usize = 4;

impl MemberStatistics {
    pub(super) fn of<'a>(examples: impl IntoIterator<Item = &'a ExampleArcs<'a>>) -> Self {
        let mut statistics = Self::default();
        for arcs in examples {
            statistics.count_rates(arcs);
            statistics.count_agreements(arcs);
            statistics.count_structures(arcs.example);
        }
        statistics
    }

    /// Visits each example, in order, with the statistics of the other folds. Counts that had seen
    /// it would look far more reliable on rare keys than they are on new text.
    pub(super) fn visit_held_out<'a>(
        examples: &'a [ExampleArcs],
        mut visit: impl FnMut(&'a ExampleArcs, &Self),
    ) {
        for fold in 0..FOLDS {
            let [start, end] = [fold, fold + 1].map(|border| examples.len() * border / FOLDS);
            let statistics = Self::of(examples[..start].iter().chain(&examples[end..]));
            examples[start..end].iter().for_each(|arcs| visit(arcs, &statistics));
        }
    }
}
