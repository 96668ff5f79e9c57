use rand::RngExt;

use super::arcs::Heads;
use super::inputs::Batch;
use super::network::{Gold, Network};
use crate::learn::network::BLOCK;
use crate::parser::labels::LabelRules;
use crate::parser::training_set::BLANK_LABEL;
use crate::support::random::Seed;
use crate::word::TaggedWord;

/// Two sentences of different lengths, with two embeddings a word. The last word has no head, and the
/// one before no label.
fn example() -> (Batch, Gold, LabelRules) {
    let embeddings = (0..).zip([0, 1, 2, 3, 4, 3, 2, 5, 0, 1, 4, 5, 2, 3, 1, 5]);
    let word = |class| {
        let mut word = TaggedWord::ROOT;
        word.class = class;
        word
    };
    let batch = Batch {
        sentences: vec![0..3, 3..8],
        words: [2, 5, 1, 2, 1, 5, 9, 0].map(word).into(),
        embeddings: embeddings.map(|(at, embedding)| (at / 2, embedding)).collect(),
    };
    let gold = Gold {
        heads: vec![0, 2, 0, 0, 0, 3, 1, 4],
        labels: vec![0, 1, 0, 0, 0, 2, BLANK_LABEL, BLANK_LABEL],
        classes: vec![None, Some(5), Some(1), None, Some(1), None, Some(5), Some(0)],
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
    let (labels, _) = network.labels.forward(&vectors, &batch.arcs(&gold.heads), Some(random));
    let (classes, mut total) = (network.class_scores(&batch, &vectors), 0.0);
    for rows in &batch.sentences {
        for (word, row) in rows.clone().enumerate().skip(1) {
            let allowed =
                rules.allowed(gold.heads[row] == 0).iter().map(|&label| usize::from(label));
            if gold.heads[row] as usize != word {
                let mut heads = Heads::default();
                arcs.score(&batch, rows, word, &mut heads);
                total += cross_entropy(heads.scores.into_iter(), gold.heads[row] as usize);
            }
            if gold.labels[row] != BLANK_LABEL {
                let scores = allowed.map(|label| (label, labels.row(row)[label]));
                total += cross_entropy(scores, gold.labels[row].into());
            }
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
    let (embeddings, words) = (batch.embeddings[..6].into(), batch.words[..3].into());
    let alone = Batch { sentences: batch.sentences[..1].into(), embeddings, words };
    let [together, alone] = [batch, alone].map(|batch| network.encoder.forward(&batch, None).0);
    assert_eq!(together.select(&[0, 1, 2]), alone);
}
