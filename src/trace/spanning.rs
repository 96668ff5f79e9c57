//! Chu-Liu-Edmonds on any weights, such as those that the first-order parser gives a sentence.

use serde::Serialize;

use super::check_length;
use super::cycles::{WayIn, ways_in};
use super::traced_pipeline::{TracedPipeline, not_prepared};
use crate::decode::{ChuLiuEdmonds, Graph, SpanningEvent};
use crate::parser::ParserName;
use crate::support::error::{Error, Result};
use crate::support::heads::Roots;

/// Sums of larger weights would lose the differences between small ones.
const HEAVIEST: f32 = 1e6;

/// What the first-order parser hands to its decoder.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ArcWeights {
    /// A row for each word, and in it a weight for each head, the root first. Pruned arcs have none.
    weights: Vec<Vec<Option<f32>>>,
    /// Whether every training tree has one root.
    single_root: bool,
}

/// The search for the best tree.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SpanningTrace {
    /// The head and the dependent of each arc. Events name arcs by their positions here.
    pub(super) arcs: Vec<(u32, u32)>,
    pub(super) events: Vec<SpanningEvent>,
    /// Each word's head in the best tree.
    heads: Vec<u32>,
    /// For each cycle that is contracted, every arc that could break it.
    pub(super) ways_in: Vec<Vec<WayIn>>,
}

pub fn arc_weights(traced: &TracedPipeline, words: &[String]) -> Result<ArcWeights> {
    let missing = || not_prepared(ParserName::FirstOrder);
    let (parser, _, roots) = traced.parser.as_ref().ok_or_else(missing)?;
    let (graph, scores) = parser.scored_arcs(&traced.read(words)?.0[0]).ok_or_else(missing)?;
    let mut weights = vec![vec![None; graph.positions()]; words.len()];
    for (arc, &score) in scores.iter().enumerate() {
        weights[graph.dependent(arc) - 1][graph.head(arc)] = Some(score);
    }
    Ok(ArcWeights { weights, single_root: *roots == Roots::One })
}

/// `weights` is laid out as in [`ArcWeights`]. A word's weight for itself is ignored.
pub fn spanning_tree(weights: &[Vec<Option<f32>>], single_root: bool) -> Result<SpanningTrace> {
    let (graph, scores) = graph_of(weights)?;
    let roots = if single_root { Roots::One } else { Roots::Many };
    let (mut tree, mut events) = (Vec::new(), Vec::new());
    ChuLiuEdmonds::default().decode_observed(&graph, &scores, roots, &mut tree, &mut events);
    let ends = |arc| (graph.head(arc) as u32, graph.dependent(arc) as u32);
    let arcs = (0..graph.arc_count()).map(ends).collect();
    let heads = graph.heads_of(&tree)[1..].to_vec();
    // The decoder takes as few arcs from the root as it can.
    let mut on_root = (1..).zip(&heads).filter(|&(_, &head)| head == 0).map(|(word, _)| word);
    if let (true, Some(first), Some(second)) = (single_root, on_root.next(), on_root.next()) {
        return Err(Error::Data(format!(
            "there is no tree with one root: no word that may hang from the root leads to all the \
             others, such as words {first} and {second}"
        )));
    }
    Ok(SpanningTrace { ways_in: ways_in(&graph, &scores, &events), arcs, events, heads })
}

