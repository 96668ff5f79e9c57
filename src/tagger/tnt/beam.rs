//! The limits that keep the search small.

/// A state is dropped when the best one at its word is this many times likelier.
pub(super) const BEAM: f64 = 1_000.0;

/// Bound the work on words that nothing is known of, as in a foreign script. With up to 20 tags, as
/// in UPOS, neither is ever reached.
pub(super) const MOST_STATES: usize = 400;
pub(super) const MOST_GUESSES: usize = 100;

/// Keeps the `most` likeliest items in their order. The first wins a tie.
pub(super) fn keep_likeliest<T>(items: &mut Vec<T>, most: usize, probability: impl Fn(&T) -> f64) {
    let Some(dropped) = items.len().checked_sub(most).filter(|&dropped| dropped > 0) else {
        return;
    };
    let mut probabilities: Vec<_> = items.iter().map(&probability).collect();
    let (_, &mut least, above) = probabilities.select_nth_unstable_by(dropped, f64::total_cmp);
    let mut ties = 1 + above.iter().filter(|&&other| other == least).count();
    items.retain(|item| {
        let is_tie = ties > 0 && probability(item) == least;
        ties -= usize::from(is_tie);
        is_tie || probability(item) > least
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_keep_their_order_and_the_first_wins_a_tie() {
        let mut items = vec![('a', 0.2), ('b', 0.1), ('c', 0.2), ('d', 0.5), ('e', 0.2)];
        keep_likeliest(&mut items, 3, |&(_, probability)| probability);
        assert_eq!(String::from_iter(items.iter().map(|&(name, _)| name)), "acd");
    }
}
