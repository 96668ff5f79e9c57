//! How a table of weights is stored: those that are not zero, each after the number of zeros before it.
//!
//! ```text
//! exact       bits, row, [(zeros, weight)]
//! quantised   0, step, bits, row, [(zeros, weight / step)]
//! ```
//!
//! No table has 0 bits, so the first number tells the two apart.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::weights::{BITS, Weights};
use crate::learn::numbers::is_moderate;

const QUANTISED: u32 = 0;
const MOST_FIELDS: usize = 5;
const WIDEST_ROW: usize = 1 << 16;

impl Serialize for Weights {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (bits, row, mut next) = (self.mask.count_ones(), self.row(), 0);
        let kept = self.values.iter().enumerate().filter(|&(_, &weight)| weight != 0.0);
        let weights =
            kept.map(|(place, &weight)| (place - std::mem::replace(&mut next, place + 1), weight));
        let Some(step) = self.step else {
            return (bits, row, Vec::from_iter(weights)).serialize(serializer);
        };
        let multiples = weights.map(|(zeros, weight)| (zeros, (weight / step).round() as i32));
        (QUANTISED, step, bits, row, Vec::from_iter(multiples)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Weights {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(MOST_FIELDS, Table)
    }
}

struct Table;

impl<'de> Visitor<'de> for Table {
    type Value = Weights;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a table of weights")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Weights, A::Error> {
        let table = match fields.next_element()? {
            Some(QUANTISED) => fields.next_element::<(f32, _, _, Vec<(_, i32)>)>()?.and_then(
                |(step, bits, row, multiples)| {
                    let weights =
                        multiples.into_iter().map(|(zeros, it)| (zeros, it as f32 * step));
                    Some(Weights { step: Some(step), ..table(bits, row, weights)? })
                },
            ),
            Some(bits) => (fields.next_element::<(_, Vec<_>)>()?)
                .and_then(|(row, weights)| table(bits, row, weights.into_iter())),
            None => None,
        };
        table.ok_or_else(|| A::Error::custom("a table of weights is invalid"))
    }
}

fn table(bits: u32, row: usize, weights: impl Iterator<Item = (usize, f32)>) -> Option<Weights> {
    if !BITS.contains(&bits) || row > WIDEST_ROW {
        return None;
    }
    // A few bytes can ask for a large table, and a file for many, so memory may run out.
    let mut values = bytemuck::try_zeroed_vec((1 << bits) + row).ok()?;
    let mut places = values.iter_mut();
    for (zeros, weight) in weights {
        *places.nth(zeros).filter(|_| is_moderate(weight))? = weight;
    }
    Some(Weights { mask: (1 << bits) - 1, values, step: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_read_back_exactly_and_a_quantised_one_from_under_half_the_bytes() {
        let mut table = Weights::zeros(0, 4);
        let weights = (0..).map(|place: u16| libm::sinf(place.into()));
        table.values.iter_mut().step_by(3).zip(weights).for_each(|(place, it)| *place = it);
        let stored_size = |table: &Weights| {
            let bytes = postcard::to_allocvec(&(table, "next")).unwrap();
            let (read, next): (Weights, &str) = postcard::from_bytes(&bytes).unwrap();
            assert_eq!((&read.values, read.step, next), (&table.values, table.step, "next"));
            bytes.len()
        };
        let (exact, exact_size) = (table.clone(), stored_size(&table));
        table.quantise();
        assert!(2 * stored_size(&table) < exact_size);
        assert!(exact.values.iter().zip(&table.values).all(|(old, new)| (old - new).abs() < 0.4));
    }
}
