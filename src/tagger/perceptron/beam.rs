//! Beam search. Of the paths that end in the same tag, only the best goes on.
//!
//! ```text
//! score[i][v] = word(i, v) + max over kept paths p of  score[i−1][p] + transition(p, i, v)
//! ```
//!
//! A transition sees the last two tags of `p`, so merging paths by one tag is approximate.

use super::candidates::Candidate;
use super::features::{History, Transition, Word};
use super::parts::Parts;
use super::settings::Settings;
use crate::learn::linear::Weights;

/// The end of a path.
#[derive(Clone, Copy)]
struct State {
    score: f32,
    history: History,
    /// Its tag's position among the word's candidates.
    choice: usize,
    parent: usize,
}

/// Space to search in, kept from one sentence to the next.
pub(super) struct Beam<'a> {
    parts: &'a Parts,
    settings: &'a Settings,
    states: Vec<State>,
    /// The best path to each candidate of one word.
    extensions: Vec<State>,
    /// The score of each part. There is room for any `u8`, which spares a bounds check.
    scores: [f32; 256],
    row: usize,
}

impl<'a> Beam<'a> {
    pub(super) fn new(parts: &'a Parts, settings: &'a Settings) -> Self {
        let (states, extensions) = (Vec::new(), Vec::new());
        Self { parts, settings, states, extensions, scores: [0.0; 256], row: parts.row() }
    }

    /// The best candidate of each word. `bonus` adds to a candidate's score at a position.
    pub(super) fn best_path<'w>(
        &mut self,
        weights: &Weights,
        words: &[Word<'w>],
        bonus: impl Fn(usize, &Candidate) -> f32,
    ) -> Vec<&'w Candidate> {
        self.states.clear();
        self.states.push(State { score: 0.0, history: [None; 2], choice: 0, parent: 0 });
        let mut first = 0;
        for (at, word) in words.iter().enumerate() {
            self.extend(weights, word, first);
            if word.word_type.candidates.len() > 1 {
                weights.sum_rows(word.features(), &mut self.scores[..self.row]);
                let weight = weights.reader();
                for (choice, candidate) in word.word_type.candidates.iter().enumerate() {
                    let features: f32 = candidate.features.iter().map(|&it| weight(it)).sum();
                    let learned = features + self.sum(&self.parts.of(candidate.tag).columns);
                    self.extensions[choice].score +=
                        candidate.prior + learned + bonus(at, candidate);
                }
            }
            first = self.states.len();
            self.keep_best();
        }
        let mut state = self.states[first];
        let step_back = |word: &Word<'w>| {
            let choice = state.choice;
            state = self.states[state.parent];
            &word.word_type.candidates[choice]
        };
        let mut path: Vec<_> = words.iter().rev().map(step_back).collect();
        path.reverse();
        path
    }

    /// Finds the best path to each candidate, from the states that begin at `first`.
    fn extend(&mut self, weights: &Weights, word: &Word, first: usize) {
        self.extensions.clear();
        let weight = weights.reader();
        for parent in first..self.states.len() {
            let State { score, history, .. } = self.states[parent];
            let transition = Transition::new(history, word, self.parts);
            weights.sum_rows(&transition.features, &mut self.scores[..self.row]);
            for (choice, &Candidate { tag, .. }) in word.word_type.candidates.iter().enumerate() {
                let parts = self.parts.of(tag);
                let [pair, agreement] = transition.to(tag, parts).map(weight);
                let score = score + self.sum(&parts.columns) + pair + agreement;
                let state = State { score, history: [Some(tag), history[0]], choice, parent };
                match self.extensions.get_mut(choice) {
                    Some(best) if score > best.score => *best = state,
                    Some(_) => {}
                    None => self.extensions.push(state),
                }
            }
        }
    }

    #[inline]
    fn sum(&self, columns: &[u8]) -> f32 {
        columns.iter().map(|&column| self.scores[usize::from(column)]).sum()
    }

    /// Moves the best extensions to the states, in order. One always moves.
    fn keep_best(&mut self) {
        let mut best_score = None;
        for _ in 0..self.extensions.len().min(self.settings.beam.into()) {
            let score = |at: usize| self.extensions[at].score;
            let better = |best, at| if score(at) > score(best) { at } else { best };
            let best = (1..self.extensions.len()).fold(0, better);
            let state = self.extensions.swap_remove(best);
            if best_score
                .is_some_and(|best_score| best_score - state.score > self.settings.beam_threshold)
            {
                break;
            }
            let lead = *best_score.get_or_insert(state.score);
            // Scores are relative to the best one's, so that a long sentence loses no precision.
            self.states.push(State { score: state.score - lead, ..state });
        }
    }
}
