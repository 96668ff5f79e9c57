//! The order of a sweep's jobs: a rough curve first, then the gaps, then more runs.

use std::collections::BTreeSet;

use crate::jackknife::TrainTags;

/// The literature's habit, which every other setting is held against.
pub(super) const TEN_FOLD: TrainTags = TrainTags::Folds(10);

/// How often a source of tags is run. Those that no shuffle changes are run once.
pub(super) fn runs_of(tags: TrainTags, runs: usize) -> usize {
    match tags {
        TrainTags::Gold | TrainTags::Proj | TrainTags::Simulated => 1,
        TrainTags::Folds(_) | TrainTags::Linear(_) | TrainTags::Mixed => runs,
    }
}

/// The n or the p of a source that has one.
pub(super) fn amount(tags: TrainTags) -> Option<u32> {
    match tags {
        TrainTags::Folds(amount) | TrainTags::Linear(amount) => Some(amount),
        _ => None,
    }
}

/// Orders a sorted grid so that any prefix of it spans both curves.
pub(super) fn coarse_to_fine(grid: &[TrainTags]) -> Vec<TrainTags> {
    let same_method =
        |a: &TrainTags, b: &TrainTags| std::mem::discriminant(a) == std::mem::discriminant(b);
    let ranked = |method| farthest_first(method).into_iter().enumerate();
    let ranking = Vec::from_iter(BTreeSet::from_iter(grid.chunk_by(same_method).flat_map(ranked)));
    ranking.into_iter().map(|(_, tags)| tags).collect()
}

/// Starts at ten-fold or else the least setting, and goes on with the farthest from all before.
fn farthest_first(method: &[TrainTags]) -> Vec<TrainTags> {
    let mut order = vec![if method.contains(&TEN_FOLD) { TEN_FOLD } else { method[0] }];
    while order.len() < method.len() {
        let gap = |a, b| amount(a).zip(amount(b)).map(|(a, b)| a.abs_diff(b));
        let distance = |&&tags: &&TrainTags| order.iter().map(|&taken| gap(tags, taken)).min();
        order.extend(method.iter().rev().max_by_key(distance).copied());
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::SweepSettings;

    #[test]
    fn the_paper_grid_starts_with_the_baselines_the_ends_and_the_middle() {
        let grid = SweepSettings::default().grid(&[TrainTags::Proj], 100);
        let mut order = coarse_to_fine(&grid);
        let start: Vec<_> = order[..8].iter().map(TrainTags::to_string).collect();
        assert_eq!(
            start.join(" "),
            "gold folds:10 linear:5 proj folds:20 linear:95 folds:2 linear:50"
        );
        order.sort();
        assert_eq!(order, grid);
    }
}
