//! Perceptron updates with a margin, and dropout of features.
//!
//! The lexicon is jackknifed: each block of the text is looked up in the counts of the others, so
//! that training meets unknown words as tagging will.

use rand::Rng;

use super::beam::Beam;
use super::candidates::Candidate;
use super::features::{History, Transition, Word, words_of};
use super::lexicon::{Entry, Lexicon};
use super::model::Perceptron;
use super::parts::Parts;
use super::settings::{Scheme, Settings};
use super::word_type::{KnownTypes, WordTypes};
use crate::learn::linear::Learner;
use crate::support::random::{Seed, permutation};
use crate::treebank::CopyGroups;
use crate::word::{Form, TagId, TagSet};

const SETTINGS: Settings = Settings {
    scheme: Scheme::First,
    reversed: false,
    candidates: 12,
    least_ratio: 0.00005,
    prior_weight: 5.0,
    beam: 3,
    beam_threshold: 140.0,
};
/// Training reads about this many words, so a small text gets more epochs.
const WORDS_TO_READ: usize = 80_000;
const FEWEST_EPOCHS: usize = 4;
const MOST_EPOCHS: usize = 8;
/// The text is cut into this many runs of sentences, and each is looked up in the others.
const BLOCKS: usize = 8;
const PLACES_PER_WORD: usize = 5;
const FEWEST_PLACES: usize = 1 << 17;
const LEAST_WEIGHT: f32 = 2.0;

/// The gold tag must beat any other by this much, and by more if the class or the case differs.
const MARGIN: f32 = 35.0;
const CLASS_MARGIN: f32 = 70.0;
const CASE_MARGIN: f32 = 40.0;
/// The lexicon's few features are in nearly every update, so they take shorter steps.
const CANDIDATE_STEP: f32 = 0.5;

impl Perceptron {
    /// Trains on one sentence or more, given as their forms and their tags.
    pub(crate) fn train(
        forms: &[&[Form]],
        gold: &[&[TagId]],
        tag_set: &TagSet,
        reversed: bool,
        seed: Seed,
    ) -> Self {
        let settings = Settings { reversed, ..SETTINGS };
        let parts = Parts::new(tag_set, gold.iter().copied().flatten().copied());
        let entries = Entry::count(forms, gold);
        let mut lexicon = Lexicon::of_entries(&entries, &parts);
        // Each block sees another lexicon, so no word type can be kept for the next.
        let none_kept = KnownTypes::default();
        let copies = CopyGroups::new(forms.iter().map(|forms| Form::key_of(forms)));
        let (mut word_types, mut block_of) = (Vec::new(), vec![0; forms.len()]);
        for groups in copies.groups().chunks(copies.len().div_ceil(BLOCKS)) {
            let block = groups.concat();
            let (forms, gold): (Vec<_>, Vec<_>) =
                block.iter().map(|&at| (forms[at], gold[at])).unzip();
            let own = Entry::count(&forms, &gold);
            lexicon.add(&own, -1, &parts);
            block.iter().for_each(|&at| block_of[at] = word_types.len());
            word_types.push(WordTypes::new(&forms, &none_kept, &lexicon, &parts, &settings));
            lexicon.add(&own, 1, &parts);
        }
        let read = |at: usize| {
            let mut tags = gold[at].to_vec();
            if reversed {
                tags.reverse();
            }
            (words_of(forms[at], &word_types[block_of[at]], reversed), tags)
        };
        let sentences: Vec<_> = (0..forms.len()).map(read).collect();

        let word_count: usize = forms.iter().map(|forms| forms.len()).sum();
        let places = FEWEST_PLACES.max(word_count * PLACES_PER_WORD);
        let mut learner = Learner::new(places, parts.row());
        let mut beam = Beam::new(&parts, &settings);
        let mut random = seed.generator();
        for _ in 0..(WORDS_TO_READ / word_count.max(1)).clamp(FEWEST_EPOCHS, MOST_EPOCHS) {
            for at in permutation(sentences.len(), &mut random) {
                let (words, gold) = &sentences[at];
                // Dropping a quarter of the features makes the rest learn to do without them.
                let dropout = |word| Word::without(word, random.next_u64() & random.next_u64());
                let words: Vec<_> = words.iter().map(dropout).collect();
                learn(&mut learner, &mut beam, &parts, &words, gold);
            }
        }
        let weights = learner.into_average().pruned(LEAST_WEIGHT);
        Self {
            settings,
            parts,
            entries,
            weights,
            lexicon: lexicon.into(),
            known_types: Default::default(),
        }
    }
}

/// Tags one sentence with the margins against it, and corrects the weights where that fails.
fn learn(learner: &mut Learner, beam: &mut Beam, parts: &Parts, words: &[Word], gold: &[TagId]) {
    let cost = |at: usize, candidate: &Candidate| {
        let (ours, right) = (parts.of(candidate.tag), parts.of(gold[at]));
        f32::from(candidate.tag != gold[at]) * MARGIN
            + f32::from(ours.class != right.class) * CLASS_MARGIN
            + f32::from(ours.case() != right.case()) * CASE_MARGIN
    };
    let path = beam.best_path(learner.weights(), words, cost);
    let (mut predicted_history, mut target_history) = ([None; 2], [None; 2]);
    for (at, (word, predicted)) in words.iter().zip(path).enumerate() {
        let mut target = predicted;
        if predicted.tag != gold[at] {
            // The gold tag may be no candidate. Then the nearest one stands in.
            let nearer = |best, other| if cost(at, other) < cost(at, best) { other } else { best };
            target = word.word_type.candidates.iter().fold(predicted, nearer);
        }
        if predicted.tag != target.tag {
            change_word(learner, parts, word, target, predicted, 1.0);
            change_word(learner, parts, word, predicted, target, -1.0);
        }
        if (predicted.tag, predicted_history) != (target.tag, target_history) {
            change_transition(learner, parts, word, target_history, target.tag, 1.0);
            change_transition(learner, parts, word, predicted_history, predicted.tag, -1.0);
        }
        predicted_history = [Some(predicted.tag), predicted_history[0]];
        target_history = [Some(target.tag), target_history[0]];
    }
    learner.end_step();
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
    candidate.features.iter().for_each(|&feature| learner.add(feature, 0, CANDIDATE_STEP * change));
    let shared = &parts.of(rival.tag).columns;
    for &column in parts.of(candidate.tag).columns.iter().filter(|it| !shared.contains(it)) {
        word.features().iter().for_each(|&feature| learner.add(feature, column.into(), change));
    }
}

fn change_transition(
    learner: &mut Learner,
    parts: &Parts,
    word: &Word,
    history: History,
    tag: TagId,
    change: f32,
) {
    let (transition, parts) = (Transition::new(history, word, parts), parts.of(tag));
    for feature in transition.features {
        parts.columns.iter().for_each(|&column| learner.add(feature, column.into(), change));
    }
    transition.to(tag, parts).into_iter().for_each(|feature| learner.add(feature, 0, change));
}
