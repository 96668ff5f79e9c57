//! What both transition systems share: four moves, the choice among them, and bucketed counts.

/// Each system has four moves, so their scores fill one SIMD vector.
pub(super) const MOVES: usize = 4;

/// A number for each move, in the system's order.
pub(super) type Scores = [f32; MOVES];

/// The position of a word that is not there.
pub(super) const NO_WORD: u32 = u32::MAX;

/// The first of the moves with the highest score. There must be one.
#[inline]
pub(super) fn best<M: Copy>(moves: impl Iterator<Item = M>, score: impl Fn(M) -> f32) -> M {
    let better = |best, next| if score(next) > score(best) { next } else { best };
    moves.reduce(better).expect("every unfinished configuration allows a move")
}

/// For each word, the least lead of any choice of move that affected its head.
pub(super) struct Margins(Vec<f32>);

impl Margins {
    pub(super) fn new(positions: usize) -> Self {
        Self(vec![f32::INFINITY; positions])
    }

    /// Notes that one move beat another by `lead`. Each decides a word, or [`NO_WORD`].
    #[inline]
    pub(super) fn record(&mut self, words: [u32; 2], lead: f32) {
        for word in words {
            if let Some(margin) = self.0.get_mut(word as usize) {
                *margin = margin.min(lead);
            }
        }
    }

    /// A word whose head was never in question has the margin 0.
    pub(super) fn finish(self) -> Vec<f32> {
        self.0.into_iter().map(|margin| if margin.is_finite() { margin } else { 0.0 }).collect()
    }
}

/// [`bucket`] stays below this.
pub(super) const BUCKETS: usize = 8;

/// Small numbers stay apart, and large ones fall together.
#[inline]
pub(super) fn bucket(number: u32) -> u32 {
    match number {
        0..=4 => number,
        5..=6 => 5,
        7..=10 => 6,
        _ => 7,
    }
}
