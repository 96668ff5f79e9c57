//! Intervals from Student's t distribution.

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::mean;

/// The interval of the mean of two values or more.
pub(crate) fn mean_interval(values: &[f64]) -> Option<[f64; 2]> {
    let variance = variance_of_mean(values)?;
    Some(around(mean(values), variance, values.len() as f64 - 1.0))
}

/// Welch's interval of one mean minus another. A lone value is taken to vary as the others do.
pub(crate) fn difference_interval(first: &[f64], second: &[f64]) -> Option<[f64; 2]> {
    if let ([_], several) | (several, [_]) = (first, second) {
        let count = several.len() as f64;
        let variance = variance_of_mean(several)? * (count + 1.0);
        return Some(around(mean(first) - mean(second), variance, count - 1.0));
    }
    let (one, other) = (variance_of_mean(first)?, variance_of_mean(second)?);
    let share = |variance: f64, values: &[f64]| variance * variance / (values.len() as f64 - 1.0);
    let variance = one + other;
    let freedom = variance * variance / (share(one, first) + share(other, second));
    Some(around(mean(first) - mean(second), variance, freedom))
}

fn variance_of_mean(values: &[f64]) -> Option<f64> {
    let (count, centre) = (values.len() as f64, mean(values));
    let squares: f64 = values.iter().map(|value| (value - centre) * (value - centre)).sum();
    (values.len() > 1).then(|| squares / (count - 1.0) / count)
}

fn around(centre: f64, variance: f64, freedom: f64) -> [f64; 2] {
    // Values that are all equal leave Welch's degrees of freedom undefined, and need none.
    let quantile = StudentsT::new(0.0, 1.0, freedom).map_or(0.0, |t| t.inverse_cdf(0.975));
    // The quantile's last bits depend on the platform's logarithm.
    let reach = (quantile * 1e4).round() / 1e4 * variance.sqrt();
    [centre - reach, centre + reach]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Student's sleep data, whose intervals are those of R's `t.test`.
    const SLEEP: [[f64; 10]; 2] = [
        [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0],
        [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4],
    ];

    fn assert_near(interval: Option<[f64; 2]>, expected: [f64; 2]) {
        let [low, high] = interval.unwrap();
        assert!((low - expected[0]).abs() + (high - expected[1]).abs() < 2e-4, "{interval:?}");
    }

    #[test]
    fn the_interval_of_a_mean_is_students() {
        assert_near(mean_interval(&SLEEP[0]), [-0.529_780, 2.029_780]);
        assert_near(mean_interval(&[-1.0, 1.0]), [-12.706_2, 12.706_2]);
    }

    #[test]
    fn the_interval_of_a_difference_is_welchs() {
        assert_near(difference_interval(&SLEEP[0], &SLEEP[1]), [-3.365_483, 0.205_483]);
    }

    #[test]
    fn a_lone_value_borrows_the_variance_of_the_others() {
        // The prediction interval: 0.75 ± 2.2622 × 1.78901 × √1.1.
        assert_near(difference_interval(&SLEEP[0], &[0.0]), [-3.494_63, 4.994_63]);
    }

    #[test]
    fn one_value_has_no_interval_and_equal_values_have_a_point() {
        assert_eq!(mean_interval(&[1.0]), None);
        assert_eq!(difference_interval(&[1.0], &[2.0]), None);
        assert_eq!(difference_interval(&[3.0, 3.0], &[1.0, 1.0]), Some([2.0, 2.0]));
    }
}
