//! One cell of the lattice for each word, for a student to fill.

use serde::Serialize;

use crate::tagger::{Tnt, ViterbiEvent};
use crate::word::TagId;

/// A cell with this many ways in needs a maximum, and can be worked by hand.
const INSTRUCTIVE: std::ops::RangeInclusive<usize> = 2..=4;

/// A state, and all that goes into its score.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(super) struct ViterbiCell {
    /// The previous word's tag, and this word's.
    tags: [u32; 2],
    emission: f64,
    ways: Vec<ViterbiWay>,
    /// The position of the way that the search took.
    best: usize,
}

/// A surviving state of the previous word that leads to the cell.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct ViterbiWay {
    /// The tag two words back.
    tag: u32,
    score: f64,
    transition: f64,
    /// Of these two and the emission. The best is the cell's score, before its column is rescaled.
    product: f64,
}

/// `boundary` is the tag that stands before the sentence.
pub(super) fn cells(tnt: &Tnt, events: &[ViterbiEvent], boundary: TagId) -> Vec<ViterbiCell> {
    let (mut survivors, mut cells) = (vec![([boundary; 2], 1.0)], Vec::new());
    for event in events {
        let ViterbiEvent::Word { states } = event else { continue };
        let into = |tag: TagId| survivors.iter().filter(move |(tags, _)| tags[1] == tag);
        let ranked =
            states.iter().map(|state| (INSTRUCTIVE.contains(&into(state.tags[1]).count()), state));
        let (_, state) = ranked
            .max_by(|a, b| a.0.cmp(&b.0).then(a.1.score.total_cmp(&b.1.score)))
            .expect("every word has a state");

        let ([taken, previous, own], emission) = (state.tags, state.emission);
        let ways = Vec::from_iter(into(previous).map(|&([tag, _], score)| {
            let transition = tnt.transition([tag, previous, own]);
            ViterbiWay { tag, score, transition, product: score * transition * emission }
        }));
        let best = ways.iter().position(|way| way.tag == taken).expect("its state survived");
        cells.push(ViterbiCell { tags: [previous, own], emission, ways, best });

        let kept = states.iter().filter(|state| !state.pruned);
        survivors = kept.map(|state| ([state.tags[1], state.tags[2]], state.score)).collect();
    }
    cells
}

#[cfg(test)]
mod tests {
    use crate::trace::testing::{data, traced};
    use crate::trace::traced_pipeline::words_of;
    use crate::trace::viterbi;

    #[test]
    fn the_way_that_the_search_took_has_the_greatest_product() {
        let (traced, mut contested) = (traced(None), 0);
        for sentence in data().test.sentences() {
            let cells = viterbi(&traced, &words_of(sentence)).unwrap().cells;
            assert_eq!(cells.len(), sentence.words().len());
            for cell in cells {
                assert!(cell.ways.iter().all(|way| way.product <= cell.ways[cell.best].product));
                contested += usize::from(cell.ways.len() > 1);
            }
        }
        assert!(contested > 0);
    }
}
