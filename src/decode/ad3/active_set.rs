//! A factor's quadratic subproblem. Its optimum is a convex combination of a few of the factor's
//! solutions, the active set, which is improved by pairwise Frank-Wolfe steps.

/// Pairwise steps in one round. The set is kept between rounds, so the work adds up.
const MOST_STEPS: usize = 6;
/// Solutions whose values differ by less than this are equally good.
const FLAT: f32 = 1e-3;

#[derive(Clone, Copy)]
struct Solution {
    weight: f32,
    /// The part of the solution's score that belongs to no single variable.
    step_score: f32,
    /// The objective's slope towards this solution.
    value: f32,
}

/// Maximises `step_score − ½‖marginals − target‖²` over combinations of solutions.
#[derive(Default)]
pub(super) struct ActiveSet {
    solutions: Vec<Solution>,
    /// The solutions' variables as sets of bits, back to back.
    bits: Vec<u64>,
    /// The length of each set of bits.
    words: usize,
}

impl ActiveSet {
    pub(super) fn reset(&mut self, variables: usize) {
        self.solutions.clear();
        self.bits.clear();
        self.words = variables.div_ceil(64).max(1);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.solutions.is_empty()
    }

    /// The combination's score beyond that of its variables.
    #[cfg(test)]
    pub(super) fn step_score(&self) -> f32 {
        self.solutions.iter().map(|solution| solution.weight * solution.step_score).sum()
    }

    /// Adds a solution without weight, unless it is there already. The first gets all the weight.
    pub(super) fn insert(&mut self, variables: &[usize], step_score: f32) {
        let start = self.bits.len();
        self.bits.resize(start + self.words, 0);
        let (known, new) = self.bits.split_at_mut(start);
        variables.iter().for_each(|&variable| new[variable / 64] |= 1 << (variable % 64));
        if known.chunks_exact(self.words).any(|bits| bits.iter().eq(&*new)) {
            self.bits.truncate(start);
        } else {
            self.solutions.push(Solution { weight: f32::from(start == 0), step_score, value: 0.0 });
        }
    }

    /// Moves weight from the worst solutions to the best, by exact line search, and updates
    /// `marginals`. `gradient` holds `target − marginals`. Tells whether anything moved.
    pub(super) fn optimise(&mut self, gradient: &[f32], marginals: &mut [f32]) -> bool {
        if let [_] = self.solutions[..] {
            let mut moved = false;
            for_each_bit(&self.bits, |variable| {
                moved |= std::mem::replace(&mut marginals[variable], 1.0) == 0.0
            });
            return moved;
        }
        for (solution, bits) in self.solutions.iter_mut().zip(self.bits.chunks_exact(self.words)) {
            solution.value = solution.step_score;
            for_each_bit(bits, |variable| solution.value += gradient[variable]);
        }
        let moved = (0..MOST_STEPS).take_while(|_| self.step()).count() > 0;
        self.drop_weightless();
        if moved {
            marginals.fill(0.0);
            for (solution, bits) in self.solutions.iter().zip(self.bits.chunks_exact(self.words)) {
                for_each_bit(bits, |variable| marginals[variable] += solution.weight);
            }
        }
        moved
    }

    fn step(&mut self) -> bool {
        let (mut best, mut worst) = ((0, f32::MIN), (0, f32::MAX));
        for (index, solution) in self.solutions.iter().enumerate() {
            if solution.value > best.1 {
                best = (index, solution.value);
            }
            if solution.weight > 0.0 && solution.value < worst.1 {
                worst = (index, solution.value);
            }
        }
        if best.1 - worst.1 < FLAT {
            return false;
        }
        let (gap, best, worst) = (best.1 - worst.1, best.0, worst.0);
        let distance =
            self.shared(best, best) + self.shared(worst, worst) - 2.0 * self.shared(best, worst);
        let moved = (gap / distance).min(self.solutions[worst].weight);
        self.solutions[best].weight += moved;
        self.solutions[worst].weight -= moved;
        for index in 0..self.solutions.len() {
            self.solutions[index].value -=
                moved * (self.shared(index, best) - self.shared(index, worst));
        }
        true
    }

    /// The number of variables that two solutions both have.
    #[inline]
    fn shared(&self, first: usize, second: usize) -> f32 {
        let bits = |solution: usize| &self.bits[solution * self.words..][..self.words];
        bits(first).iter().zip(bits(second)).map(|(a, b)| (a & b).count_ones()).sum::<u32>() as f32
    }

    fn drop_weightless(&mut self) {
        for index in (0..self.solutions.len()).rev() {
            if self.solutions[index].weight <= 0.0 {
                self.solutions.swap_remove(index);
                let last = self.bits.len() - self.words;
                self.bits.copy_within(last.., index * self.words);
                self.bits.truncate(last);
            }
        }
    }
}

#[inline]
fn for_each_bit(bits: &[u64], mut visit: impl FnMut(usize)) {
    for (index, mut word) in bits.iter().copied().enumerate() {
        while word != 0 {
            visit(index * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}
