//! The most probable tags of a sentence, by Viterbi search with a beam.
//!
//! With `δ[i][u, v]` the probability of the best path that ends at word `i` in the tags `u`, `v`:
//!
//! ```text
//! δ[i][u, v] = P(word i | v) · max over t of  δ[i−1][t, u] · P(v | t, u)
//! ```
//!
//! A boundary tag stands twice before the sentence, and once after it.

use std::ops::Range;

use super::beam::{BEAM, MOST_STATES, keep_likeliest};
use super::counts::Counts;
use super::event::{ViterbiEvent, ViterbiState};
use super::model::Tnt;
use crate::support::observer::Observer;
use crate::word::{Form, TagId};

impl Tnt {
    /// See `Tagger::tag_within`.
    pub(crate) fn tag<'a>(
        &self,
        sentences: impl IntoIterator<Item = &'a [Form]>,
        allows: impl Fn(usize, usize, TagId) -> bool,
    ) -> Vec<Vec<TagId>> {
        let mut lattice = Lattice::default();
        let tag = |(sentence, forms)| {
            lattice.search(self, forms, |word, tag| allows(sentence, word, tag), &mut ())
        };
        sentences.into_iter().enumerate().map(tag).collect()
    }

    /// The tags that [`Self::train`] would give one text, without learning endings that it lacks.
    pub(crate) fn tag_once<'a>(
        sentences: impl IntoIterator<Item = (&'a [Form], &'a [TagId])>,
        tag_count: usize,
        text: &[&[Form]],
    ) -> Vec<Vec<TagId>> {
        Self::estimate(Counts::collect(sentences, tag_count), Some(text))
            .tag(text.iter().copied(), |_, _, _| true)
    }

    /// Tags one sentence, and reports each step.
    pub(crate) fn trace(&self, forms: &[Form], events: &mut Vec<ViterbiEvent>) -> Vec<TagId> {
        Lattice::default().search(self, forms, |_, _| true, events)
    }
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
struct Lattice {
    /// Word by word. Within a word, states with the same last tag stand together.
    states: Vec<State>,
    /// The latest word's states, before pruning.
    extended: Vec<State>,
    /// The latest word's tags, each with P(word | tag).
    emissions: Vec<(TagId, f64)>,
    /// By tag, its probability given an unknown word's ending.
    guess: Vec<f64>,
}

impl Lattice {
    /// `allows` takes a word's position from 0, and one of its tags.
    fn search(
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
    use crate::tagger::tnt::beam::MOST_GUESSES;

    #[test]
    fn words_that_any_of_many_tags_fits_take_bounded_work() {
        let form = |text: String| [Form::new(&text, &mut Vec::new())];
        let corpus: Vec<_> = (0..300).map(|tag| (form(format!("w{tag}")), [tag])).collect();
        let tnt = Tnt::train(corpus.iter().map(|(forms, tags)| (&forms[..], &tags[..])), 300);
        let foreign: Vec<_> = (0..5).flat_map(|_| form("λόγος".into())).collect();
        let mut lattice = Lattice::default();
        lattice.search(&tnt, &foreign, |_, _| true, &mut ());
        assert_eq!(lattice.emissions.len(), MOST_GUESSES);
        assert_eq!(lattice.states.len(), 1 + MOST_GUESSES + 4 * MOST_STATES);
    }
}
