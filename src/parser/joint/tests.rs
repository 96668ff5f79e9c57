use rand::RngExt;

use super::encoder::Batch;
use super::network::{Gold, Network};
use crate::learn::network::BLOCK;
use crate::parser::labels::LabelRules;
use crate::support::random::Seed;

/// Two sentences of different lengths, with two embeddings a word.
fn example() -> (Batch, Gold, LabelRules) {
    let embeddings = vec![0, 1, 2, 3, 4, 3, 2, 5, 0, 1, 4, 5, 2, 3];
    let batch =
        Batch { sentences: vec![0..3, 3..7], embeddings, classes: vec![2, 5, 1, 2, 1, 5, 9] };
    let gold = Gold {
        heads: vec![0, 2, 0, 0, 0, 3, 1],
        labels: vec![0, 1, 0, 0, 0, 2, 1],
        classes: vec![None, Some(5), Some(1), None, Some(1), None, Some(5)],
    };
    let mut rules = LabelRules::default();
    [(0, true), (1, false), (2, false)]
        .into_iter()
        .for_each(|(label, is_root)| rules.allow(label, is_root));
    (batch, gold, rules)
}

fn cross_entropy(scores: impl Iterator<Item = (usize, f32)>, right: usize) -> f64 {
    let odds = Vec::from_iter(scores.map(|(output, score)| (output, f64::from(score).exp())));
    let of_right = odds.iter().find(|&&(output, _)| output == right).unwrap().1;
    (odds.iter().map(|(_, odds)| odds).sum::<f64>() / of_right).ln()
}

/// The loss from the forward passes alone. The same seed drops the same values.
fn loss(network: &Network, seed: Seed) -> f64 {
    let ((batch, gold, rules), random) = (example(), &mut seed.generator());
    let (vectors, _) = network.encoder.forward(&batch, Some(random));
    let arcs = network.arcs.forward(&vectors, Some(random));
    let (labels, _) = network.labels.forward(&vectors, &batch.head_rows(&gold.heads), Some(random));
    let (classes, mut total) = (network.class_scores(&batch, &vectors), 0.0);
    for rows in &batch.sentences {
        for (word, row) in rows.clone().enumerate().skip(1) {
            let allowed =
                rules.allowed(gold.heads[row] == 0).iter().map(|&label| usize::from(label));
            total +=
                cross_entropy(network.arcs.scores(&arcs, rows, word), gold.heads[row] as usize);
            total += cross_entropy(
                allowed.map(|label| (label, labels.row(row)[label])),
                gold.labels[row].into(),
            );
            let class_loss = |class: u8| {
                cross_entropy(classes.row(row).iter().copied().enumerate(), class.into())
            };
            total += gold.classes[row].map_or(0.0, class_loss);
        }
    }
    total
}

#[test]
fn every_matrixs_gradient_is_the_slope_of_the_loss() {
    let ((batch, gold, rules), seed) = (example(), Seed::new(1));
    let random = &mut Seed::new(2).generator();
    let mut network = Network::random(6, BLOCK, rules.count, random);
    // Larger weights than training starts with give every layer a slope that stands out from rounding.
    for matrix in network.matrices() {
        matrix.values.iter_mut().for_each(|weight| *weight += random.random_range(-0.2..0.2));
    }
    let mut gradient = network.zeros_like();
    network.add_gradient(&batch, &gold, &rules, Some(&mut seed.generator()), &mut gradient);

    for (index, gradient) in gradient.matrices().into_iter().enumerate() {
        // Along the gradient, with each of its values weighed at random, so that no error cancels.
        let direction =
            Vec::from_iter(gradient.values.iter().map(|value| value * random.random::<f32>()));
        let length = direction.iter().map(|value| value * value).sum::<f32>().sqrt();
        let expected =
            direction.iter().zip(&gradient.values).map(|(a, b)| a * b).sum::<f32>() / length;
        let [below, above] = [-STEP, STEP].map(|step| {
            let mut moved = network.clone();
            let weights = moved.matrices().swap_remove(index).values.iter_mut();
            weights.zip(&direction).for_each(|(weight, value)| *weight += step * value / length);
            loss(&moved, seed)
        });
        let slope = (above - below) as f32 / (2.0 * STEP);
        assert!((slope / expected - 1.0).abs() < 0.02, "matrix {index}: {slope} is not {expected}");
    }
}

const STEP: f32 = 0.002;

#[test]
fn a_sentences_vectors_do_not_depend_on_its_batch() {
    let (batch, _, rules) = example();
    let network = Network::random(6, BLOCK, rules.count, &mut Seed::new(1).generator());
    let (embeddings, classes) = (batch.embeddings[..6].into(), batch.classes[..3].into());
    let alone = Batch { sentences: batch.sentences[..1].into(), embeddings, classes };
    let [together, alone] = [batch, alone].map(|batch| network.encoder.forward(&batch, None).0);
    assert_eq!(together.select(&[0, 1, 2]), alone);
}
