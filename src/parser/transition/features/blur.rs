//! Dropout of tags. A parser that has only met right tags trusts them blindly, and learns too
//! little from the spelling to get past a tagger's mistake.

use rand::RngExt;

use crate::support::random::Random;
use crate::word::{Attribute, TaggedWord};

const HIDDEN_TAGS: f32 = 0.2;

/// A copy of a training sentence, in which some words have lost their tags.
pub(crate) fn blur(tokens: &[TaggedWord], random: &mut Random) -> Vec<TaggedWord> {
    let mut blurred = tokens.to_vec();
    for token in &mut blurred[1..] {
        if random.random::<f32>() < HIDDEN_TAGS {
            token.hide(Attribute::Upos);
        }
    }
    blurred
}
