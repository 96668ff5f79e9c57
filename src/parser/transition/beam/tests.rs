use super::*;
use crate::parser::transition::arc_eager::Configuration;
use crate::parser::transition::moves::Scores;
use crate::support::hash::mix;

/// Whole numbers, so that sums are exact.
fn arbitrary_scores(seed: u64, now: &Configuration, stacks: &Stacks) -> Scores {
    let state = mix(mix(seed, now.top(stacks).word.into()), now.front.word.into());
    std::array::from_fn(|each| (mix(state, each as u64) % 100) as f32)
}

fn best_total(seed: u64, now: &Configuration, stacks: &mut Stacks, tokens: &[TaggedWord]) -> f32 {
    let scores = arbitrary_scores(seed, now, stacks);
    let totals = now.valid_moves(stacks).map(|each| {
        let next = each.apply(now, stacks, tokens);
        scores[each as usize] + best_total(seed, &next, stacks, tokens)
    });
    totals.fold(0.0, f32::max)
}

#[test]
fn a_wide_beam_finds_the_best_derivation_and_a_narrow_one_may_not() {
    let (tokens, mut search) = ([TaggedWord::ROOT; 6], Search::default());
    let mut misses = 0;
    for (seed, roots) in (0..40).zip([Roots::One, Roots::Many].into_iter().cycle()) {
        let [narrow, wide] = [1, 10_000].map(|width| {
            for _ in 0..search.start(&tokens, roots) {
                search.advance(&tokens, width, |now, stacks| arbitrary_scores(seed, now, stacks));
            }
            let steps = search.derivation(search.best());
            steps.iter().map(|&(step, chosen)| step.scores[chosen as usize]).sum::<f32>()
        });
        let mut stacks = Stacks::default();
        let start = Configuration::start(&tokens, roots, &mut stacks);
        assert_eq!(wide, best_total(seed, &start, &mut stacks, &tokens));
        misses += usize::from(narrow < wide);
    }
    assert!(misses > 0);
}
