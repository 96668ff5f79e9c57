//! The most probable tags of a sentence, by Viterbi search with a beam.

use std::ops::Range;

use super::Tnt;
use super::event::{ViterbiEvent, ViterbiState};
use crate::support::observer::Observer;
use crate::word::{Form, TagId};

/// A state is dropped when the best one at its word is this many times likelier.
pub(super) const BEAM: f64 = 1_000.0;

/// Bound the work on words that nothing is known of, as in a foreign script. With up to 20 tags, as
/// in UPOS, neither is ever reached.
const MOST_STATES: usize = 400;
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

/// The best path that ends in two given tags.
#[derive(Clone, Copy)]
struct State {
    tags: [TagId; 2],
    /// Relative to the best state at the same word, so it neither underflows nor needs logarithms.
    probability: f64,
    previous: usize,
}

/// Reusable space for the search.
#[derive(Default)]
pub(crate) struct Lattice {
    /// Word by word. Within a word, states with the same last tag stand together.
    states: Vec<State>,
    extended: Vec<State>,
    emissions: Vec<(TagId, f64)>,
    guess: Vec<f64>,
}

impl Lattice {
    pub(crate) fn best_path(&mut self, tnt: &Tnt, forms: &[Form]) -> Vec<TagId> {
        self.search(tnt, forms, |_, _| true, &mut ())
    }

    /// `allows` takes a word's position from 0, and one of its tags.
    pub(in crate::tagger) fn search(
        &mut self,
        tnt: &Tnt,
        forms: &[Form],
        allows: impl Fn(usize, TagId) -> bool,
        observer: &mut impl Observer<ViterbiEvent>,
    ) -> Vec<TagId> {
        let boundary = tnt.counts.tag_count as TagId;
        self.states.clear();
        self.states.push(State { tags: [boundary; 2], probability: 1.0, previous: 0 });
        let mut column = 0..1;
        for (word, form) in forms.iter().enumerate() {
            tnt.emissions(form, &mut self.guess, &mut self.emissions, observer);
            if self.emissions.iter().any(|&(tag, _)| allows(word, tag)) {
                self.emissions.retain(|&(tag, _)| allows(word, tag));
            }
            column = self.advance(tnt, column, observer);
        }
        let mut at = self.best_step(tnt, column, boundary).previous;
        observer.see(|| ViterbiEvent::End { tags: self.states[at].tags });
        let mut tags = vec![0; forms.len()];
        for tag in tags.iter_mut().rev() {
            *tag = self.states[at].tags[1];
            at = self.states[at].previous;
        }
        tags
    }

    /// Extends the states of one word by the emissions of the next, and returns the survivors.
    fn advance(
        &mut self,
        tnt: &Tnt,
        column: Range<usize>,
        observer: &mut impl Observer<ViterbiEvent>,
    ) -> Range<usize> {
        self.extended.clear();
        for &(tag, emission) in &self.emissions {
            let mut start = column.start;
            for group in self.states[column.clone()].chunk_by(|a, b| a.tags[1] == b.tags[1]) {
                let mut state = self.best_step(tnt, start..start + group.len(), tag);
                state.probability *= emission;
                self.extended.push(state);
                start += group.len();
            }
        }
        let best = self.extended.iter().map(|state| state.probability).fold(0.0, f64::max);
        let survivors = self.extended.iter().filter(|state| state.probability * BEAM >= best);
        self.states.extend(
            survivors.map(|&state| State { probability: state.probability / best, ..state }),
        );
        if self.states.len() - column.end > MOST_STATES {
            let mut survivors = self.states.split_off(column.end);
            keep_likeliest(&mut survivors, MOST_STATES, |state| state.probability);
            self.states.append(&mut survivors);
        }
        observer.see(|| self.describe(tnt, best, &self.states[column.end..]));
        column.end..self.states.len()
    }

    /// The latest word's states, whether they survived or not.
    fn describe(&self, tnt: &Tnt, best: f64, survivors: &[State]) -> ViterbiEvent {
        let describe = |state: &State| {
            let [first, second] = self.states[state.previous].tags;
            let tags = [first, second, state.tags[1]];
            let emission = self.emissions.iter().find(|&&(tag, _)| tag == tags[2]);
            ViterbiState {
                tags,
                transition: tnt.transitions.probability(tags),
                emission: emission.expect("a state's tag was emitted").1,
                score: state.probability / best,
                pruned: survivors.iter().all(|survivor| survivor.tags != state.tags),
            }
        };
        ViterbiEvent::Word { states: self.extended.iter().map(describe).collect() }
    }

    /// The best way to reach `tag` from one of some states.
    fn best_step(&self, tnt: &Tnt, from: Range<usize>, tag: TagId) -> State {
        let mut best = State { tags: [tag; 2], probability: -1.0, previous: from.start };
        for previous in from {
            let State { tags: [first, second], probability, .. } = self.states[previous];
            let probability = probability * tnt.transitions.probability([first, second, tag]);
            if probability > best.probability {
                best = State { tags: [second, tag], probability, previous };
            }
        }
        best
    }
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

    #[test]
    fn words_that_any_of_many_tags_fits_take_bounded_work() {
        let form = |text: String| [Form::new(&text, &mut Vec::new())];
        let corpus: Vec<_> = (0..300).map(|tag| (form(format!("w{tag}")), [tag])).collect();
        let tnt = Tnt::train(corpus.iter().map(|(forms, tags)| (&forms[..], &tags[..])), 300);
        let foreign: Vec<_> = (0..5).flat_map(|_| form("λόγος".into())).collect();
        let mut lattice = Lattice::default();
        lattice.best_path(&tnt, &foreign);
        assert_eq!(lattice.emissions.len(), MOST_GUESSES);
        assert_eq!(lattice.states.len(), 1 + MOST_GUESSES + 4 * MOST_STATES);
    }
}
