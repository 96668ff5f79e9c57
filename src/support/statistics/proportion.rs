//! The interval of a share of words, which come in sentences.

const Z: f64 = 1.959_964;

/// Wilson's interval in percent, from the right words and all words of each sentence.
///
/// A sentence's words tend to fail together, so they count as that many independent words as would
/// vary as much (Kish's effective sample size), and never as more than they are.
pub(crate) fn clustered_interval<T: Copy + Into<f64>>(sentences: &[[T; 2]]) -> [f64; 2] {
    let sentences = sentences.iter().map(|counts| counts.map(Into::into));
    let sentences: Vec<[f64; 2]> = sentences.filter(|&[_, words]| words > 0.0).collect();
    if sentences.is_empty() {
        return [0.0, 100.0];
    }
    let sum = |column: usize| sentences.iter().map(|counts| counts[column]).sum::<f64>();
    let (count, words) = (sentences.len() as f64, sum(1));
    let share = sum(0) / words;
    let spread = share * (1.0 - share);
    let residuals = sentences.iter().map(|&[right, all]| right - share * all);
    let squares: f64 = residuals.map(|residual| residual * residual).sum();
    let size = if sentences.len() > 1 && spread > 0.0 {
        (spread * words * words * (count - 1.0) / (count * squares)).min(words)
    } else {
        // Nothing shows how the sentences differ, so each counts once.
        count
    };

    let prior = Z * Z / size;
    let centre = share + prior / 2.0;
    let reach = Z * ((spread + prior / 4.0) / size).sqrt();
    [centre - reach, centre + reach].map(|end| (100.0 * end / (1.0 + prior)).clamp(0.0, 100.0))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::support::random::Seed;

    fn shown(sentences: &[[u32; 2]]) -> String {
        format!("{:.1?}", clustered_interval(sentences))
    }

    #[test]
    fn words_that_stand_alone_get_wilsons_interval() {
        assert_eq!(shown(&[[1, 1]; 10]), "[72.2, 100.0]");
        assert_eq!(shown(&[[0, 1]; 10]), "[0.0, 27.8]");
        // Sentences that all score alike count as their 100 words.
        assert_eq!(shown(&[[5, 10]; 10]), "[40.4, 59.6]");
    }

    #[test]
    fn the_interval_covers_the_truth_when_sentences_differ_in_difficulty() {
        let mut random = Seed::new(1).generator();
        let covers = |_: &u32| {
            let sentence = |_| {
                let chance = random.random_range(0.4..1.0);
                [(0..20).filter(|_| random.random_bool(chance)).count() as u32, 20]
            };
            let [low, high] = clustered_interval(&(0..60).map(sentence).collect::<Vec<_>>());
            low <= 70.0 && 70.0 <= high
        };
        let covered = (0..2_000).filter(covers).count();
        assert!((1_860..=1_930).contains(&covered), "{covered} of 2,000");
    }
}
