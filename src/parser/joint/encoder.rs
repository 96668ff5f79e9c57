//! From the words of a batch to a vector for each, which has seen its whole sentence.

use serde::{Deserialize, Serialize};

use super::inputs::Batch;
use crate::learn::network::{BiLstm, BiLstmPass, Embeddings, Mask, Matrix};
use crate::support::random::Random;

/// The share of values that training drops between layers.
const DROPOUT: f32 = 0.25;

/// Embeddings start at most this far from zero.
const EMBEDDING_RANGE: f32 = 0.4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Encoder {
    pub(super) embeddings: Embeddings,
    layers: [BiLstm; 2],
}

/// What a forward pass keeps for the backward one.
pub(super) struct EncoderPass {
    layers: [BiLstmPass; 2],
    /// Those of the input, of the second layer's input, and of the output.
    masks: [Mask; 3],
}

impl Encoder {
    /// Embeddings have as many dimensions as each direction has units.
    pub(super) fn random(embeddings: usize, units: usize, random: &mut Random) -> Self {
        Self {
            embeddings: Embeddings(Matrix::random(embeddings, units, EMBEDDING_RANGE, random)),
            layers: [units, 2 * units].map(|inputs| BiLstm::random(inputs, units, random)),
        }
    }

    pub(super) fn units(&self) -> usize {
        self.embeddings.0.width()
    }

    pub(super) fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.layers.iter_mut().flat_map(BiLstm::matrices).chain([&mut self.embeddings.0])
    }

    pub(super) fn is_valid(&self, embeddings: usize) -> bool {
        let ([first, second], units) = (&self.layers, self.units());
        self.embeddings.0.height() == embeddings
            && first.has_shape(units, units)
            && second.has_shape(2 * units, units)
    }

    /// With a generator, it drops values as training does.
    pub(super) fn forward(
        &self,
        batch: &Batch,
        mut random: Option<&mut Random>,
    ) -> (Matrix, EncoderPass) {
        let mut input = self.embeddings.forward(batch.words.len(), &batch.embeddings);
        let mut drop = |matrix: &mut Matrix| Mask::dropping(matrix, DROPOUT, random.as_deref_mut());
        let input_mask = drop(&mut input);
        let (mut output, first) = self.layers[0].forward(&input, &batch.sentences);
        let mut middle = output.clone();
        let middle_mask = drop(&mut middle);
        let (upper, second) = self.layers[1].forward(&middle, &batch.sentences);
        output.add(&upper);
        let masks = [input_mask, middle_mask, drop(&mut output)];
        (output, EncoderPass { layers: [first, second], masks })
    }

    pub(super) fn backward(
        &self,
        batch: &Batch,
        pass: EncoderPass,
        mut d_output: Matrix,
        gradient: &mut Self,
    ) {
        let EncoderPass { layers: [first, second], masks: [input_mask, middle_mask, output_mask] } =
            pass;
        output_mask.apply(&mut d_output);
        let mut d_middle = self.layers[1].backward(second, &d_output, &mut gradient.layers[1]);
        middle_mask.apply(&mut d_middle);
        d_middle.add(&d_output);
        let mut d_input = self.layers[0].backward(first, &d_middle, &mut gradient.layers[0]);
        input_mask.apply(&mut d_input);
        gradient.embeddings.add(&batch.embeddings, &d_input);
    }
}
