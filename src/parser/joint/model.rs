//! A trained joint network, and how it parses.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::arcs::{ArcPass, Heads};
use super::inputs::{Batch, Inputs};
use super::network::Network;
use crate::decode::{ChuLiuEdmonds, Eisner, Graph, margin};
use crate::learn::is_moderate;
use crate::learn::network::softmax;
use crate::parser::given_arcs::GivenArcs;
use crate::parser::labels::LabelRules;
use crate::parser::long_sentences::LONGEST_WHOLE;
use crate::parser::parse::{Likeliest, Parse};
use crate::support::crossing::non_projective_arcs;
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// The rows of a batch. A sentence's result does not depend on the others in it.
const BATCH_ROWS: usize = 500;

/// The decoder chooses among so many best heads of a word.
const HEADS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct JointParser {
    pub(super) inputs: Inputs,
    pub(super) network: Network,
    pub(super) rules: LabelRules,
    pub(super) roots: Roots,
    /// What an arc must gain to displace one of the best projective tree.
    pub(super) crossing_cost: f32,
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
        let batch = self.inputs.batch(sentences.iter().map(Vec::as_slice), None);
        let (vectors, _) = network.encoder.forward(&batch, None);
        let arc_pass = network.arcs.forward(&vectors, None);
        let attach = |(rows, given)| self.attach(&batch, &arc_pass, rows, given);
        let parses = Vec::from_iter(batch.sentences.iter().zip(given).map(attach));

        let heads = Vec::from_iter(parses.iter().flat_map(|parse| &parse.heads).copied());
        let (label_scores, _) = network.labels.forward(&vectors, &batch.arcs(&heads), None);
        let (class_scores, mut labels) = (network.class_scores(&batch, &vectors), Vec::new());
        let finish = |(mut parse, rows): (Parse, &Range<usize>)| {
            for (word, row) in rows.clone().enumerate().skip(1) {
                let (allowed, scores) =
                    (self.rules.allowed(heads[row] == 0), label_scores.row(row));
                labels.clear();
                labels.extend(allowed.iter().map(|&label| (label, scores[usize::from(label)])));
                softmax(&mut labels);
                parse.likeliest[word].labels = best(labels.iter().copied());
                parse.labels[word] = parse.likeliest[word].labels[0].0;
            }
            let class =
                |row| best::<u8, 1>((0..=u8::MAX).zip(class_scores.row(row).iter().copied()))[0].0;
            (parse, rows.clone().map(class).collect())
        };
        parses.into_iter().zip(&batch.sentences).map(finish).collect()
    }

    /// The best tree, without its labels. Its margins are log-odds against the next best head.
    #[inline(never)]
    fn attach(
        &self,
        batch: &Batch,
        pass: &ArcPass,
        rows: &Range<usize>,
        given: &GivenArcs,
    ) -> Parse {
        let (mut graph, mut scores, mut all) = (Graph::default(), Vec::new(), Heads::default());
        let (mut likeliest, mut kept) = (vec![Likeliest::default(); rows.len()], Vec::new());
        for (word, likeliest) in likeliest.iter_mut().enumerate().skip(1) {
            pass.score(batch, rows, word, &mut all);
            let arcs =
                all.scores.iter().map(|&(head, it)| (head as u32, it - given.penalty(head, word)));
            kept.clear();
            kept.extend(best::<_, HEADS>(arcs.clone()).into_iter().take(rows.len() - 1));
            // With the root and the word before, there is always a tree.
            for spare in arcs.filter(|&(head, _)| head == 0 || head + 1 == word as u32) {
                if kept.iter().all(|&(head, _)| head != spare.0) {
                    kept.push(spare);
                }
            }
            graph.push_word(kept.iter().map(|&(head, _)| head));
            scores.extend(kept.iter().map(|&(_, score)| score));
            softmax(&mut kept);
            likeliest.heads.iter_mut().zip(&kept).for_each(|(place, &arc)| *place = arc);
        }
        let tree = self.decode(&graph, &scores);
        let margin = |word: usize| {
            let arcs = graph.arcs_into(word);
            margin(&scores[arcs.clone()], tree[word] - arcs.start)
        };
        let margins = [0.0].into_iter().chain((1..rows.len()).map(margin)).collect();
        let mut heads = graph.heads_of(&tree);
        given.impose(&mut heads);
        Parse { heads, labels: vec![0; rows.len()], margins, likeliest }
    }

    /// The best spanning tree. If arcs cross in it, the best projective tree gets a head start.
    fn decode(&self, graph: &Graph, scores: &[f32]) -> Vec<usize> {
        let (mut decoder, mut tree) = (ChuLiuEdmonds::default(), Vec::new());
        decoder.decode(graph, scores, self.roots, &mut tree);
        if tree.len() <= LONGEST_WHOLE
            && non_projective_arcs(&graph.heads_of(&tree)).contains(&true)
        {
            Eisner::default().decode(graph, scores, self.roots, &mut tree);
            let mut scores = scores.to_vec();
            tree[1..].iter().for_each(|&arc| scores[arc] += self.crossing_cost);
            decoder.decode(graph, &scores, self.roots, &mut tree);
        }
        tree
    }

    /// Whether a stored one is safe to use, and gives trees with these roots and so many labels.
    pub(in crate::parser) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        self.roots == roots
            && self.rules.is_valid(labels)
            && is_moderate(self.crossing_cost)
            && self.network.is_valid(self.inputs.len(), self.rules.count)
    }
}

/// The best few options, in order. Places that are left over score 0.
fn best<T: Copy + Default, const FEW: usize>(
    options: impl Iterator<Item = (T, f32)>,
) -> [(T, f32); FEW] {
    let (mut best, mut count) = ([(T::default(), 0.0); FEW], 0);
    for option in options {
        if count < FEW || option.1 > best[FEW - 1].1 {
            count = FEW.min(count + 1);
            let mut at = count - 1;
            while at > 0 && best[at - 1].1 < option.1 {
                best[at] = best[at - 1];
                at -= 1;
            }
            best[at] = option;
        }
    }
    best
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
