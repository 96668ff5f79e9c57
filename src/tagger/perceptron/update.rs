//! The perceptron's update, with a margin.

use super::beam::Beam;
use super::candidates::Candidate;
use super::features::{History, Link, Word};
use super::parts::Parts;
use crate::learn::Learner;
use crate::word::TagId;

/// The gold tag must beat any other by this much, and by more if the class or the case differs.
const MARGIN: f32 = 35.0;
const CLASS_MARGIN: f32 = 70.0;
const CASE_MARGIN: f32 = 40.0;
/// The lexicon's few features are in nearly every update, so they take shorter steps.
const EVIDENCE_STEP: f32 = 0.5;

/// Tags one sentence with the margins against it, and corrects the weights where that fails.
pub(super) fn learn(
    learner: &mut Learner,
    beam: &mut Beam,
    parts: &Parts,
    words: &[Word],
    gold: &[TagId],
) {
    let cost = |at: usize, candidate: &Candidate| {
        let (ours, right) = (parts.of(candidate.tag), parts.of(gold[at]));
        f32::from(candidate.tag != gold[at]) * MARGIN
            + f32::from(ours.class != right.class) * CLASS_MARGIN
            + f32::from(ours.case() != right.case()) * CASE_MARGIN
    };
    let path = beam.best_path(learner.weights(), words, cost);
    let (mut found_history, mut wanted_history) = ([None; 2], [None; 2]);
    for (at, (word, found)) in words.iter().zip(path).enumerate() {
        let mut wanted = found;
        if found.tag != gold[at] {
            // The gold tag may be no candidate. Then the nearest one stands in.
            let nearer = |best, other| if cost(at, other) < cost(at, best) { other } else { best };
            wanted = word.profile.candidates.iter().fold(found, nearer);
        }
        if found.tag != wanted.tag {
            change_word(learner, parts, word, wanted, found, 1.0);
            change_word(learner, parts, word, found, wanted, -1.0);
        }
        if (found.tag, found_history) != (wanted.tag, wanted_history) {
            change_link(learner, parts, word, wanted_history, wanted.tag, 1.0);
            change_link(learner, parts, word, found_history, found.tag, -1.0);
        }
        found_history = [Some(found.tag), found_history[0]];
        wanted_history = [Some(wanted.tag), wanted_history[0]];
    }
    learner.tick();
}

/// Changes the weights of a candidate, but for the parts that it shares with its rival.
fn change_word(
    learner: &mut Learner,
    parts: &Parts,
    word: &Word,
    candidate: &Candidate,
    rival: &Candidate,
    change: f32,
) {
    candidate.evidence.iter().for_each(|&feature| learner.add(feature, 0, EVIDENCE_STEP * change));
    let shared = &parts.of(rival.tag).columns;
    for &column in parts.of(candidate.tag).columns.iter().filter(|it| !shared.contains(it)) {
        word.features().iter().for_each(|&feature| learner.add(feature, column.into(), change));
    }
}

fn change_link(
    learner: &mut Learner,
    parts: &Parts,
    word: &Word,
    history: History,
    tag: TagId,
    change: f32,
) {
    let (link, parts) = (Link::new(history, word, parts), parts.of(tag));
    for feature in link.features {
        parts.columns.iter().for_each(|&column| learner.add(feature, column.into(), change));
    }
    link.to(tag, parts).into_iter().for_each(|feature| learner.add(feature, 0, change));
}
