//! Sorting, compiled once. The standard sorts add kilobytes to the wasm for each type and closure,
//! so only hot loops call them directly, and on `u64` where they can.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

/// The positions below `count`, in the order that `compare` gives them. Equal ones keep theirs.
fn ranking(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<_> = (0..count).collect();
    positions.sort_by(|&one, &other| compare(one, other));
    positions
}

/// A stable sort.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = ranking(items.len(), &|one, other| compare(&items[one], &items[other]));
    for start in 0..items.len() {
        // Walks one cycle of the permutation, and marks each place as settled.
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

/// A stable sort.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

/// The different items, from the least up.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    sort_by(&mut items, T::cmp);
    items.dedup();
    items
}

/// The positions of the `most` largest counts, from the largest down. The first wins a tie.
pub(crate) fn largest(counts: impl Iterator<Item = u32>, most: usize) -> Vec<usize> {
    let counts: Vec<_> = counts.map(Reverse).collect();
    let mut positions = ranking(counts.len(), &|one, other| counts[one].cmp(&counts[other]));
    positions.truncate(most);
    positions
}

/// A key that sorts the greatest number first.
pub(crate) fn descending(number: f32) -> u32 {
    let bits = number.to_bits();
    if number.is_sign_negative() { bits } else { !bits & !(1 << 31) }
}

/// Like `collect`, which would sort.
pub(crate) fn map<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::Seed;

    #[test]
    fn it_sorts_as_the_standard_stable_sort_does() {
        let mut random = Seed::new(1).generator();
        for length in 0..60 {
            let mut ours: Vec<_> = (0..length).map(|at| (random.random_range(0..9), at)).collect();
            let mut standard = ours.clone();
            sort_by_key(&mut ours, |&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }

    #[test]
    fn the_first_of_equal_counts_ranks_higher() {
        assert_eq!(largest([1, 5, 9, 5].into_iter(), 3), [2, 1, 3]);
    }

    #[test]
    fn descending_keys_order_numbers_of_both_signs() {
        let keys = [f32::INFINITY, 2.5, 1e-40, 0.0, -0.0, -1e-40, -2.5, f32::MIN].map(descending);
        assert!(keys.is_sorted_by(|one, next| one < next));
    }
}
