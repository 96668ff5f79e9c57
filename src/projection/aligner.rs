//! Word alignment by EM, with both directions trained to agree (Liang et al. 2006).
//!
//! Each direction is a hidden Markov model. The E step takes the product of their posteriors as a
//! link's probability, and the M step counts those products by pair of stems.

use super::bitext::{Bitext, SentencePair};
use super::hmm::Hmm;

const ROUNDS: usize = 6;
/// A stem's translations are smoothed as if it had this many more links, to words at random.
const SMOOTHING: f32 = 1.0;
/// The part of a link's own probability that is taken out of the counts that weigh it. Left in,
/// it would let a rare word confirm whatever it was first linked to.
const LEFT_OUT: f32 = 0.9;
/// Less likely links count for nothing.
const NEGLIGIBLE: f32 = 1e-4;

/// The probability of each of a bitext's links.
pub(super) fn align(bitext: &Bitext) -> Vec<f32> {
    let mut aligner = Aligner {
        bitext,
        links: vec![0.0; bitext.entries.len()],
        entry_counts: vec![0.0; bitext.entry_count],
        stem_counts: bitext.sides.each_ref().map(|side| vec![0.0; side.frequencies.len()]),
        directions: Default::default(),
        hmms: [Hmm::new(), Hmm::new()],
    };
    for _ in 0..ROUNDS {
        for pair in &bitext.pairs {
            aligner.emissions(pair);
            aligner.expect(pair);
        }
        aligner.maximise();
        aligner.hmms.iter_mut().for_each(Hmm::estimate);
    }
    aligner.links
}

struct Aligner<'a> {
    bitext: &'a Bitext,
    links: Vec<f32>,
    /// The expected number of links between each pair of stems.
    entry_counts: Vec<f32>,
    /// The expected number of links of each stem, by side.
    stem_counts: [Vec<f32>; 2],
    directions: [Direction; 2],
    hmms: [Hmm; 2],
}

/// One sentence pair, as the words of one side choose among those of the other.
#[derive(Default)]
struct Direction {
    /// A row for each word of this side.
    links: Vec<f32>,
    /// For each word, one over its stem's share of the text.
    inverse_priors: Vec<f32>,
    /// For each word, what turns its stem's counts into probabilities.
    normalizers: Vec<f32>,
}

impl Aligner<'_> {
    /// Weighs each link, in both directions, by how much likelier one word makes the other.
    fn emissions(&mut self, pair: &SentencePair) {
        let [rows, columns] = pair.words.each_ref().map(ExactSizeIterator::len);
        let links = &self.links[pair.links.clone()];
        for (side, direction) in self.directions.iter_mut().enumerate() {
            let text = &self.bitext.sides[side];
            direction.links.resize(links.len(), 0.0);
            direction.inverse_priors.clear();
            direction.normalizers.clear();
            for (word, &stem) in text.stems[pair.words[side].clone()].iter().enumerate() {
                let own: f32 = match side {
                    0 => links[word * columns..][..columns].iter().sum(),
                    _ => links[word..].iter().step_by(columns).sum(),
                };
                let count = (self.stem_counts[side][stem as usize] - LEFT_OUT * own).max(0.0);
                direction.normalizers.push(1.0 / (count + SMOOTHING));
                direction
                    .inverse_priors
                    .push(text.stems.len() as f32 / text.frequencies[stem as usize]);
            }
        }
        let [target, source] = &mut self.directions;
        let entries = &self.bitext.entries[pair.links.clone()];
        let priors = &self.bitext.priors[pair.links.clone()];
        for row in 0..rows {
            for column in 0..columns {
                let link = row * columns + column;
                let count = self.entry_counts[entries[link] as usize] - LEFT_OUT * links[link];
                let weight = |inverse_prior: f32, normalizer: f32| {
                    (count.max(0.0) * inverse_prior + SMOOTHING) * normalizer * priors[link]
                };
                target.links[link] = weight(target.inverse_priors[row], source.normalizers[column]);
                source.links[column * rows + row] =
                    weight(source.inverse_priors[column], target.normalizers[row]);
            }
        }
    }

    /// The E step: multiplies the two directions' posteriors.
    fn expect(&mut self, pair: &SentencePair) {
        let [rows, columns] = pair.words.each_ref().map(ExactSizeIterator::len);
        let [target, source] = &mut self.directions;
        self.hmms[0].infer(&mut target.links, columns);
        self.hmms[1].infer(&mut source.links, rows);
        let links = &mut self.links[pair.links.clone()];
        for row in 0..rows {
            for column in 0..columns {
                let link = row * columns + column;
                let agreed = target.links[link] * source.links[column * rows + row];
                links[link] = if agreed < NEGLIGIBLE { 0.0 } else { agreed };
            }
        }
    }

    /// The M step for the translation probabilities, which are kept as counts.
    fn maximise(&mut self) {
        self.entry_counts.fill(0.0);
        self.stem_counts.iter_mut().for_each(|counts| counts.fill(0.0));
        for pair in &self.bitext.pairs {
            pair.for_each_link(&self.links, |link, words, probability| {
                self.entry_counts[self.bitext.entries[link] as usize] += probability;
                for (side, counts) in self.stem_counts.iter_mut().enumerate() {
                    counts[self.bitext.sides[side].stems[words[side]] as usize] += probability;
                }
            });
        }
    }
}
