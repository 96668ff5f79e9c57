//! Sentence pairs as flat arrays: every link that could join a target word to a source word.

use std::ops::Range;

use super::spelling::Spelling;
use crate::support::hash::IntMap;
use crate::treebank::Sentence;

/// How much likelier a link is between words that are spelled the same.
const COGNATE_BONUS: f32 = 10.0;
/// How fast links grow unlikely with their distance from the diagonal.
const DIAGONAL_TENSION: f32 = 1.5;

/// The words of one language, sentence after sentence.
pub(super) struct Side {
    /// Each word's stem, numbered from 0.
    pub(super) stems: Vec<u32>,
    /// How often each stem occurs.
    pub(super) frequencies: Vec<f32>,
    spellings: Vec<Spelling>,
}

/// Where one sentence pair stands in the arrays.
pub(super) struct SentencePair {
    /// Its target words, then its source words.
    pub(super) words: [Range<usize>; 2],
    /// Its links: a row for each target word, with a column for each source word.
    pub(super) links: Range<usize>,
}

pub(super) struct Bitext {
    /// The target, then the source.
    pub(super) sides: [Side; 2],
    pub(super) pairs: Vec<SentencePair>,
    /// For each link, the number of its pair of stems, which is below `entry_count`.
    pub(super) entries: Vec<u32>,
    pub(super) entry_count: usize,
    /// For each link, its prior weight, from its words' places and spellings.
    pub(super) priors: Vec<f32>,
}

impl Side {
    fn new<'a>(sentences: impl Iterator<Item = &'a Sentence>) -> Self {
        let words = sentences.flat_map(Sentence::words);
        let spellings: Vec<_> = words.map(|word| Spelling::new(word.form())).collect();
        let (mut numbers, mut frequencies) = (IntMap::default(), Vec::new());
        let count = |spelling: &Spelling| {
            let stem = *numbers.entry(spelling.stem).or_insert_with(|| {
                frequencies.push(0.0);
                frequencies.len() - 1
            });
            frequencies[stem] += 1.0;
            stem as u32
        };
        Self { stems: spellings.iter().map(count).collect(), frequencies, spellings }
    }
}

impl SentencePair {
    /// Visits the links that have any probability, with their target and source words.
    pub(super) fn for_each_link(&self, all: &[f32], mut visit: impl FnMut(usize, [usize; 2], f32)) {
        let mut link = self.links.start;
        for target in self.words[0].clone() {
            for source in self.words[1].clone() {
                if all[link] > 0.0 {
                    visit(link, [target, source], all[link]);
                }
                link += 1;
            }
        }
    }
}

impl Bitext {
    /// Each pair is a target sentence and its translation.
    pub(super) fn new(sentences: &[[&Sentence; 2]]) -> Self {
        let sides = [0, 1].map(|side| Side::new(sentences.iter().map(|pair| pair[side])));
        let (mut pairs, mut priors, mut starts) = (Vec::new(), Vec::new(), [0; 2]);
        for pair in sentences {
            let words = [0, 1].map(|side| starts[side]..starts[side] + pair[side].words().len());
            starts = [words[0].end, words[1].end];
            let first_link = priors.len();
            let spellings = [0, 1].map(|side| &sides[side].spellings[words[side].clone()]);
            push_priors(spellings, &mut priors);
            pairs.push(SentencePair { words, links: first_link..priors.len() });
        }
        let (entries, entry_count) = number_entries(&sides, &pairs, priors.len());
        Self { sides, pairs, entries, entry_count, priors }
    }
}

fn push_priors([target, source]: [&[Spelling]; 2], priors: &mut Vec<f32>) {
    let place = |index: usize, words: &[Spelling]| (index as f32 + 0.5) / words.len() as f32;
    for (row, word) in target.iter().enumerate() {
        priors.extend(source.iter().enumerate().map(|(column, &other)| {
            let distance = (place(row, target) - place(column, source)).abs();
            (1.0 + COGNATE_BONUS * word.similarity(other)) / (1.0 + DIAGONAL_TENSION * distance)
        }));
    }
}

/// Numbers the pairs of stems that meet. Visiting the rows of one target stem together takes an
/// array instead of a hash table, and puts the entries that a row needs side by side.
fn number_entries(
    [target, source]: &[Side; 2],
    pairs: &[SentencePair],
    links: usize,
) -> (Vec<u32>, usize) {
    let mut rows = Vec::new();
    for SentencePair { words: [words, columns], links } in pairs {
        let starts = links.clone().step_by(columns.len());
        rows.extend(target.stems[words.clone()].iter().zip(starts).map(|row| (row, columns)));
    }
    rows.sort_by_key(|&(row, _)| row);
    let (mut entries, mut count) = (vec![0; links], 0);
    // For each source stem, the last target stem that it met, and the entry of the two.
    let mut latest = vec![(u32::MAX, 0); source.frequencies.len()];
    for ((&stem, start), columns) in rows {
        for (entry, &other) in entries[start..].iter_mut().zip(&source.stems[columns.clone()]) {
            let met = &mut latest[other as usize];
            if met.0 != stem {
                *met = (stem, count);
                count += 1;
            }
            *entry = met.1;
        }
    }
    (entries, count as usize)
}
