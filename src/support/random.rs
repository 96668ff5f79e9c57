//! Seeds and the portable generator.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::hash::{hash_text, mix};

/// The seed used when none is given.
pub const DEFAULT_SEED: u64 = 1;

/// A generator that gives the same numbers on every platform.
pub(crate) type Random = rand_pcg::Pcg32;

/// A seed from which each job derives its own, so that no job depends on which ran before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seed(u64);

impl Seed {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// An independent seed for the named purpose.
    pub(crate) fn named(self, purpose: &str) -> Self {
        Self(mix(self.0, hash_text(purpose)))
    }

    /// An independent seed for one of several runs.
    pub(crate) fn numbered(self, run: usize) -> Self {
        Self(mix(mix(self.0, 0), run as u64))
    }

    pub(crate) fn generator(self) -> Random {
        Random::seed_from_u64(self.0)
    }
}

/// The numbers below `count`, in random order.
pub(crate) fn permutation(count: usize, random: &mut Random) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.shuffle(random);
    order
}
