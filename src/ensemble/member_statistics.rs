//! The members' track record, from which every weighting reads.

use serde::{Deserialize, Serialize};

use super::GoldExample;
use super::candidate_arcs::{CandidateArcs, Members};
use super::counts::Counts;
use crate::support::heads::Roots;

/// Into how many parts the examples are cut, so that each is judged by the record of the others.
const PARTS: usize = 4;

/// Accuracy rates, agreements and the structures of the gold trees. Each has its own module.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct MemberStatistics {
    pub(super) counts: Counts,
}

/// An example, and the arcs that the chosen members propose for it.
pub(super) struct Case<'a> {
    pub(super) example: &'a GoldExample,
    pub(super) candidates: CandidateArcs<'a>,
}

impl<'a> Case<'a> {
    pub(super) fn all(examples: &'a [GoldExample], members: Members, roots: Roots) -> Vec<Self> {
        let case = |example: &'a GoldExample| Self {
            example,
            candidates: CandidateArcs::new(&example.parses, members, roots),
        };
        examples.iter().map(case).collect()
    }
}

impl MemberStatistics {
    pub(super) fn of<'a>(cases: impl IntoIterator<Item = &'a Case<'a>>) -> Self {
        let mut record = Self::default();
        for case in cases {
            record.count_rates(case);
            record.count_agreements(case);
            record.count_structures(case.example);
        }
        record
    }

    /// Visits each case, in order, with a record that it had no part in. A record that had seen
    /// it would look far more reliable on rare keys than it is on new text.
    pub(super) fn visit_unseen<'a>(cases: &'a [Case], visit: &mut dyn FnMut(&'a Case, &Self)) {
        for part in 0..PARTS {
            let [start, end] = [part, part + 1].map(|border| cases.len() * border / PARTS);
            let record = Self::of(cases[..start].iter().chain(&cases[end..]));
            cases[start..end].iter().for_each(|case| visit(case, &record));
        }
    }
}
