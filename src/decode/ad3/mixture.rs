//! A factor's active set: a few of its solutions, each with a weight.

/// Pairwise steps in one round. The set is kept between rounds, so the work adds up.
const MOST_STEPS: usize = 6;
/// Solutions whose values differ by less than this are equally good.
const FLAT: f32 = 1e-3;

#[derive(Clone, Copy)]
struct Member {
    weight: f32,
    /// The part of the solution's score that belongs to no single variable.
    extra: f32,
    /// The objective's slope towards this solution.
    value: f32,
}

/// Maximises `extra − ½‖shares − target‖²` over mixtures of solutions, given one at a time.
#[derive(Default)]
pub(super) struct Mixture {
    members: Vec<Member>,
    /// The members' variables as sets of bits, back to back.
    bits: Vec<u64>,
    words: usize,
}

impl Mixture {
    pub(super) fn reset(&mut self, variables: usize) {
        self.members.clear();
        self.bits.clear();
        self.words = variables.div_ceil(64).max(1);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The mixture's score beyond that of its variables.
    #[cfg(test)]
    pub(super) fn extra(&self) -> f32 {
        self.members.iter().map(|member| member.weight * member.extra).sum()
    }

    /// Adds a solution without weight, unless it is there already. The first gets all the weight.
    pub(super) fn offer(&mut self, variables: &[usize], extra: f32) {
        let start = self.bits.len();
        self.bits.resize(start + self.words, 0);
        let (known, new) = self.bits.split_at_mut(start);
        variables.iter().for_each(|&variable| new[variable / 64] |= 1 << (variable % 64));
        if known.chunks_exact(self.words).any(|bits| bits.iter().eq(&*new)) {
            self.bits.truncate(start);
        } else {
            self.members.push(Member { weight: f32::from(start == 0), extra, value: 0.0 });
        }
    }

    /// Moves weight from the worst solutions to the best, by exact line search, and updates
    /// `shares`. `slopes` holds `target − shares`. Tells whether anything moved.
    pub(super) fn optimise(&mut self, slopes: &[f32], shares: &mut [f32]) -> bool {
        if let [_] = self.members[..] {
            let mut moved = false;
            for_each_bit(&self.bits, |variable| {
                moved |= std::mem::replace(&mut shares[variable], 1.0) == 0.0
            });
            return moved;
        }
        for (member, bits) in self.members.iter_mut().zip(self.bits.chunks_exact(self.words)) {
            member.value = member.extra;
            for_each_bit(bits, |variable| member.value += slopes[variable]);
        }
        let moved = (0..MOST_STEPS).take_while(|_| self.step()).count() > 0;
        self.drop_weightless();
        if moved {
            shares.fill(0.0);
            for (member, bits) in self.members.iter().zip(self.bits.chunks_exact(self.words)) {
                for_each_bit(bits, |variable| shares[variable] += member.weight);
            }
        }
        moved
    }

    fn step(&mut self) -> bool {
        let (mut best, mut worst) = ((0, f32::MIN), (0, f32::MAX));
        for (index, member) in self.members.iter().enumerate() {
            if member.value > best.1 {
                best = (index, member.value);
            }
            if member.weight > 0.0 && member.value < worst.1 {
                worst = (index, member.value);
            }
        }
        if best.1 - worst.1 < FLAT {
            return false;
        }
        let (gap, best, worst) = (best.1 - worst.1, best.0, worst.0);
        let distance =
            self.shared(best, best) + self.shared(worst, worst) - 2.0 * self.shared(best, worst);
        let moved = (gap / distance).min(self.members[worst].weight);
        self.members[best].weight += moved;
        self.members[worst].weight -= moved;
        for index in 0..self.members.len() {
            self.members[index].value -=
                moved * (self.shared(index, best) - self.shared(index, worst));
        }
        true
    }

    /// The number of variables that two members both have.
    #[inline]
    fn shared(&self, first: usize, second: usize) -> f32 {
        let bits = |member: usize| &self.bits[member * self.words..][..self.words];
        bits(first).iter().zip(bits(second)).map(|(a, b)| (a & b).count_ones()).sum::<u32>() as f32
    }

    fn drop_weightless(&mut self) {
        for index in (0..self.members.len()).rev() {
            if self.members[index].weight <= 0.0 {
                self.members.swap_remove(index);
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
