//! How strongly the ensemble contradicts each gold arc of some lessons.

use super::election::Election;
use super::record::Record;
use super::slate::Members;
use super::structures::Pattern;
use super::{Lesson, Verdict, Weigher, WeightSettings};
use crate::decode::Roots;
use crate::parser::Label;

/// Added to the count of a pattern, so that one never seen is unlikely and not impossible.
const UNSEEN: f32 = 0.5;

/// The ensemble's tree for a lesson, and by position, its doubt about the gold arc: the log of how
/// many times likelier its own arc is. It is 0 where the two agree.
pub(crate) struct Suspicion {
    pub(crate) verdict: Verdict,
    pub(crate) doubts: Vec<f32>,
}

/// Judges each half of the lessons by weights that were learnt on the other half.
pub(crate) fn suspect(
    lessons: &[Lesson],
    labels: usize,
    roots: Roots,
    seed: u64,
) -> Vec<Suspicion> {
    let settings = WeightSettings { seed, ..WeightSettings::default() };
    let members = Members::all(lessons[0].poll.ballots.len());
    let (first, second) = lessons.split_at(lessons.len() / 2);
    let judge = |(judged, learnt): (&[Lesson], &[Lesson])| {
        let weigher = Weigher::fit(learnt, &[], members, roots, &settings);
        let judge = |lesson: &Lesson| {
            let election = weigher.elect(&lesson.poll);
            // A gold arc is not to be doubted for fitting badly with a tagger's mistake.
            let mut lesson = lesson.clone();
            lesson.poll.words[1..]
                .iter_mut()
                .zip(&lesson.tags)
                .for_each(|(keys, &tag)| keys.pos = tag);
            let odds = lesson
                .poll
                .positions()
                .map(|word| odds(&election, &lesson, word, labels, &weigher.record));
            let doubts = std::iter::once(1.0).chain(odds).map(libm::logf).collect();
            Suspicion { verdict: weigher.verdict_of(&election), doubts }
        };
        judged.iter().map(judge).collect::<Vec<_>>()
    };
    [(first, second), (second, first)].into_iter().flat_map(judge).collect()
}

/// An answer that nobody proposed shares what probability is left with all such answers, as
/// their kinds of arc are common in the gold trees.
fn odds(election: &Election, lesson: &Lesson, word: usize, labels: usize, record: &Record) -> f32 {
    let Election { slate, arcs, tree } = election;
    let (gold_head, gold_label, winner) =
        (lesson.heads[word], lesson.labels[word], &arcs[tree[word]]);
    let frequency = |pattern, head, label| {
        record.frequency(pattern, &lesson.poll, (word, head), label) as f32 + UNSEEN
    };
    let left = |taken: f32| (1.0 - taken).max(1e-4);

    if slate.ends(tree[word]).1 != gold_head {
        let find = |head: u32| slate.graph.find(head as usize, word);
        let plausibility = |head| {
            frequency(Pattern::Triple, head, gold_label)
                * frequency(Pattern::Span, head, gold_label)
        };
        let others = (0..slate.poll.words.len() as u32)
            .filter(|&head| head as usize != word && find(head).is_none());
        let rest = left(slate.graph.arcs_into(word).map(|arc| arcs[arc].weight).sum());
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
    match election.label(tree[word]) {
        label if label == gold_label => 1.0,
        label => {
            winner.weight * find(label).unwrap_or(0.0) / find(gold_label).unwrap_or_else(unproposed)
        }
    }
}
