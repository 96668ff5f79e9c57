//! Most templates see only the top of the stack and the buffer, on which many hypotheses of a beam
//! agree. Their share of the scores is summed once.

use wide::f32x4;

use crate::parser::transition::arc_eager::{Configuration, Stacks};

/// A beam moves on through the sentence, so it needs only its latest pairs of words.
const ENTRIES: usize = 256;

/// The top, whether it is attached, the front, and the word after that.
type Pair = (u32, bool, u32, u32);

/// A direct-mapped cache. It holds for one sentence and one set of weights.
pub(crate) struct Memo([Option<(Pair, f32x4)>; ENTRIES]);

impl Memo {
    pub(crate) fn new() -> Self {
        Self([None; ENTRIES])
    }

    #[inline]
    pub(super) fn recall(
        &mut self,
        now: &Configuration,
        stacks: &Stacks,
        compute: impl FnOnce() -> f32x4,
    ) -> f32x4 {
        let (top, front) = (now.top(stacks), now.front.word);
        let pair = (top.word, top.attached, front, now.upcoming(0));
        let place = (front << 5).wrapping_add(top.word << 1) | u32::from(top.attached);
        match &mut self.0[place as usize % ENTRIES] {
            Some((known, scores)) if *known == pair => *scores,
            entry => entry.insert((pair, compute())).1,
        }
    }
}
