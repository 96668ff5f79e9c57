//! Fixed-width hashes. Stored models depend on these exact values, on every platform.

use std::hash::{BuildHasherDefault, Hasher};

/// Folds `value` into `state`, with the finalizer of SplitMix64.
#[inline]
pub(crate) const fn mix(state: u64, value: u64) -> u64 {
    let mut bits = (state ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Hashes a run of characters.
pub(crate) fn hash_chars(chars: impl IntoIterator<Item = char>) -> u64 {
    let folded = chars.into_iter().fold(0xcbf2_9ce4_8422_2325, |state: u64, letter| {
        (state ^ u64::from(letter)).wrapping_mul(0x0000_0100_0000_01b3)
    });
    mix(folded, 0)
}

/// Hashes a string.
pub(crate) fn hash_text(text: &str) -> u64 {
    hash_chars(text.chars())
}

/// A map from integers. Never let a result depend on its order, which varies by platform.
pub(crate) type IntMap<V> = std::collections::HashMap<u64, V, BuildHasherDefault<IntHasher>>;

/// Writes an [`IntMap`] in the order of its keys, so that a file is the same on every platform.
pub(crate) fn in_key_order<V: serde::Serialize, S: serde::Serializer>(
    map: &IntMap<V>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(std::collections::BTreeMap::from_iter(map))
}

/// The hasher of [`IntMap`].
#[derive(Default)]
pub(crate) struct IntHasher(u64);

impl Hasher for IntHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = mix(self.0, value);
    }
}
