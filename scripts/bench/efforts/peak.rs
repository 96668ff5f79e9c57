//! As many SIMD128 multiplications and additions as a core can do, with nothing to load or store.

use std::arch::wasm32::{f32x4_add, f32x4_extract_lane, f32x4_mul, f32x4_splat};

/// Each round is 96 operations on floats, in twelve chains that do not wait for each other.
#[unsafe(no_mangle)]
pub extern "C" fn multiply_and_add(rounds: u32, factor: f32, term: f32) -> f32 {
    let mut chains: [_; 12] = std::array::from_fn(|chain| f32x4_splat(chain as f32));
    for _ in 0..rounds {
        for chain in &mut chains {
            *chain = f32x4_add(f32x4_mul(*chain, f32x4_splat(factor)), f32x4_splat(term));
        }
    }
    let sum = chains.into_iter().fold(f32x4_splat(0.0), |sum, chain| f32x4_add(sum, chain));
    let lanes = [f32x4_extract_lane::<0>, f32x4_extract_lane::<1>, f32x4_extract_lane::<2>];
    lanes.iter().map(|lane| lane(sum)).sum::<f32>() + f32x4_extract_lane::<3>(sum)
}
