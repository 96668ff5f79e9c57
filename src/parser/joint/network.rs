//! The whole network, and the gradient of its loss.

use serde::{Deserialize, Serialize};

use super::arcs::ArcScorer;
use super::encoder::Encoder;
use super::inputs::Batch;
use super::labels::LabelScorer;
use crate::learn::network::{Dense, Matrix, add_scaled, softmax_gradient};
use crate::parser::labels::LabelRules;
use crate::parser::parse::Label;
use crate::parser::training_set::BLANK_LABEL;
use crate::support::random::Random;
use crate::word::Tag;

/// What the tagger's own UPOS starts ahead by.
const INITIAL_TRUST: f32 = 3.0;

/// The weights. A gradient has the same type.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Network {
    pub(super) encoder: Encoder,
    pub(super) arcs: ArcScorer,
    pub(super) labels: LabelScorer,
    classes: Dense,
    /// For the tagger's UPOS, a row that is added to the scores of all.
    trust: Matrix,
}

/// The right answers for each row of a batch, with blanks as in an `Example`.
#[derive(Default)]
pub(super) struct Gold {
    pub(super) heads: Vec<u32>,
    pub(super) labels: Vec<Label>,
    pub(super) classes: Vec<Option<u8>>,
}

impl Network {
    pub(super) fn random(
        embeddings: usize,
        units: usize,
        labels: usize,
        random: &mut Random,
    ) -> Self {
        let mut trust = Matrix::zeros(Tag::CLASSES, Tag::CLASSES);
        trust.rows_mut().enumerate().for_each(|(class, row)| row[class] = INITIAL_TRUST);
        Self {
            encoder: Encoder::random(embeddings, units, random),
            arcs: ArcScorer::random(2 * units, units, random),
            labels: LabelScorer::random(2 * units, units, labels, random),
            classes: Dense::random(2 * units, Tag::CLASSES, 1.0, random),
            trust,
        }
    }

    /// Every matrix, always in the same order.
    pub(super) fn matrices(&mut self) -> Vec<&mut Matrix> {
        let Self { encoder, arcs, labels, classes, trust } = self;
        let layers = encoder.matrices().chain(arcs.matrices()).chain(labels.matrices());
        layers.chain(classes.matrices()).chain([trust]).collect()
    }

    pub(super) fn zeros_like(&self) -> Self {
        let mut zeros = self.clone();
        zeros.matrices().into_iter().for_each(|matrix| matrix.values.fill(0.0));
        zeros
    }

    /// Whether a stored one's matrices fit each other, and so many embeddings and labels.
    pub(super) fn is_valid(&self, embeddings: usize, labels: usize) -> bool {
        let units = self.encoder.units();
        self.encoder.is_valid(embeddings)
            && self.arcs.has_shape(2 * units, units)
            && self.labels.has_shape(2 * units, units, labels)
            && self.classes.has_shape(2 * units, Tag::CLASSES)
            && self.trust.shape() == [Tag::CLASSES; 2]
    }

    /// The score of each UPOS for each row.
    pub(super) fn class_scores(&self, batch: &Batch, vectors: &Matrix) -> Matrix {
        let mut scores = self.classes.forward(vectors);
        for (row, word) in scores.rows_mut().zip(&batch.words) {
            add_scaled(row, 1.0, self.trust.row(word.class.into()));
        }
        scores
    }

    /// Adds the gradient of a batch's loss. With a generator, it drops values.
    #[inline(never)]
    pub(super) fn add_gradient(
        &self,
        batch: &Batch,
        gold: &Gold,
        rules: &LabelRules,
        mut random: Option<&mut Random>,
        gradient: &mut Self,
    ) {
        let (vectors, encoder_pass) = self.encoder.forward(batch, random.as_deref_mut());
        let arc_pass = self.arcs.forward(&vectors, random.as_deref_mut());
        let mut d_vectors =
            self.arcs.backward(batch, &vectors, &arc_pass, &gold.heads, &mut gradient.arcs);

        let arcs = batch.arcs(&gold.heads);
        let (mut label_scores, label_pass) = self.labels.forward(&vectors, &arcs, random);
        for (row, scores) in label_scores.rows_mut().enumerate() {
            let allowed = rules.allowed(gold.heads[row] == 0).iter().map(|&label| label.into());
            let is_known = arcs[row].head != row && gold.labels[row] != BLANK_LABEL;
            into_derivatives(scores, allowed, is_known.then(|| gold.labels[row].into()));
        }
        d_vectors.add(&self.labels.backward(
            &vectors,
            &arcs,
            &label_pass,
            &label_scores,
            &mut gradient.labels,
        ));

        let mut class_scores = self.class_scores(batch, &vectors);
        for (row, scores) in class_scores.rows_mut().enumerate() {
            into_derivatives(scores, 0..Tag::CLASSES, gold.classes[row].map(usize::from));
            add_scaled(gradient.trust.row_mut(batch.words[row].class.into()), 1.0, scores);
        }
        d_vectors.add(&self.classes.backward(&vectors, &class_scores, &mut gradient.classes));

        self.encoder.backward(batch, encoder_pass, d_vectors, &mut gradient.encoder);
    }
}

/// Turns scores into the derivatives of the cross-entropy among some of them. Without a right
/// answer there is no loss.
fn into_derivatives(
    scores: &mut [f32],
    allowed: impl Iterator<Item = usize>,
    right: Option<usize>,
) {
    let mut competing = Vec::from_iter(allowed.map(|output| (output, scores[output])));
    scores.fill(0.0);
    if let Some(right) = right {
        softmax_gradient(&mut competing, |output| output == right);
        competing.into_iter().for_each(|(output, derivative)| scores[output] = derivative);
    }
}
