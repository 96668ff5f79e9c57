//! Counts of tags, or of classes, under hashed keys.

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
