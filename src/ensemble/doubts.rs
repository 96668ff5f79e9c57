//! How strongly the ensemble contradicts each gold arc of some examples.

use std::ops::Range;

use super::candidate_arcs::Members;
use super::member_parses::{GoldExample, WordKeys};
use super::member_statistics::MemberStatistics;
use super::settings::WeightSettings;
use super::structures::Pattern;
use super::vote_weights::{CombinedParse, VoteWeights};
use super::weighted_arcs::WeightedArcs;
use crate::parser::Label;
use crate::support::heads::Roots;

/// Added to the count of a pattern, so that one never seen is unlikely and not impossible.
const UNSEEN: f32 = 0.5;

/// The ensemble's tree for an example, and by position, its doubt about the gold arc: the log of how
/// many times likelier its own arc is. It is 0 where the two agree.
pub(crate) struct Doubts {
    pub(crate) combined: CombinedParse,
    pub(crate) doubts: Vec<f32>,
}

/// Judges each half of the examples by weights that were learnt on the other half, from those of its
/// examples that are `labelled`. `uses_gold_tags` if the gold tags are of the kind that was predicted.
pub(crate) fn doubt_gold_arcs(
    examples: &[GoldExample],
    labelled: &[bool],
    labels: usize,
    roots: Roots,
    uses_gold_tags: bool,
    seed: u64,
) -> Vec<Doubts> {
    let settings = WeightSettings { seed, ..WeightSettings::default() };
    let members = Members::all(examples[0].parses.by_member.len());
    let crossing = crossing_share(examples);
    let (first, second) = (0..examples.len() / 2, examples.len() / 2..examples.len());
    let blank = WordKeys::hash("_");
    let judge = |(judged, learnt): (Range<usize>, Range<usize>)| {
        let learnt: Vec<_> =
            learnt.filter(|&at| labelled[at]).map(|at| examples[at].clone()).collect();
        let vote_weights = VoteWeights::fit(&learnt, &[], members, roots, &settings);
        let judge = |example: &GoldExample| {
            let weighted = vote_weights.weigh(&example.parses);
            // A gold arc is not to be doubted for fitting badly with a tagger's mistake.
            let mut example = example.clone();
            for (keys, &tag) in example.parses.words[1..].iter_mut().zip(&example.tags) {
                if uses_gold_tags && tag != blank {
                    keys.pos = tag;
                }
            }
            let odds = example.parses.positions().map(|word| match example.has_head(word) {
                true => odds(&weighted, &example, word, labels, crossing, &vote_weights.statistics),
                false => 1.0,
            });
            let doubts = std::iter::once(1.0).chain(odds).map(libm::logf).collect();
            Doubts { combined: vote_weights.parse_of(&weighted), doubts }
        };
        examples[judged].iter().map(judge).collect::<Vec<_>>()
    };
    [(first.clone(), second.clone()), (second, first)].into_iter().flat_map(judge).collect()
}

/// An answer that nobody proposed shares what probability is left with all such answers, as
/// their kinds of arc are common in the gold trees.
fn odds(
    weighted: &WeightedArcs,
    example: &GoldExample,
    word: usize,
    labels: usize,
    crossing: f32,
    statistics: &MemberStatistics,
) -> f32 {
    let WeightedArcs { candidates, arcs, tree } = weighted;
    let (gold_head, gold_label, winner) =
        (example.heads[word], example.labels[word], &arcs[tree[word]]);
    let frequency = |pattern, head, label| {
        statistics.frequency(pattern, &example.parses, (word, head), label) as f32 + UNSEEN
    };
    let left = |taken: f32| (1.0 - taken).max(1e-4);

    if candidates.ends(tree[word]).1 != gold_head {
        let find = |head: u32| candidates.graph.find(head as usize, word);
        let crosses = crossing_heads(&example.heads, word);
        let plausibility = |head| {
            frequency(Pattern::Triple, head, gold_label)
                * frequency(Pattern::Span, head, gold_label)
                * if crosses[head as usize] { crossing } else { 1.0 }
        };
        let others = (0..candidates.parses.words.len() as u32)
            .filter(|&head| head as usize != word && find(head).is_none());
        let rest = left(candidates.graph.arcs_into(word).map(|arc| arcs[arc].weight).sum());
        let unproposed = || rest * plausibility(gold_head) / others.map(plausibility).sum::<f32>();
        return winner.weight / find(gold_head).map_or_else(unproposed, |arc| arcs[arc].weight);
    }
    let find = |label: Label| {
        winner.labels.iter().find(|option| option.label == label).map(|option| option.weight)
    };
    let plausibility = |label| frequency(Pattern::Triple, gold_head, label);
    let others = (0..labels as Label).filter(|&label| find(label).is_none());
    let rest = left(winner.labels.iter().map(|option| option.weight).sum());
    let unproposed = || rest * plausibility(gold_label) / others.map(plausibility).sum::<f32>();
    match weighted.label(tree[word]) {
        label if label == gold_label => 1.0,
        label => {
            winner.weight * find(label).unwrap_or(0.0) / find(gold_label).unwrap_or_else(unproposed)
        }
    }
}

/// How many of the gold arcs cross another, as a share that is never 0.
fn crossing_share(examples: &[GoldExample]) -> f32 {
    let (mut crossing, mut all) = (1_u32, 1_u32);
    for example @ GoldExample { heads, .. } in examples {
        for word in example.attached() {
            crossing += u32::from(crossing_heads(heads, word)[heads[word] as usize]);
            all += 1;
        }
    }
    crossing as f32 / all as f32
}

/// For each head that a word could have, whether that arc would cross one of the other words'.
fn crossing_heads(heads: &[u32], word: usize) -> Vec<bool> {
    // How far to either side each position's arcs reach.
    let mut reach: Vec<_> = (0..heads.len()).map(|at| (at, at)).collect();
    for other in (1..heads.len()).filter(|&other| other != word) {
        let head = heads[other] as usize;
        for (from, to) in [(other, head), (head, other)] {
            reach[from] = (reach[from].0.min(to), reach[from].1.max(to));
        }
    }
    let mut crosses = vec![false; heads.len()];
    for outwards in
        [&mut (0..word).rev() as &mut dyn Iterator<Item = usize>, &mut (word + 1..heads.len())]
    {
        let (mut left, mut right) = (word, word);
        for head in outwards {
            crosses[head] = left < head.min(word) || right > head.max(word);
            (left, right) = (left.min(reach[head].0), right.max(reach[head].1));
        }
    }
    crosses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arc_crosses_if_a_word_under_it_is_linked_to_one_outside() {
        // 2 is the root, with 1 and 5 under it. 3 and 4 hang from 5.
        let heads = [0, 2, 0, 5, 5, 2];
        assert_eq!(crossing_heads(&heads, 1), [false, false, false, true, true, true]);
        assert_eq!(crossing_heads(&heads, 4), [true, true, true, false, false, false]);
    }
}
