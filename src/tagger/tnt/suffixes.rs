//! Tags for unknown words, from the endings of rare ones (Brants 2000, section 2.3).
//!
//! `P(t | ending) = (f(t | ending) + θ P(t | the next shorter ending)) / (1 + θ)`, where `f` is a
//! relative frequency and `θ` the standard deviation of the tags' shares.

use super::counts::Entry;
use super::event::ViterbiEvent;
use crate::support::hash::IntMap;
use crate::support::observer::Observer;
use crate::word::TagId;

const LONGEST_SUFFIX: usize = 10;
/// Unknown words resemble those seen at most this often.
const RARE: u64 = 10;
/// Ends a list of tallies.
const END: u32 = u32::MAX;

/// Two tries of word endings, read from the last letter: for lower case, and for capitalised words.
#[derive(Clone, Debug)]
pub(super) struct SuffixModel {
    /// The first two are the tries' roots.
    nodes: Vec<Node>,
    /// From a node and a letter to the node of the ending that is one letter longer.
    longer: IntMap<u32>,
    tallies: Vec<Tally>,
    /// Each tag's share of all words.
    prior: Vec<f64>,
    /// The weight of a shorter ending against the next longer one.
    theta: f64,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    total: f32,
    first_tally: u32,
}

/// How often an ending had one tag. An ending's tallies form a linked list, as most have only one.
#[derive(Clone, Copy, Debug)]
struct Tally {
    tag: TagId,
    count: f32,
    next: u32,
}

const EMPTY: Node = Node { total: 0.0, first_tally: END };

impl SuffixModel {
    /// Learns every ending, or only those of the forms that it will be asked about, if given.
    pub(super) fn estimate(lexicon: &[Entry], tag_totals: &[f64], asked: Option<&[&str]>) -> Self {
        let words: f64 = tag_totals.iter().sum();
        let prior: Vec<f64> = tag_totals.iter().map(|total| total / words).collect();
        let mut model = Self {
            nodes: vec![EMPTY; 2],
            longer: IntMap::with_capacity_and_hasher(
                asked.map_or(lexicon.len() * 4, |forms| forms.len() * 7),
                Default::default(),
            ),
            tallies: Vec::new(),
            theta: standard_deviation(&prior),
            prior,
        };
        let frequency =
            |entry: &Entry| entry.tags.iter().map(|&(_, count)| u64::from(count)).sum::<u64>();
        for form in asked.unwrap_or_default() {
            ending(form).fold(root(form), |node, letter| model.grow(node, letter));
        }
        for entry in lexicon.iter().filter(|entry| frequency(entry) <= RARE) {
            model.insert(entry, asked.is_none());
        }
        model
    }

    /// Sets `shares` to P(tag | the longest known ending of `form`), by tag.
    pub(super) fn guess(
        &self,
        form: &str,
        shares: &mut Vec<f64>,
        observer: &mut impl Observer<ViterbiEvent>,
    ) {
        let event = |node: u32, letters: usize, shares: &[f64]| ViterbiEvent::Ending {
            ending: form.chars().skip(form.chars().count() - letters).collect(),
            words: self.nodes[node as usize].total,
            shares: shares.to_vec(),
        };
        let mut node = root(form);
        shares.clone_from(&self.prior);
        self.interpolate(node, 0.0, shares);
        observer.see(|| event(node, 0, shares));
        for (letters, letter) in (1..).zip(ending(form)) {
            let Some(&longer) = self.longer.get(&edge(node, letter)) else { break };
            node = longer;
            self.interpolate(node, self.theta, shares);
            observer.see(|| event(node, letters, shares));
        }
    }

    /// Mixes a node's relative frequencies with `shares`, which get `weight` against its 1.
    fn interpolate(&self, node: u32, weight: f64, shares: &mut [f64]) {
        let Node { total, first_tally: mut next } = self.nodes[node as usize];
        if next == END {
            return;
        }
        shares.iter_mut().for_each(|share| *share *= weight / (1.0 + weight));
        while let Some(tally) = self.tallies.get(next as usize) {
            shares[tally.tag as usize] += f64::from(tally.count / total) / (1.0 + weight);
            next = tally.next;
        }
    }

    fn insert(&mut self, entry: &Entry, may_grow: bool) {
        let mut node = root(&entry.form);
        self.count(node, entry);
        for letter in ending(&entry.form) {
            node = if may_grow {
                self.grow(node, letter)
            } else {
                let Some(&longer) = self.longer.get(&edge(node, letter)) else { break };
                longer
            };
            self.count(node, entry);
        }
    }

    /// The node of the ending that is one letter longer, added if it is new.
    fn grow(&mut self, node: u32, letter: char) -> u32 {
        *self.longer.entry(edge(node, letter)).or_insert_with(|| {
            self.nodes.push(EMPTY);
            self.nodes.len() as u32 - 1
        })
    }

    fn count(&mut self, node: u32, entry: &Entry) {
        let node = &mut self.nodes[node as usize];
        for &(tag, count) in &entry.tags {
            let count = count as f32;
            node.total += count;
            let mut at = node.first_tally;
            while at != END && self.tallies[at as usize].tag != tag {
                at = self.tallies[at as usize].next;
            }
            if at == END {
                self.tallies.push(Tally { tag, count, next: node.first_tally });
                node.first_tally = self.tallies.len() as u32 - 1;
            } else {
                self.tallies[at as usize].count += count;
            }
        }
    }
}

fn root(form: &str) -> u32 {
    form.starts_with(char::is_uppercase).into()
}

fn ending(form: &str) -> impl Iterator<Item = char> {
    form.chars().rev().take(LONGEST_SUFFIX)
}

fn edge(node: u32, letter: char) -> u64 {
    u64::from(node) << 32 | u64::from(letter)
}

fn standard_deviation(shares: &[f64]) -> f64 {
    let count = shares.len() as f64;
    let squares: f64 = shares.iter().map(|share| share - 1.0 / count).map(|gap| gap * gap).sum();
    (squares / (count - 1.0).max(1.0)).sqrt()
}
