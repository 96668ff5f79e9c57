use super::backward::Backward;
use super::forward::{Dropout, Forward, Input};
use super::model::{Network, Shape};
use super::optimizer::Optimizer;
use crate::learn::network::loss::softmax_gradient;
use crate::learn::network::matrix::BLOCK;
use crate::support::random::Seed;

const SHAPE: Shape = Shape {
    embeddings: 5,
    slots: 2,
    features: 3,
    outputs: 4,
    word_size: BLOCK,
    hidden_size: 2 * BLOCK,
};

fn network() -> Network {
    Network::random(SHAPE, &mut Seed::new(0).generator())
}

/// The loss on a made-up sentence, whose inputs share words, leave slots empty and have several
/// right answers. Also gathers its gradient, and notes which hidden units fired.
fn loss(network: &Network, backward: &mut Backward) -> (f64, Vec<bool>) {
    let questions: [([u32; 2], &[u32], &[usize]); 3] =
        [([0, 1], &[0, 2], &[1]), ([0, 2], &[1], &[0, 3]), ([2, u32::MAX], &[0], &[2])];
    let random = &mut Seed::new(1).generator();
    let (dropout, mut forward) = (Dropout::new(0.25, random), Forward::default());
    forward.start(network, 3, [0, 3, 1, 3, 2, 4].into_iter());
    forward.drop_from_words(&dropout, random);
    let (mut loss, mut fired) = (0.0, Vec::new());
    for (words, features, right) in questions {
        let input = Input { words: words.to_vec(), features: features.to_vec() };
        forward.compute_hidden(network, &input);
        forward.drop_from_hidden(&dropout, random);
        fired.extend(forward.hidden.iter().map(|&unit| unit > 0.0));
        let mut scores = [0, 1, 2, 3].map(|output| (output, forward.score(network, output)));
        let probability = scores.map(|(_, score)| f64::from(score).exp());
        loss -= (right.iter().map(|&output| probability[output]).sum::<f64>()
            / probability.iter().sum::<f64>())
        .ln();
        softmax_gradient(&mut scores, |output| right.contains(&output));
        backward.backpropagate(network, &forward, &input, &scores);
    }
    backward.finish(network, &forward);
    (loss, fired)
}

#[test]
fn gradients_agree_with_finite_differences() {
    const STEP: f32 = 1.0 / 256.0;
    let mut network = network();
    let (mut exact, mut ignored) = (Backward::new(&network), Backward::new(&network));
    loss(&network, &mut exact);
    for (layer, gradient) in exact.gradients.each_mut().into_iter().enumerate() {
        let mut steep_slopes = 0;
        for (index, &derivative) in gradient.matrix.values.iter().enumerate() {
            let weight = network.0.each_mut()[layer].values[index];
            let [above, below, _] = [STEP, -STEP, 0.0].map(|change| {
                network.0.each_mut()[layer].values[index] = weight + change;
                loss(&network, &mut ignored)
            });
            // A difference across a rectifier's kink estimates nothing.
            if above.1 == below.1 {
                let estimate = (above.0 - below.0) as f32 / (2.0 * STEP);
                assert!(
                    (estimate - derivative).abs() < 2e-5,
                    "{layer} {index}: {estimate} {derivative}"
                );
                steep_slopes += usize::from(derivative.abs() > 1e-3);
            }
        }
        assert!(steep_slopes > gradient.matrix.values.len() / 8, "layer {layer} is hardly tested");
    }
}

#[test]
fn steps_against_the_gradient_learn_the_answers() {
    let mut network = network();
    let (mut backward, mut optimizer) = (Backward::new(&network), Optimizer::new(&network));
    assert!(loss(&network, &mut Backward::new(&network)).0 > 3.0);
    for _ in 0..50 {
        loss(&network, &mut backward);
        optimizer.step(&mut network, &mut backward, 0.05);
    }
    assert!(loss(&network, &mut backward).0 < 0.03);
}

#[test]
fn storing_changes_nothing_in_a_rounded_network() {
    let network = network().rounded();
    let bytes = postcard::to_allocvec(&network).unwrap();
    assert_eq!(postcard::from_bytes::<Network>(&bytes).unwrap(), network);
}
