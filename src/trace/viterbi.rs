//! TnT's search through one sentence.

use serde::Serialize;

use super::traced_pipeline::{TracedPipeline, forms_of, names_of};
use super::viterbi_cells::{ViterbiCell, cells};
use crate::support::error::Result;
use crate::tagger::ViterbiEvent;

/// The Viterbi lattice of one sentence.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ViterbiTrace {
    /// Tags are positions in this list. The one past its end stands before the sentence.
    tag_names: Vec<String>,
    events: Vec<ViterbiEvent>,
    /// Each word's tag on the best path.
    tags: Vec<u32>,
    /// For each word, a state to work out by hand.
    pub(super) cells: Vec<ViterbiCell>,
}

pub fn viterbi(traced: &TracedPipeline, words: &[String]) -> Result<ViterbiTrace> {
    let mut events = Vec::new();
    let tags = traced.tnt.trace(&forms_of(words)?, &mut events);
    let tag_names = names_of(&traced.tag_set, 0..traced.tag_set.len() as u32);
    let cells = cells(&traced.tnt, &events, tag_names.len() as u32);
    Ok(ViterbiTrace { tag_names, events, tags, cells })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parser::ParserName;
    use crate::trace::testing::{data, traced, untraced};
    use crate::trace::traced_pipeline::words_of;
    use crate::treebank::Word;

    #[test]
    fn the_back_pointers_lead_to_the_tags_of_the_untraced_tagger() {
        let traced = traced(None);
        for sentence in untraced(ParserName::Greedy) {
            let trace = viterbi(&traced, &words_of(&sentence)).unwrap();
            let Some(&ViterbiEvent::End { tags: mut at }) = trace.events.last() else { panic!() };
            let mut path = Vec::new();
            for event in trace.events.iter().rev() {
                let ViterbiEvent::Word { states } = event else { continue };
                let state =
                    states.iter().find(|state| state.tags[1..] == at && !state.pruned).unwrap();
                path.insert(0, at[1]);
                at = [state.tags[0], state.tags[1]];
            }
            assert_eq!(path, trace.tags);
            let names = path.iter().map(|&tag| &trace.tag_names[tag as usize]);
            assert!(names.eq(sentence.words().iter().map(Word::upos)));
        }
    }

    #[test]
    fn each_score_is_the_product_of_its_factors_and_the_beam_prunes_the_least() {
        let (traced, mut pruned) = (traced(None), 0);
        for sentence in data().test.sentences() {
            let mut before = vec![([traced.tag_set.len() as u32; 2], 1.0)];
            for event in viterbi(&traced, &words_of(sentence)).unwrap().events {
                let ViterbiEvent::Word { states } = event else { continue };
                let products = Vec::from_iter(states.iter().map(|state| {
                    let (_, score) =
                        before.iter().find(|(tags, _)| *tags == state.tags[..2]).unwrap();
                    score * state.transition * state.emission
                }));
                let best = products.iter().copied().fold(0.0, f64::max);
                for (state, product) in states.iter().zip(products) {
                    assert!((product / best / state.score - 1.0).abs() < 1e-9);
                    assert_eq!(state.pruned, state.score < 0.001);
                    pruned += usize::from(state.pruned);
                }
                before = states
                    .iter()
                    .map(|state| ([state.tags[1], state.tags[2]], state.score))
                    .collect();
            }
        }
        assert!(pruned > 0);
    }

    #[test]
    fn an_unknown_word_is_guessed_from_ever_longer_endings() {
        let trace = viterbi(&traced(None), &["the".into(), "zörqing".into()]).unwrap();
        assert!(matches!(trace.events[0], ViterbiEvent::Known { .. }));
        let mut endings = Vec::new();
        for event in &trace.events {
            if let ViterbiEvent::Ending { ending, shares, .. } = event {
                assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-6);
                endings.push(ending);
            }
        }
        assert_eq!(endings, ["", "g", "ng", "ing"]);
    }
}
