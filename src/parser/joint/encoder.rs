//! From the words of a batch to a vector for each, which has seen its whole sentence.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::learn::network::{BiLstm, BiLstmPass, Mask, Matrix, add_scaled};
use crate::parser::vocabulary::Vocabulary;
use crate::support::random::Random;
use crate::word::TaggedWord;

/// The share of values that training drops between layers.
const DROPOUT: f32 = 0.25;

/// Embeddings start at most this far from zero.
const EMBEDDING_RANGE: f32 = 0.5;

/// Some sentences, with a row for each word and each root.
pub(super) struct Batch {
    /// The rows of each sentence. Its root has the first.
    pub(super) sentences: Vec<Range<usize>>,
    /// The same number for each row.
    pub(super) embeddings: Vec<u32>,
    /// Each row's predicted UPOS.
    pub(super) classes: Vec<u8>,
}

impl Batch {
    pub(super) fn new<'a>(
        sentences: impl Iterator<Item = &'a [TaggedWord]>,
        vocabulary: &Vocabulary,
    ) -> Self {
        let mut batch = Self { sentences: Vec::new(), embeddings: Vec::new(), classes: Vec::new() };
        for words in sentences {
            batch.sentences.push(batch.classes.len()..batch.classes.len() + words.len());
            batch.embeddings.extend(vocabulary.embeddings(words));
            batch.classes.extend(words.iter().map(|word| word.class));
        }
        batch
    }

    /// The row of each row's head, from its position. A root is its own head.
    pub(super) fn head_rows(&self, heads: &[u32]) -> Vec<usize> {
        let rows = |rows: &Range<usize>| {
            let start = rows.start;
            heads[rows.clone()].iter().map(move |&head| start + head as usize)
        };
        self.sentences.iter().flat_map(rows).collect()
    }

    pub(super) fn embeddings_per_row(&self) -> usize {
        self.embeddings.len() / self.classes.len()
    }

    fn embeddings_by_row(&self) -> impl Iterator<Item = &[u32]> {
        self.embeddings.chunks(self.embeddings_per_row())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Encoder {
    embeddings: Matrix,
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
            embeddings: Matrix::random(embeddings, units, EMBEDDING_RANGE, random),
            layers: [units, 2 * units].map(|inputs| BiLstm::random(inputs, units, random)),
        }
    }

    pub(super) fn units(&self) -> usize {
        self.embeddings.width()
    }

    pub(super) fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.layers.iter_mut().flat_map(BiLstm::matrices).chain([&mut self.embeddings])
    }

    pub(super) fn is_valid(&self, embeddings: usize) -> bool {
        let ([first, second], units) = (&self.layers, self.units());
        self.embeddings.height() == embeddings
            && first.has_shape(units, units)
            && second.has_shape(2 * units, units)
    }

    /// With a generator, it drops values as training does.
    pub(super) fn forward(
        &self,
        batch: &Batch,
        mut random: Option<&mut Random>,
    ) -> (Matrix, EncoderPass) {
        let mut input = Matrix::zeros(batch.classes.len(), self.units());
        for (sum, rows) in input.rows_mut().zip(batch.embeddings_by_row()) {
            self.embeddings.add_rows(rows.iter().map(|&row| (row as usize, 1.0)), sum);
        }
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
        for (derivatives, rows) in d_input.rows().zip(batch.embeddings_by_row()) {
            for &row in rows {
                add_scaled(gradient.embeddings.row_mut(row as usize), 1.0, derivatives);
            }
        }
    }
}