/// Fails unless the weights hold a tree, which the decoder takes for granted.
fn graph_of(weights: &[Vec<Option<f32>>]) -> Result<(Graph, Vec<f32>)> {
    check_length(weights.len())?;
    let (mut graph, mut scores, positions) = (Graph::default(), Vec::new(), weights.len() + 1);
    for (word, row) in (1..).zip(weights) {
        if row.len() != positions || !row.iter().flatten().all(|weight| weight.abs() <= HEAVIEST) {
            return Err(Error::Data(format!(
                "word {word} needs a row of {positions} weights, each blank or within a million of 0"
            )));
        }
        let arcs = (0..)
            .zip(row)
            .filter_map(|(head, &weight)| Some((head, weight?)))
            .filter(|&(head, _)| head != word);
        graph.push_word(arcs.clone().map(|(head, _)| head));
        scores.extend(arcs.map(|(_, weight)| weight));
    }
    let (mut reached, mut heads) = (vec![false; positions], vec![0]);
    while let Some(head) = heads.pop() {
        for word in 1..positions {
            if !reached[word] && weights[word - 1][head].is_some() {
                reached[word] = true;
                heads.push(word);
            }
        }
    }
    match (1..positions).find(|&word| !reached[word]) {
        Some(word) => Err(Error::Data(format!(
            "no arcs lead from the root to word {word}, so there is no tree"
        ))),
        None => Ok((graph, scores)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::trace::testing::{traced, untraced};
    use crate::trace::traced_pipeline::words_of;

    /// The heads that the events alone lead to.
    fn replay(SpanningTrace { arcs, events, heads, .. }: &SpanningTrace) -> Vec<u32> {
        let (mut chosen, mut kept) = (vec![None; 2 * heads.len() + 1], vec![u32::MAX; heads.len()]);
        for event in events {
            match *event {
                SpanningEvent::Choose { node, arc, .. } => chosen[node] = Some(arcs[arc as usize]),
                SpanningEvent::Yield { node } => assert!(chosen[node].take().is_some()),
                SpanningEvent::Keep { node } => {
                    let (head, dependent) = chosen[node].take().unwrap();
                    kept[dependent as usize - 1] = head;
                }
                SpanningEvent::Contract { ref members, .. } => {
                    assert!(
                        members.len() > 1 && members.iter().all(|&node| chosen[node].is_some())
                    );
                }
                SpanningEvent::Restart => kept.fill(u32::MAX),
            }
        }
        assert!(chosen.iter().all(Option::is_none), "every arc is kept or given up");
        kept
    }

    #[test]
    fn the_parsers_weights_lead_to_the_tree_of_the_untraced_parser() {
        let traced = traced(Some(ParserName::FirstOrder));
        for sentence in untraced(ParserName::FirstOrder) {
            let ArcWeights { weights, single_root } =
                arc_weights(&traced, &words_of(&sentence)).unwrap();
            let trace = spanning_tree(&weights, single_root).unwrap();
            assert_eq!(replay(&trace), sentence.heads("the test").unwrap()[1..]);
        }
    }

    #[test]
    fn a_cycle_is_entered_where_that_costs_least() {
        use SpanningEvent::{Choose, Contract, Keep, Yield};
        let weights = [vec![Some(1.0), None, Some(9.0)], vec![Some(5.0), Some(8.0), None]];
        let expected = [
            Choose { node: 1, offers: vec![(0, 1.0), (1, 9.0)], arc: 1 },
            Choose { node: 2, offers: vec![(2, 5.0), (3, 8.0)], arc: 3 },
            Contract { node: 3, members: vec![1, 2] },
            Choose { node: 3, offers: vec![(2, -3.0)], arc: 2 },
            Keep { node: 3 },
            Yield { node: 2 },
            Keep { node: 1 },
        ];
        assert_eq!(spanning_tree(&weights, true).unwrap().events, expected);
    }

    #[test]
    fn weights_that_hold_no_tree_are_refused_by_word() {
        let one = Some(1.0);
        for (second, cause) in [
            (vec![None, None, one], "no arcs lead from the root to word 2"),
            (vec![one, one], "word 2 needs a row of 3 weights"),
            (vec![one, Some(f32::NAN), None], "word 2 needs a row of 3 weights"),
        ] {
            let error = spanning_tree(&[vec![one; 3], second], true).err().unwrap();
            assert!(error.to_string().starts_with(cause), "{error}");
        }
    }

    #[test]
    fn weights_that_need_two_roots_are_refused_where_one_is_the_rule() {
        let weights = [vec![Some(1.0), None, None], vec![Some(1.0), None, None]];
        assert_eq!(spanning_tree(&weights, false).unwrap().heads, [0, 0]);
        let error = spanning_tree(&weights, true).err().unwrap().to_string();
        assert!(error.ends_with("words 1 and 2"), "{error}");
    }

    proptest! {
        #![proptest_config(crate::support::testing::seeded(512))]

        #[test]
        fn any_weights_lead_to_the_tree_of_the_untraced_decoder(
            weights in (1..8usize).prop_flat_map(|words| {
                vec(vec(proptest::option::weighted(0.7, (-5..6i8).prop_map(f32::from)), words + 1), words)
            }),
            single_root: bool,
        ) {
            prop_assume!(graph_of(&weights).is_ok());
            let ((graph, scores), mut tree) = (graph_of(&weights).unwrap(), Vec::new());
            let roots = if single_root { Roots::One } else { Roots::Many };
            ChuLiuEdmonds::default().decode(&graph, &scores, roots, &mut tree);
            let (traced, heads) = (spanning_tree(&weights, single_root), graph.heads_of(&tree));
            prop_assert_eq!(traced.is_err(), single_root && Roots::of(&heads) == Roots::Many);
            if let Ok(trace) = traced {
                prop_assert_eq!(&replay(&trace), &trace.heads);
                prop_assert_eq!(&trace.heads, &heads[1..]);
            }
        }
    }
}
