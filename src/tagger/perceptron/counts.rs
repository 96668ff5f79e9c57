//! Counts of tags, or of classes, under hashed keys, and the probabilities that follow from them.

use crate::support::hash::IntMap;

/// Tags, or classes, each with a count above zero. No result may depend on their order.
pub(super) type Counts = [(u32, i64)];

/// Most keys only ever see one value, and so need no allocation.
#[derive(Clone, Debug)]
enum Tally {
    One((u32, i64)),
    Many(Vec<(u32, i64)>),
}

#[derive(Clone, Debug)]
pub(super) struct CountTable(IntMap<Tally>);

impl CountTable {
    pub(super) fn with_capacity(keys: usize) -> Self {
        Self(IntMap::with_capacity_and_hasher(keys, Default::default()))
    }

    /// Changes the count of a value under a key, and returns it.
    pub(super) fn change(&mut self, key: u64, value: u32, change: i64) -> i64 {
        let tally = self.0.entry(key).or_insert(Tally::One((value, 0)));
        match tally {
            Tally::One((only, count)) if *only == value || *count == 0 => {
                (*only, *count) = (value, *count + change);
                return *count;
            }
            Tally::One(other) => *tally = Tally::Many(vec![*other, (value, change)]),
            Tally::Many(counts) => {
                if let Some(place) = counts.iter().position(|&(known, _)| known == value) {
                    counts[place].1 += change;
                    let count = counts[place].1;
                    if count == 0 {
                        counts.swap_remove(place);
                    }
                    return count;
                }
                counts.push((value, change));
            }
        }
        change
    }

    pub(super) fn get(&self, key: u64) -> &Counts {
        match self.0.get(&key) {
            None | Some(Tally::One((_, 0))) => &[],
            Some(Tally::One(only)) => std::slice::from_ref(only),
            Some(Tally::Many(counts)) => counts,
        }
    }

    /// The counts under some keys, up to the first that has none.
    pub(super) fn while_known(&self, keys: impl Iterator<Item = u64>) -> Vec<&Counts> {
        keys.map(|key| self.get(key)).take_while(|counts| !counts.is_empty()).collect()
    }
}

pub(super) fn total(counts: &Counts) -> f32 {
    counts.iter().map(|&(_, count)| count).sum::<i64>() as f32
}

/// Mixes distributions that grow ever more specific, each trusted as far as it has many words
/// and few tags (Witten and Bell 1991). `smoothing` is the number of words that a tag cancels.
pub(super) fn interpolate(levels: &[&Counts], smoothing: f32, shares: &mut [f32]) {
    let mut left = 1.0;
    for counts in levels.iter().rev() {
        let unseen = smoothing * counts.len() as f32;
        let unit = left / (total(counts) + unseen);
        for &(value, count) in *counts {
            shares[value as usize] += unit * count as f32;
        }
        left = unit * unseen;
    }
}

/// The binary logarithm, to within 0.09, and the same on every platform.
pub(super) fn rough_log(value: f32) -> f32 {
    value.to_bits() as f32 / (1 << 23) as f32 - 127.0
}

/// Bins a probability by its log odds: 0 for none, then from 1 for the least to 11 for certainty.
pub(super) fn probability_bin(share: f32) -> u64 {
    if share <= 0.0 {
        return 0;
    }
    let log_odds = rough_log(share / (1.0 - share).max(1e-6));
    (0.75 * log_odds + 8.0).clamp(1.0, 11.0) as u64
}

/// Bins a count: 0, 1, 2 to 3, 4 to 7, or more.
pub(super) fn count_bin(count: f32) -> u64 {
    (count as u64).checked_ilog2().map_or(0, |log| u64::from(log.min(3)) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_taken_out_leaves_no_trace() {
        let mut table = CountTable::with_capacity(0);
        assert_eq!([2, -2].map(|change| table.change(1, 7, change)), [2, 0]);
        assert_eq!(table.get(1), []);
        let changes = [(8, 1), (9, 3), (7, 1), (9, 1), (8, -1), (7, -1)];
        assert_eq!(changes.map(|(value, by)| table.change(1, value, by)), [1, 3, 1, 4, 0, 0]);
        assert_eq!(table.get(1), [(9, 4)]);
    }
}
