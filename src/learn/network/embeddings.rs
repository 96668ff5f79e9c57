//! A table of vectors, of which each input is the sum of a few.

use serde::{Deserialize, Serialize};

use super::matrix::{BLOCK, Matrix, add_scaled};

/// A stored value is a multiple of this, in one byte. Trained ones lie within about 2 of zero.
const STEP: f32 = 1.0 / 32.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub(crate) struct Embeddings(pub(crate) Matrix);

impl Embeddings {
    /// So many inputs. Each term names an input, and an embedding that it has.
    #[inline(never)]
    pub(crate) fn forward(&self, inputs: usize, terms: &[(u32, u32)]) -> Matrix {
        let mut sums = Matrix::zeros(inputs, self.0.width());
        for &(input, embedding) in terms {
            add_scaled(sums.row_mut(input as usize), 1.0, self.0.row(embedding as usize));
        }
        sums
    }

    /// Adds to a gradient, from the loss's derivatives by the inputs.
    #[inline(never)]
    pub(crate) fn add(&mut self, terms: &[(u32, u32)], d_inputs: &Matrix) {
        for &(input, embedding) in terms {
            add_scaled(self.0.row_mut(embedding as usize), 1.0, d_inputs.row(input as usize));
        }
    }

    /// Rounds to the precision of the file, so that storing changes nothing.
    pub(crate) fn round(&mut self) {
        self.0.values.iter_mut().for_each(|value| *value = value_of(byte_of(*value)));
    }
}

fn byte_of(value: f32) -> u8 {
    ((value / STEP).round() as i8).cast_unsigned()
}

fn value_of(byte: u8) -> f32 {
    f32::from(byte.cast_signed()) * STEP
}

#[derive(Serialize, Deserialize)]
struct Stored {
    width: usize,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl From<Embeddings> for Stored {
    fn from(Embeddings(matrix): Embeddings) -> Self {
        Self { width: matrix.width(), bytes: matrix.values.into_iter().map(byte_of).collect() }
    }
}

impl TryFrom<Stored> for Embeddings {
    type Error = &'static str;

    fn try_from(Stored { width, bytes }: Stored) -> Result<Self, Self::Error> {
        if width == 0 || !width.is_multiple_of(BLOCK) || !bytes.len().is_multiple_of(width) {
            return Err("a table of embeddings is invalid");
        }
        let mut matrix = Matrix::zeros(0, width);
        matrix.values.extend(bytes.into_iter().map(value_of));
        Ok(Self(matrix))
    }
}
