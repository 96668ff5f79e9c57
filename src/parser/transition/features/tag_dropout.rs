//! Dropout of tags. A parser that has only met right tags relies on them, and learns too
//! little from the spelling to get past a tagger's mistake.

use rand::RngExt;

use crate::support::random::Random;
use crate::word::{Attribute, TaggedWord};

const TAG_DROPOUT: f32 = 0.2;

/// A copy of a training sentence, in which some words have lost their tags.
pub(crate) fn drop_tags(words: &[TaggedWord], random: &mut Random) -> Vec<TaggedWord> {
    let mut copy = words.to_vec();
    for word in &mut copy[1..] {
        if random.random::<f32>() < TAG_DROPOUT {
            word.hide(Attribute::Upos);
        }
    }
    copy
}
