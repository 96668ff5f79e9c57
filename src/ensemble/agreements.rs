//! Agreements: how often a group of members is right, given how the others are divided.

use super::candidate_arcs::{CandidateArcs, ExampleArcs, Members};
use super::member_statistics::{Count, MemberStatistics, Table};
use crate::decode::ArcId;

/// A key leans on the next coarser one as much as on this many words of its own.
const STRENGTH: f32 = 30.0;

/// From coarse to fine: the size of the group, that with the size of its largest rival, the
/// group itself with the size of that rival, and the whole partition.
fn keys(candidates: &CandidateArcs, arc: ArcId) -> [u64; 4] {
    let group = candidates.voters[arc];
    let largest = candidates.rivals(arc).map(Members::len).max().unwrap_or(0) as u32;
    // Groups stand in the order of their first members, so a partition has one spelling.
    let rivals = candidates.rivals(arc).map(|rival| rival.0);
    [
        Table::Agreement.key([0, group.len() as u32]),
        Table::Agreement.key([1, group.len() as u32, largest]),
        Table::Agreement.key([2, group.0, largest]),
        Table::Agreement.key([3, group.0].into_iter().chain(rivals)),
    ]
}

impl MemberStatistics {
    pub(super) fn count_agreements(&mut self, ExampleArcs { example, candidates }: &ExampleArcs) {
        for arc in candidates.proposed().filter(|&arc| example.has_head(candidates.ends(arc).0)) {
            let (word, head) = candidates.ends(arc);
            let labels = candidates.labels(arc);
            let commonest =
                labels.reduce(|best, next| if next.1.len() > best.1.len() { next } else { best });
            let marks = example.marks(word, head, commonest.map_or(0, |(label, _)| label));
            keys(candidates, arc).into_iter().for_each(|key| self.add(key, marks));
        }
    }

    /// The count of exactly this arc's partition.
    pub(super) fn agreement_count(&self, candidates: &CandidateArcs, arc: ArcId) -> Count {
        self.get(keys(candidates, arc)[3])
    }

    /// How likely an arc's voters are to be right about the head.
    pub(super) fn agreement(&self, candidates: &CandidateArcs, arc: ArcId) -> f32 {
        let refine = |coarser, key| self.get(key).rate(false, coarser, STRENGTH);
        keys(candidates, arc).into_iter().fold(candidates.share(candidates.voters[arc]), refine)
    }
}
