//! Spots text that is not in NFC, at little cost to text that is.

use unicode_normalization::UnicodeNormalization;

/// Unicode's first combining mark. Every character before it is in NFC after any other.
const FIRST_MARK: char = '\u{300}';
const FIRST_MARKS_FIRST_BYTE: u8 = 0xcc;

const SLOT_BITS: u32 = 12;

/// Remembers pairs of neighbouring characters that are in NFC, since a language has few.
///
/// A mark that combines with a letter across another mark goes unseen. That costs only a warning:
/// matching normalises whole words.
#[derive(Default)]
pub(super) struct NormalPairs(Vec<u64>);

impl NormalPairs {
    pub(super) fn accepts(&mut self, text: &str) -> bool {
        if text.bytes().all(|byte| byte < FIRST_MARKS_FIRST_BYTE) {
            return true;
        }
        self.0.resize(1 << SLOT_BITS, 0);
        let mut previous = ' ';
        text.chars().all(|letter| {
            let pair = [std::mem::replace(&mut previous, letter), letter];
            letter < FIRST_MARK || self.accepts_pair(pair)
        })
    }

    fn accepts_pair(&mut self, pair: [char; 2]) -> bool {
        let key = u64::from(pair[0]) << 32 | u64::from(pair[1]);
        let slot = &mut self.0[(crate::hash::mix(0, key) >> (64 - SLOT_BITS)) as usize];
        if *slot != key {
            let text = String::from_iter(pair);
            if !text.nfc().eq(pair) {
                return false;
            }
            *slot = key;
        }
        true
    }
}
