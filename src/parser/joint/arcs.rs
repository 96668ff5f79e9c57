//! The biaffine scorer of arcs: `(dependent U + u) · head`, plus a weight for the arc's length.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::encoder::Batch;
use super::roles::{RolePass, Roles};
use crate::learn::network::{BLOCK, Dense, Matrix, add_scaled, softmax_gradient};
use crate::support::random::Random;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ArcScorer {
    roles: Roles,
    /// `U` and `u`.
    biaffine: Dense,
    /// One row, by [`length_class`].
    lengths: Matrix,
}

/// All that scores the arcs of a batch.
pub(super) struct ArcPass {
    roles: RolePass,
    /// `dependent U + u`.
    queries: Matrix,
}

impl ArcScorer {
    pub(super) fn random(inputs: usize, size: usize, random: &mut Random) -> Self {
        let roles = Roles::random(inputs, size, random);
        let biaffine = Dense::random(size, size, 0.5, random);
        Self { roles, biaffine, lengths: Matrix::zeros(1, BLOCK) }
    }

    pub(super) fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.roles.matrices().chain(self.biaffine.matrices()).chain([&mut self.lengths])
    }

    pub(super) fn has_shape(&self, inputs: usize, size: usize) -> bool {
        self.roles.has_shape(inputs, size)
            && self.biaffine.has_shape(size, size)
            && self.lengths.shape() == [1, BLOCK]
    }

    pub(super) fn forward(&self, vectors: &Matrix, random: Option<&mut Random>) -> ArcPass {
        let roles = self.roles.forward(vectors, random);
        ArcPass { queries: self.biaffine.forward(&roles.dependents), roles }
    }

    /// Each head that a word may have in the sentence of these rows, with its score.
    pub(super) fn scores(
        &self,
        pass: &ArcPass,
        rows: &Range<usize>,
        word: usize,
    ) -> impl Iterator<Item = (usize, f32)> {
        let (start, query) = (rows.start, pass.queries.row(rows.start + word));
        (0..rows.len()).filter(move |&head| head != word).map(move |head| {
            (
                head,
                pass.roles.heads.dot(start + head, query)
                    + self.lengths.values[length_class(head, word)],
            )
        })
    }

    /// For the loss on these heads, one for each row, adds to `gradient`, and returns the
    /// derivatives by the vectors.
    #[inline(never)]
    pub(super) fn backward(
        &self,
        batch: &Batch,
        vectors: &Matrix,
        pass: &ArcPass,
        gold: &[u32],
        gradient: &mut Self,
    ) -> Matrix {
        let (mut d_queries, mut d_heads) = (pass.queries.zeros_like(), pass.queries.zeros_like());
        let mut scores = Vec::new();
        for rows in &batch.sentences {
            for (word, row) in rows.clone().enumerate().skip(1) {
                scores.clear();
                scores.extend(self.scores(pass, rows, word));
                softmax_gradient(&mut scores, |head| head == gold[row] as usize);
                for &(head, derivative) in
                    scores.iter().filter(|(_, derivative)| *derivative != 0.0)
                {
                    add_scaled(
                        d_queries.row_mut(row),
                        derivative,
                        pass.roles.heads.row(rows.start + head),
                    );
                    add_scaled(
                        d_heads.row_mut(rows.start + head),
                        derivative,
                        pass.queries.row(row),
                    );
                    gradient.lengths.values[length_class(head, word)] += derivative;
                }
            }
        }
        let d_dependents =
            self.biaffine.backward(&pass.roles.dependents, &d_queries, &mut gradient.biaffine);
        self.roles.backward(vectors, &pass.roles, [d_dependents, d_heads], &mut gradient.roles)
    }
}

/// 0 for an arc from the root, and otherwise its direction and its length, roughly if it is long.
fn length_class(head: usize, word: usize) -> usize {
    let length = head.abs_diff(word);
    let class = if length < 8 { length } else { (length * length).ilog2().min(13) as usize + 2 };
    if head == 0 { 0 } else { 2 * class + usize::from(head < word) }
}
