//! Every way into each cycle that Chu-Liu-Edmonds contracts, for a student to choose among.

use serde::Serialize;

use crate::decode::{Graph, SpanningEvent};

/// Sums that are equal on paper may differ by this share of their terms.
const ROUNDING: f32 = 1e-6;

/// An arc from outside a cycle to one of its words.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(super) struct WayIn {
    head: u32,
    dependent: u32,
    weight: f32,
    /// What the cycle loses if this arc enters it.
    replaces: f32,
    /// Whether the search takes it, or could as well.
    is_best: bool,
}

/// A list for each `Contract` event.
pub(super) fn ways_in(graph: &Graph, scores: &[f32], events: &[SpanningEvent]) -> Vec<Vec<WayIn>> {
    // By word: the outermost node that holds it, and the weight that this and the nodes between chose.
    let start = || Vec::from_iter((0..graph.positions()).map(|word| (word, 0.0)));
    let (mut words, mut shuns_root, mut cycles) = (start(), false, Vec::new());
    for event in events {
        match *event {
            SpanningEvent::Restart => (words, shuns_root) = (start(), true),
            SpanningEvent::Contract { node, ref members } => {
                let inside = words.iter_mut().filter(|(holder, _)| members.contains(holder));
                inside.for_each(|(holder, _)| *holder = node);
            }
            SpanningEvent::Choose { node, arc, .. } => {
                let replaced = |arc: usize| words[graph.dependent(arc)].1;
                let (taken, gain) = (arc as usize, |arc: usize| scores[arc] - replaced(arc));
                let best = gain(taken);
                let way_in = |arc: usize| {
                    let size = [arc, taken].map(|arc| scores[arc].abs() + replaced(arc).abs());
                    let is_shunned = shuns_root && graph.head(arc) == 0 && graph.head(taken) != 0;
                    WayIn {
                        head: graph.head(arc) as u32,
                        dependent: graph.dependent(arc) as u32,
                        weight: scores[arc],
                        replaces: replaced(arc),
                        is_best: !is_shunned && best - gain(arc) <= ROUNDING * (size[0] + size[1]),
                    }
                };
                if node >= graph.positions() {
                    let enters = |&arc: &usize| {
                        words[graph.dependent(arc)].0 == node && words[graph.head(arc)].0 != node
                    };
                    cycles.push((0..graph.arc_count()).filter(enters).map(way_in).collect());
                }
                let inside = words.iter_mut().filter(|(holder, _)| *holder == node);
                inside.for_each(|(_, weight)| *weight += best);
            }
            SpanningEvent::Keep { .. } | SpanningEvent::Yield { .. } => {}
        }
    }
    cycles
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::trace::spanning::{SpanningTrace, spanning_tree};

    #[test]
    fn the_best_way_in_need_not_be_the_heaviest() {
        let weights = [vec![Some(6.0), None, Some(9.0)], vec![Some(5.0), Some(7.0), None]];
        let expected = [
            WayIn { head: 0, dependent: 1, weight: 6.0, replaces: 9.0, is_best: false },
            WayIn { head: 0, dependent: 2, weight: 5.0, replaces: 7.0, is_best: true },
        ];
        assert_eq!(spanning_tree(&weights, true).unwrap().ways_in, [expected]);
    }

    proptest! {
        #![proptest_config(crate::support::testing::seeded(256))]

        #[test]
        fn each_way_in_gains_what_the_decoder_was_offered(
            weights in (2..7usize).prop_flat_map(|words| {
                vec(vec((-5..6i8).prop_map(|weight| Some(f32::from(weight))), words + 1), words)
            }),
            single_root: bool,
        ) {
            let SpanningTrace { arcs, events, ways_in, .. } =
                spanning_tree(&weights, single_root).unwrap();
            let mut cycles = ways_in.iter();
            for pair in events.windows(2) {
                let [SpanningEvent::Contract { .. }, next] = pair else { continue };
                let SpanningEvent::Choose { offers, arc: taken, .. } = next else { panic!() };
                let ways = cycles.next().unwrap();
                for &(arc, gain) in offers {
                    let ends = arcs[arc as usize];
                    let way = ways.iter().find(|way| (way.head, way.dependent) == ends).unwrap();
                    prop_assert_eq!(way.weight - way.replaces, gain);
                    prop_assert!(way.is_best || arc != *taken);
                }
                let best = ways.iter().filter(|way| way.is_best);
                let gains = Vec::from_iter(best.map(|way| way.weight - way.replaces));
                prop_assert!(gains.iter().all(|&gain| gain == gains[0]));
            }
            prop_assert!(cycles.next().is_none());
        }
    }
}
