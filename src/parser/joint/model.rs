//! A trained joint network, and how it parses.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::arcs::ArcPass;
use super::encoder::Batch;
use super::network::Network;
use crate::decode::{ChuLiuEdmonds, Graph, margin};
use crate::parser::given_arcs::GivenArcs;
use crate::parser::labels::LabelRules;
use crate::parser::parse::Parse;
use crate::parser::vocabulary::Vocabulary;
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// The rows of a batch. A sentence's result does not depend on the others in it.
const BATCH_ROWS: usize = 500;

/// The decoder chooses among so many best heads of a word.
const HEADS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct JointParser {
    pub(super) vocabulary: Vocabulary,
    pub(super) network: Network,
    pub(super) rules: LabelRules,
    pub(super) roots: Roots,
}

impl JointParser {
    /// Each sentence's tree, and the class of each word's UPOS, by position.
    pub(crate) fn parse(
        &self,
        sentences: &[Vec<TaggedWord>],
        given: &[GivenArcs],
    ) -> Vec<(Parse, Vec<u8>)> {
        let batches = batches(sentences, Vec::len, BATCH_ROWS);
        let mut given = given.iter();
        batches.flat_map(|sentences| self.parse_batch(sentences, &mut given)).collect()
    }

    #[inline(never)]
    fn parse_batch<'a>(
        &self,
        sentences: &[Vec<TaggedWord>],
        given: impl Iterator<Item = &'a GivenArcs>,
    ) -> Vec<(Parse, Vec<u8>)> {
        let network = &self.network;
        let batch = Batch::new(sentences.iter().map(Vec::as_slice), &self.vocabulary);
        let (vectors, _) = network.encoder.forward(&batch, None);
        let arc_pass = network.arcs.forward(&vectors, None);
        let decode = |(rows, given)| self.decode(&arc_pass, rows, given);
        let trees = Vec::from_iter(batch.sentences.iter().zip(given).map(decode));

        let heads = Vec::from_iter(trees.iter().flat_map(|(heads, _)| heads).copied());
        let (label_scores, _) = network.labels.forward(&vectors, &batch.head_rows(&heads), None);
        let class_scores = network.class_scores(&batch, &vectors);
        let label = |row: usize| {
            best(self.rules.allowed(heads[row] == 0).iter().copied(), label_scores.row(row))
        };
        let class = |row: usize| best(0..class_scores.width() as u8, class_scores.row(row));
        let finish = |((heads, margins), rows): (_, &Range<usize>)| {
            let labels = [0].into_iter().chain(rows.clone().skip(1).map(label)).collect();
            (Parse { heads, labels, margins }, rows.clone().map(class).collect())
        };
        trees.into_iter().zip(&batch.sentences).map(finish).collect()
    }

    /// The heads of the best tree, and their margins, which are log-odds against the next best head.
    fn decode(
        &self,
        pass: &ArcPass,
        rows: &Range<usize>,
        given: &GivenArcs,
    ) -> (Vec<u32>, Vec<f32>) {
        let (mut graph, mut scores, mut heads) = (Graph::default(), Vec::new(), Vec::new());
        for word in 1..rows.len() {
            heads.clear();
            heads.extend(self.network.arcs.scores(pass, rows, word));
            heads.iter_mut().for_each(|(head, score)| *score -= given.penalty(*head, word));
            heads.sort_by(|one, other| other.1.total_cmp(&one.1));
            // With the root and the word before, there is always a tree.
            let is_kept = |&(rank, &(head, _)): &(usize, &(usize, f32))| {
                rank < HEADS || head == 0 || head + 1 == word
            };
            let kept = || heads.iter().enumerate().filter(is_kept).map(|(_, &arc)| arc);
            graph.push_word(kept().map(|(head, _)| head as u32));
            scores.extend(kept().map(|(_, score)| score));
        }
        let mut tree = Vec::new();
        ChuLiuEdmonds::default().decode(&graph, &scores, self.roots, &mut tree);
        let margin = |word: usize| {
            let arcs = graph.arcs_into(word);
            margin(&scores[arcs.clone()], tree[word] - arcs.start)
        };
        let mut heads = graph.heads_of(&tree);
        given.impose(&mut heads);
        (heads, [0.0].into_iter().chain((1..rows.len()).map(margin)).collect())
    }

    /// Whether a stored one is safe to use, and gives trees with these roots and so many labels.
    pub(in crate::parser) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        self.roots == roots
            && self.rules.is_valid(labels)
            && self.vocabulary.len() > 0
            && self.network.is_valid(self.vocabulary.len(), self.rules.count)
    }
}

fn best<T: Copy + Into<usize>>(outputs: impl Iterator<Item = T>, scores: &[f32]) -> T {
    let best = outputs.max_by(|&one, &other| scores[one.into()].total_cmp(&scores[other.into()]));
    best.expect("there is an output")
}

/// Runs of items, each of which ends once it has so many rows.
pub(super) fn batches<T>(
    mut items: &[T],
    rows: impl Fn(&T) -> usize,
    enough: usize,
) -> impl Iterator<Item = &[T]> {
    std::iter::from_fn(move || {
        let mut total = 0;
        let count = items.iter().take_while(|item| {
            let is_short = total < enough;
            total += rows(item);
            is_short
        });
        items.split_off(..count.count()).filter(|batch| !batch.is_empty())
    })
}
