//! Training, on words that the lexicon pretends not to have seen.

use rand::Rng;

use super::beam::Beam;
use super::features::{self, Word};
use super::lexicon::{Entry, Lexicon};
use super::parts::Parts;
use super::profile::Profiles;
use super::{Perceptron, Scheme, Settings, update};
use crate::learn::Learner;
use crate::support::random::{Seed, permutation};
use crate::treebank::CopyGroups;
use crate::word::{Form, TagId, TagSet};

const SETTINGS: Settings = Settings {
    scheme: Scheme::First,
    reversed: false,
    candidates: 12,
    least_odds: 0.00005,
    prior_weight: 5.0,
    beam: 3,
    largest_lag: 140.0,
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

impl Perceptron {
    /// Trains on one sentence or more, given as their forms and their tags.
    pub(in crate::tagger) fn train(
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
        let copies = CopyGroups::new(forms.iter().map(|forms| Form::key_of(forms)));
        let (mut profiles, mut block_of) = (Vec::new(), vec![0; forms.len()]);
        for groups in copies.groups().chunks(copies.len().div_ceil(BLOCKS)) {
            let block = groups.concat();
            let (forms, gold): (Vec<_>, Vec<_>) =
                block.iter().map(|&at| (forms[at], gold[at])).unzip();
            let own = Entry::count(&forms, &gold);
            lexicon.add(&own, -1, &parts);
            block.iter().for_each(|&at| block_of[at] = profiles.len());
            profiles.push(Profiles::new(&forms, &lexicon, &parts, &settings));
            lexicon.add(&own, 1, &parts);
        }
        let read = |at: usize| {
            let mut tags = gold[at].to_vec();
            if reversed {
                tags.reverse();
            }
            (features::words(forms[at], &profiles[block_of[at]], reversed), tags)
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
                let thin = |word| Word::without(word, random.next_u64() & random.next_u64());
                let words: Vec<_> = words.iter().map(thin).collect();
                update::learn(&mut learner, &mut beam, &parts, &words, gold);
            }
        }
        let weights = learner.into_average().pruned(LEAST_WEIGHT);
        Self { settings, parts, entries, weights, lexicon: lexicon.into() }
    }
}
