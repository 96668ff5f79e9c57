//! p̂: the percentage whose taggers are as accurate as the tagger that the parser will meet.

use serde::{Deserialize, Serialize};

use crate::jackknife::TrainTags;
use crate::study::low_resource::{Proj, predict_as_unseen, right_tags};
use crate::support::error::{Error, Result};
use crate::support::random::Seed;
use crate::support::statistics::{Bootstrap, central_interval, percent, total};
use crate::tagger::TaggedCorpus;
use crate::treebank::Treebank;
use crate::word::Tag;

/// The linear jackknifing whose noise matches that of the input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Recommendation {
    /// The training tags to use: `linear:P`.
    #[cfg_attr(feature = "wasm", tsify(type = "TrainTags"))]
    pub train_tags: TrainTags,
    /// That P, from 1 to 95.
    pub percent: u32,
    /// The accuracy measured there, or interpolated between the two nearest points of the curve.
    pub accuracy: f64,
    /// The accuracy to match, as typed in or measured.
    pub expected_accuracy: f64,
    /// Whether the curve reaches that. If not, P is the nearer end of the curve.
    pub reachable: bool,
    /// For a sample, the values of P that match the ends of its accuracy's 95% interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub percent_interval: Option<[u32; 2]>,
}

/// The tagging accuracy expected in use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Expectation {
    accuracy: f64,
    interval: Option<[f64; 2]>,
}

impl Expectation {
    pub(super) fn typed(accuracy: f64) -> Result<Self> {
        // No tagger is right 1% of the time: such a number was meant as a fraction.
        if !(accuracy > 1.0 && accuracy <= 100.0) {
            return Err(Error::Setting(format!(
                "the expected accuracy is a percentage above 1 and up to 100, such as 85, not {accuracy}"
            )));
        }
        Ok(Self { accuracy, interval: None })
    }

    pub(super) fn measured(
        corpus: &TaggedCorpus,
        seed: Seed,
        train: &Treebank,
        sample: &Treebank,
        proj: Option<&Treebank>,
    ) -> Result<Self> {
        if sample.sentences().is_empty() {
            return Err(Error::Data("the sample has no sentences".into()));
        }
        let layer = corpus.tag_set.layer;
        layer.require(sample, "no tagger can be scored")?;
        let proj = proj.map(|file| Proj::new(file, train, sample, seed)).transpose()?;
        let predicted = proj.and_then(|proj| proj.tag(sample));
        let predicted = predicted
            .unwrap_or_else(|| predict_as_unseen(corpus, &corpus.train_on_all(), sample, seed));
        let gold = Tag::of_treebank(&sample.with_conjunctions_as_in(train), layer);
        let shares = right_tags(&predicted, &gold).into_iter().filter(|share| share.all > 0);
        let (right, words): (Vec<_>, Vec<_>) = shares.map(|share| (share.right, share.all)).unzip();
        let resampled = Bootstrap::new(&words, seed).accuracies(&right, 1);
        Ok(Self {
            accuracy: percent(total(&right), total(&words)),
            interval: Some(central_interval(resampled)),
        })
    }
}

impl Recommendation {
    /// Inverts a curve of percentages and accuracies, unless it has no points yet.
    pub(super) fn new(points: &[(u32, f64)], expected: Expectation) -> Option<Self> {
        let measured = || points.iter().copied();
        // More data does not make a worse tagger, so a dip is noise, and must not decide p.
        let levelled = measured().scan(0.0, |highest: &mut f64, (percent, accuracy)| {
            *highest = highest.max(accuracy);
            Some((percent, *highest))
        });
        let curve = at_every_percent(levelled);
        let nearest = |accuracy: f64| {
            let gap = |&(_, reached): &(u32, f64)| (reached - accuracy).abs();
            // From the top, so that the highest p wins a tie.
            curve.iter().rev().copied().min_by(|a, b| gap(a).total_cmp(&gap(b)))
        };
        let (percent, _) = nearest(expected.accuracy)?;
        let (_, accuracy) =
            at_every_percent(measured()).into_iter().find(|&(at, _)| at == percent)?;
        let percent_for = |accuracy| nearest(accuracy).map_or(percent, |(percent, _)| percent);
        Some(Self {
            train_tags: TrainTags::Linear(percent),
            percent,
            accuracy,
            expected_accuracy: expected.accuracy,
            reachable: (curve.first()?.1..=curve.last()?.1).contains(&expected.accuracy),
            percent_interval: expected.interval.map(|ends| ends.map(percent_for)),
        })
    }
}

/// A curve at each whole percentage, straight in log p between its points.
fn at_every_percent(points: impl Iterator<Item = (u32, f64)>) -> Vec<(u32, f64)> {
    let mut curve: Vec<(u32, f64)> = Vec::new();
    for (end, last) in points {
        let (start, first) = curve.last().copied().unwrap_or((end, last));
        let log_ratio = |percent: u32| libm::log(f64::from(percent) / f64::from(start));
        let between = |percent| first + (last - first) * log_ratio(percent) / log_ratio(end);
        curve.extend((start + 1..end).map(|percent| (percent, between(percent))));
        curve.push((end, last));
    }
    curve
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invert(curve: &[(u32, f64)], accuracy: f64) -> Recommendation {
        Recommendation::new(curve, Expectation::typed(accuracy).unwrap()).unwrap()
    }

    fn recommend(curve: &[(u32, f64)], accuracy: f64) -> (u32, bool) {
        let found = invert(curve, accuracy);
        (found.percent, found.reachable)
    }

    #[test]
    fn halfway_in_accuracy_is_the_geometric_mean_in_p() {
        assert_eq!(recommend(&[(1, 60.0), (5, 70.0), (80, 90.0)], 80.0), (20, true));
    }

    #[test]
    fn an_accuracy_out_of_reach_gets_the_nearer_end() {
        let curve = [(1, 60.0), (50, 90.0), (95, 92.0)];
        assert_eq!(
            [40.0, 99.0].map(|accuracy| recommend(&curve, accuracy)),
            [(1, false), (95, false)]
        );
    }

    #[test]
    fn the_accuracy_reported_is_the_one_measured() {
        let found = invert(&[(1, 60.0), (85, 90.4), (95, 89.2)], 99.0);
        assert_eq!((found.percent, found.accuracy), (95, 89.2));
    }

    #[test]
    fn a_dip_in_the_curve_is_levelled_and_the_highest_p_wins() {
        assert_eq!(recommend(&[(1, 60.0), (50, 90.0), (60, 89.0), (95, 95.0)], 90.0), (60, true));
    }
}
