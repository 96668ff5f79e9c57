//! Beam search over arc-eager derivations.

use std::ops::Range;

use crate::parser::transition::arc_eager::{Configuration, Move, Stacks};
use crate::parser::transition::moves::{MOVES, Scores};
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// A hypothesis's position in its [`Search`].
pub(super) type HypothesisId = usize;

/// The start of a derivation.
#[derive(Clone, Copy)]
pub(super) struct Hypothesis {
    pub(super) configuration: Configuration,
    pub(super) score: f32,
    /// What it was one move ago. The empty derivation has nothing here.
    origin: Option<(u32, Move)>,
    /// The scores of its moves, once it has been expanded.
    pub(super) scores: Scores,
}

/// A hypothesis that is not yet built, since most do not survive.
#[derive(Clone, Copy)]
struct Candidate {
    score: f32,
    parent: HypothesisId,
    last: Move,
}

/// Every hypothesis about one sentence. The buffers serve again for the next.
#[derive(Default)]
pub(super) struct Search {
    pub(super) stacks: Stacks,
    pub(super) hypotheses: Vec<Hypothesis>,
    /// The best hypotheses of the current length, best first.
    beam: Range<HypothesisId>,
    survivors: Vec<Candidate>,
}

impl Search {
    /// Starts a sentence, and returns the length of its derivations.
    pub(super) fn start(&mut self, words: &[TaggedWord], roots: Roots) -> usize {
        let configuration = Configuration::start(words, roots, &mut self.stacks);
        self.hypotheses.clear();
        let scores = [0.0; MOVES];
        self.hypotheses.push(Hypothesis { configuration, score: 0.0, origin: None, scores });
        self.beam = 0..1;
        configuration.derivation_length()
    }

    pub(super) fn best(&self) -> HypothesisId {
        self.beam.start
    }

    /// Makes every valid move in every hypothesis of the beam, and keeps the `width` best results.
    pub(super) fn advance(
        &mut self,
        words: &[TaggedWord],
        width: usize,
        mut score: impl FnMut(&Configuration, &Stacks) -> Scores,
    ) {
        self.survivors.clear();
        for parent in self.beam.clone() {
            let hypothesis = &mut self.hypotheses[parent];
            hypothesis.scores = score(&hypothesis.configuration, &self.stacks);
            for last in hypothesis.configuration.valid_moves(&self.stacks) {
                let score = hypothesis.score + hypothesis.scores[last as usize];
                insert_sorted(&mut self.survivors, width, Candidate { score, parent, last });
            }
        }
        let first = self.hypotheses.len();
        for rank in 0..self.survivors.len() {
            let Candidate { score, parent, last } = self.survivors[rank];
            self.extend(parent, last, score, words);
        }
        self.beam = first..self.hypotheses.len();
    }

    /// Adds a hypothesis, outside the beam.
    #[inline]
    pub(super) fn extend(
        &mut self,
        parent: HypothesisId,
        last: Move,
        score: f32,
        words: &[TaggedWord],
    ) -> HypothesisId {
        let configuration =
            last.apply(&self.hypotheses[parent].configuration, &mut self.stacks, words);
        let origin = Some((parent as u32, last));
        self.hypotheses.push(Hypothesis { configuration, score, origin, scores: [0.0; MOVES] });
        self.hypotheses.len() - 1
    }

    /// The moves that led to a hypothesis, in order, each with the hypothesis that made it.
    pub(super) fn derivation(&self, end: HypothesisId) -> Vec<(&Hypothesis, Move)> {
        let origin = |hypothesis: &Hypothesis| {
            hypothesis.origin.map(|(parent, last)| (&self.hypotheses[parent as usize], last))
        };
        let backwards =
            std::iter::successors(origin(&self.hypotheses[end]), |&(parent, _)| origin(parent));
        let mut steps: Vec<_> = backwards.collect();
        steps.reverse();
        steps
    }
}

/// Keeps the list sorted and short. Candidates arrive nearly in order, so few travel far.
#[inline]
fn insert_sorted(survivors: &mut Vec<Candidate>, width: usize, candidate: Candidate) {
    if survivors.len() < width {
        survivors.push(candidate);
    } else if candidate.score <= survivors[width - 1].score {
        return;
    }
    let mut rank = survivors.len() - 1;
    while rank > 0 && survivors[rank - 1].score < candidate.score {
        survivors[rank] = survivors[rank - 1];
        rank -= 1;
    }
    survivors[rank] = candidate;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::hash::mix;

    /// Whole numbers, so that sums are exact.
    fn arbitrary_scores(seed: u64, config: &Configuration, stacks: &Stacks) -> Scores {
        let state = mix(mix(seed, config.top(stacks).word.into()), config.front.word.into());
        std::array::from_fn(|each| (mix(state, each as u64) % 100) as f32)
    }

    fn best_total(
        seed: u64,
        config: &Configuration,
        stacks: &mut Stacks,
        words: &[TaggedWord],
    ) -> f32 {
        let scores = arbitrary_scores(seed, config, stacks);
        let totals = config.valid_moves(stacks).map(|each| {
            let next = each.apply(config, stacks, words);
            scores[each as usize] + best_total(seed, &next, stacks, words)
        });
        totals.fold(0.0, f32::max)
    }

    #[test]
    fn a_wide_beam_finds_the_best_derivation_and_a_narrow_one_may_not() {
        let (words, mut search) = ([TaggedWord::ROOT; 6], Search::default());
        let mut misses = 0;
        for (seed, roots) in (0..40).zip([Roots::One, Roots::Many].into_iter().cycle()) {
            let [narrow, wide] = [1, 10_000].map(|width| {
                for _ in 0..search.start(&words, roots) {
                    search.advance(&words, width, |config, stacks| {
                        arbitrary_scores(seed, config, stacks)
                    });
                }
                let steps = search.derivation(search.best());
                steps.iter().map(|&(step, chosen)| step.scores[chosen as usize]).sum::<f32>()
            });
            let mut stacks = Stacks::default();
            let start = Configuration::start(&words, roots, &mut stacks);
            assert_eq!(wide, best_total(seed, &start, &mut stacks, &words));
            misses += usize::from(narrow < wide);
        }
        assert!(misses > 0);
    }
}
