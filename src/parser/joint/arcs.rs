//! The scorer of arcs: `(dependent U + u) · head`, plus what either end expects of the arc's span.
//!
//! An LSTM on little data hardly learns to count words. So each end of an arc scores how long it
//! should be, and how many verbs, punctuation marks and rivals it should pass over.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::inputs::Batch;
use super::roles::{RolePass, Roles};
use crate::learn::network::{Dense, Matrix, add_scaled, softmax_gradient};
use crate::parser::span::{Span, for_each_head};
use crate::support::random::Random;

/// The number of features that spans can have.
const SPAN_FEATURES: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ArcScorer {
    roles: Roles,
    /// `U` and `u`.
    biaffine: Dense,
    /// From a dependent, and from a head, to a score for each feature of a span.
    spans: [Dense; 2],
}

/// All that scores the arcs of a batch.
pub(super) struct ArcPass {
    roles: RolePass,
    /// `dependent U + u`.
    queries: Matrix,
    spans: [Matrix; 2],
}

/// Each head that one word may have.
#[derive(Default)]
pub(super) struct Heads {
    /// Its position, and its score.
    pub(super) scores: Vec<(usize, f32)>,
    features: Vec<[u8; 5]>,
}

impl ArcScorer {
    pub(super) fn random(inputs: usize, size: usize, random: &mut Random) -> Self {
        Self {
            roles: Roles::random(inputs, size, random),
            biaffine: Dense::random(size, size, 0.5, random),
            spans: [(); 2].map(|()| Dense::random(size, SPAN_FEATURES, 0.1, random)),
        }
    }

    pub(super) fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        let layers = self.spans.iter_mut().chain([&mut self.biaffine]);
        self.roles.matrices().chain(layers.flat_map(Dense::matrices))
    }

    pub(super) fn has_shape(&self, inputs: usize, size: usize) -> bool {
        self.roles.has_shape(inputs, size)
            && self.biaffine.has_shape(size, size)
            && self.spans.iter().all(|layer| layer.has_shape(size, SPAN_FEATURES))
    }

    pub(super) fn forward(&self, vectors: &Matrix, random: Option<&mut Random>) -> ArcPass {
        let roles = self.roles.forward(vectors, random);
        ArcPass {
            queries: self.biaffine.forward(&roles.dependents),
            spans: [self.spans[0].forward(&roles.dependents), self.spans[1].forward(&roles.heads)],
            roles,
        }
    }

    /// For the loss on these heads, one for each row, adds to `gradient`, and returns the
    /// derivatives by the vectors. A word that is its own head has no loss.
    #[inline(never)]
    pub(super) fn backward(
        &self,
        batch: &Batch,
        vectors: &Matrix,
        pass: &ArcPass,
        gold: &[u32],
        gradient: &mut Self,
    ) -> Matrix {
        let RolePass { dependents, heads: head_vectors, .. } = &pass.roles;
        let [mut d_queries, mut d_heads] = [(); 2].map(|()| pass.queries.zeros_like());
        let (mut d_spans, mut heads) =
            (pass.spans.each_ref().map(Matrix::zeros_like), Heads::default());
        for rows in &batch.sentences {
            for (word, row) in rows.clone().enumerate().filter(|&(it, row)| gold[row] != it as u32)
            {
                pass.score(batch, rows, word, &mut heads);
                softmax_gradient(&mut heads.scores, |head| head == gold[row] as usize);
                let arcs = heads.scores.iter().zip(&heads.features);
                for (&(head, derivative), features) in arcs.filter(|((_, it), _)| *it != 0.0) {
                    let head = rows.start + head;
                    add_scaled(d_queries.row_mut(row), derivative, head_vectors.row(head));
                    add_scaled(d_heads.row_mut(head), derivative, pass.queries.row(row));
                    for (d_spans, end) in d_spans.iter_mut().zip([row, head]) {
                        let d_span = d_spans.row_mut(end);
                        features.iter().for_each(|&it| d_span[usize::from(it)] += derivative);
                    }
                }
            }
        }
        let mut d_dependents =
            self.biaffine.backward(dependents, &d_queries, &mut gradient.biaffine);
        d_dependents.add(&self.spans[0].backward(dependents, &d_spans[0], &mut gradient.spans[0]));
        d_heads.add(&self.spans[1].backward(head_vectors, &d_spans[1], &mut gradient.spans[1]));
        self.roles.backward(vectors, &pass.roles, [d_dependents, d_heads], &mut gradient.roles)
    }
}

impl ArcPass {
    /// Sets `heads` to those of a word in the sentence of these rows.
    #[inline(never)]
    pub(super) fn score(&self, batch: &Batch, rows: &Range<usize>, word: usize, heads: &mut Heads) {
        let row = rows.start + word;
        let (query, own) = (self.queries.row(row), &self.spans[0].row(row)[..SPAN_FEATURES]);
        heads.scores.clear();
        heads.features.clear();
        for_each_head(&batch.words[rows.clone()], word, |head, span| {
            let features = features(span, head == 0);
            let theirs = &self.spans[1].row(rows.start + head)[..SPAN_FEATURES];
            let places = features.iter().map(|&feature| usize::from(feature) % SPAN_FEATURES);
            let of_span: f32 = places.map(|at| own[at] + theirs[at]).sum();
            heads.scores.push((head, self.roles.heads.dot(rows.start + head, query) + of_span));
            heads.features.push(features);
        });
    }
}

/// One feature for the length, and one for each count, all by the side that the head is on. The root
/// is a third side, which has no lengths.
#[inline]
fn features(Span { counts: [a, b, c, d], direction, length, .. }: Span, is_root: bool) -> [u8; 5] {
    let (length, side) = if is_root { (14, 2) } else { (7 * direction + length, direction) };
    let counts = 16 + 16 * side;
    [length, counts + a, counts + 4 + b, counts + 8 + c, counts + 12 + d]
}
