//! Word alignment by EM, with both directions trained to agree (Liang et al. 2006).

use super::bitext::{Bitext, Grid};
use super::chain::Chain;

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
        chains: [Chain::new(), Chain::new()],
    };
    for _ in 0..ROUNDS {
        for grid in &bitext.grids {
            aligner.weigh(grid);
            aligner.agree(grid);
        }
        aligner.count();
        aligner.chains.iter_mut().for_each(Chain::estimate);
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
    chains: [Chain; 2],
}

/// One sentence pair, as the words of one side choose among those of the other.
#[derive(Default)]
struct Direction {
    /// A row for each word of this side.
    links: Vec<f32>,
    /// For each word, one over its stem's share of the text.
    rarities: Vec<f32>,
    /// For each word, what turns its stem's counts into probabilities.
    normalizers: Vec<f32>,
}

impl Aligner<'_> {
    /// Weighs each link, in both directions, by how much likelier one word makes the other.
    fn weigh(&mut self, grid: &Grid) {
        let [rows, columns] = grid.words.each_ref().map(ExactSizeIterator::len);
        let links = &self.links[grid.links.clone()];
        for (side, direction) in self.directions.iter_mut().enumerate() {
            let text = &self.bitext.sides[side];
            direction.links.resize(links.len(), 0.0);
            direction.rarities.clear();
            direction.normalizers.clear();
            for (word, &stem) in text.stems[grid.words[side].clone()].iter().enumerate() {
                let own: f32 = match side {
                    0 => links[word * columns..][..columns].iter().sum(),
                    _ => links[word..].iter().step_by(columns).sum(),
                };
                let count = (self.stem_counts[side][stem as usize] - LEFT_OUT * own).max(0.0);
                direction.normalizers.push(1.0 / (count + SMOOTHING));
                direction.rarities.push(text.stems.len() as f32 / text.frequencies[stem as usize]);
            }
        }
        let [target, source] = &mut self.directions;
        let entries = &self.bitext.entries[grid.links.clone()];
        let priors = &self.bitext.priors[grid.links.clone()];
        for row in 0..rows {
            for column in 0..columns {
                let link = row * columns + column;
                let count = self.entry_counts[entries[link] as usize] - LEFT_OUT * links[link];
                let weight = |rarity: f32, normalizer: f32| {
                    (count.max(0.0) * rarity + SMOOTHING) * normalizer * priors[link]
                };
                target.links[link] = weight(target.rarities[row], source.normalizers[column]);
                source.links[column * rows + row] =
                    weight(source.rarities[column], target.normalizers[row]);
            }
        }
    }

    /// Believes in each link as far as both directions do.
    fn agree(&mut self, grid: &Grid) {
        let [rows, columns] = grid.words.each_ref().map(ExactSizeIterator::len);
        let [target, source] = &mut self.directions;
        self.chains[0].infer(&mut target.links, columns);
        self.chains[1].infer(&mut source.links, rows);
        let links = &mut self.links[grid.links.clone()];
        for row in 0..rows {
            for column in 0..columns {
                let link = row * columns + column;
                let agreed = target.links[link] * source.links[column * rows + row];
                links[link] = if agreed < NEGLIGIBLE { 0.0 } else { agreed };
            }
        }
    }

    fn count(&mut self) {
        self.entry_counts.fill(0.0);
        self.stem_counts.iter_mut().for_each(|counts| counts.fill(0.0));
        for grid in &self.bitext.grids {
            grid.for_each_link(&self.links, |link, words, probability| {
                self.entry_counts[self.bitext.entries[link] as usize] += probability;
                for (side, counts) in self.stem_counts.iter_mut().enumerate() {
                    counts[self.bitext.sides[side].stems[words[side]] as usize] += probability;
                }
            });
        }
    }
}
