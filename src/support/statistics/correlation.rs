//! Rank correlation.

/// Spearman's rho, with mean ranks for ties. It takes three pairs, and variation on both sides.
pub(crate) fn spearman(pairs: &[(f64, f64)]) -> Option<f64> {
    let (first, second): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let (first, second) = (centred_ranks(&first), centred_ranks(&second));
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let scale = (dot(&first, &first) * dot(&second, &second)).sqrt();
    (pairs.len() >= 3 && scale > 0.0).then(|| dot(&first, &second) / scale)
}

/// The values below each value less those above it, which is twice its distance from the mid rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| values.iter().map(|other| value.total_cmp(other) as i32).sum::<i32>();
    values.iter().map(|value| f64::from(rank(value))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rho(first: &[i32], second: &[i32]) -> Option<f64> {
        spearman(&first.iter().zip(second).map(|(&a, &b)| (a.into(), b.into())).collect::<Vec<_>>())
    }

    #[test]
    fn only_the_order_counts() {
        assert_eq!(rho(&[1, 2, 3], &[1, 10, 1000]), Some(1.0));
        assert_eq!(rho(&[1, 2, 3], &[9, 2, 1]), Some(-1.0));
        // 1 - 6 * 4 / (5 * 24), from the squared differences in rank.
        assert_eq!(rho(&[1, 2, 3, 4, 5], &[2, 1, 4, 3, 5]), Some(0.8));
    }

    #[test]
    fn ties_share_their_mean_rank() {
        let rho = rho(&[1, 2, 3, 4, 5], &[5, 6, 7, 8, 7]).unwrap();
        assert!((rho - 8.0 / 95.0_f64.sqrt()).abs() < 1e-12, "{rho}");
    }

    #[test]
    fn two_pairs_or_a_constant_side_have_no_correlation() {
        assert_eq!(rho(&[1, 2], &[1, 2]), None);
        assert_eq!(rho(&[5, 5, 5], &[1, 2, 3]), None);
    }
}
