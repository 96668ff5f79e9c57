//! From votes to tags.
//!
//! A word's own votes are few and noisy, so they are backed by those for the same form elsewhere,
//! and those by the votes for words of the same shape and ending.

use super::{Ballot, TagNames};
use crate::Treebank;
use crate::hash::{IntMap, hash_chars, hash_text, mix};
use crate::token::Form;

const ENDING_LETTERS: usize = 3;
/// What each level of evidence gets from the broader one, in votes.
const SHAPE_BACKING: f32 = 1.0;
const ENDING_BACKING: f32 = 3.0;
const FORM_BACKING: f32 = 3.0;
const WORD_BACKING: f32 = 6.0;

/// A word's tag.
pub(crate) struct Choice<'a> {
    pub(crate) tag: &'a str,
    /// The tag's share of the evidence, from 0 to 1.
    pub(crate) confidence: f32,
}

/// Chooses a tag for every word of a text, from its forms and the ballots alone.
pub(crate) fn elect<'a>(
    text: &Treebank,
    ballots: &[Ballot],
    names: &'a TagNames,
) -> Vec<Choice<'a>> {
    let tags = names.len();
    let mut votes = vec![0.0; text.word_count() * tags];
    for vote in ballots.iter().flat_map(|ballot| &ballot.0) {
        votes[vote.word as usize * tags + usize::from(vote.tag)] += vote.weight;
    }
    let mut keys: [Vec<u64>; 4] = Default::default();
    let mut shapes = Vec::new();
    for forms in Form::of_treebank(text) {
        for (position, form) in forms.iter().enumerate() {
            let shape = Shape::of(&form.text, position == 0);
            let lower = form.text.to_lowercase();
            let ending = hash_chars(lower.chars().rev().take(ENDING_LETTERS));
            keys[0].push(shape as u64);
            keys[1].push(mix(ending, shape as u64));
            keys[2].push(mix(hash_text(&lower), u64::from(shape == Shape::Capitalised)));
            keys[3].push(shapes.len() as u64);
            shapes.push(shape);
        }
    }
    let mut beliefs = vec![1.0 / tags as f32; votes.len()];
    for (keys, backing) in
        keys.iter().zip([SHAPE_BACKING, ENDING_BACKING, FORM_BACKING, WORD_BACKING])
    {
        refine(&mut beliefs, &votes, keys, backing);
    }
    let punctuation = names.find("PUNCT");
    let choose = |(beliefs, &shape): (&[f32], &Shape)| {
        let allowed = (0..tags).filter(|&tag| shape == Shape::Mark || Some(tag) != punctuation);
        let best =
            allowed.max_by(|&one, &other| beliefs[one].total_cmp(&beliefs[other])).unwrap_or(0);
        Choice { tag: names.name(best), confidence: beliefs[best] }
    };
    beliefs.chunks_exact(tags).zip(&shapes).map(choose).collect()
}

/// Pools the votes of words with the same key, backed by what was believed before.
fn refine(beliefs: &mut [f32], votes: &[f32], keys: &[u64], backing: f32) {
    let tags = votes.len() / keys.len();
    let mut pools = IntMap::<Vec<f32>>::default();
    for (&key, votes) in keys.iter().zip(votes.chunks_exact(tags)) {
        let pool = pools.entry(key).or_insert_with(|| vec![0.0; tags]);
        pool.iter_mut().zip(votes).for_each(|(sum, vote)| *sum += vote);
    }
    for (key, beliefs) in keys.iter().zip(beliefs.chunks_exact_mut(tags)) {
        let pool = &pools[key];
        let total = pool.iter().sum::<f32>() + backing;
        for (belief, sum) in beliefs.iter_mut().zip(pool) {
            *belief = (sum + backing * *belief) / total;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Mark,
    Number,
    Capitalised,
    Opening,
    Plain,
}

impl Shape {
    fn of(form: &str, opens_sentence: bool) -> Self {
        match form {
            _ if !form.contains(char::is_alphanumeric) => Self::Mark,
            _ if !form.contains(char::is_alphabetic) => Self::Number,
            _ if !form.starts_with(char::is_uppercase) => Self::Plain,
            _ if opens_sentence => Self::Opening,
            _ => Self::Capitalised,
        }
    }
}
