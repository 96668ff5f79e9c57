//! What holds across treebanks.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::points::SweepPoint;
use super::selection::{PickRule, SweepPick, SweepSelection};
use super::treebank::SweptTreebank;
use crate::study::sweep::TestTags;
use crate::study::sweep::plan::{TEN_FOLD, amount};
use crate::support::statistics::{mean, mean_interval, spearman};

/// The paper relates p_max to size only up to this many sentences.
const LARGEST_CORRELATED: usize = 10_000;

/// One rule on one source of test tags, over the treebanks where it has picked a setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PickMean {
    /// The source of the test tags.
    pub test_tags: TestTags,
    /// How the settings were picked.
    pub rule: PickRule,
    /// The number of treebanks.
    pub treebanks: usize,
    /// Their mean UAS.
    pub uas: f64,
    /// Their mean n or p, for a rule that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting: Option<f64>,
    /// Their mean gain over `folds:10`, if all have run that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub over_ten_fold: Option<f64>,
    /// For how many it is the best, if it competes in table 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_for: Option<usize>,
}

/// Spearman's rho of p_max. A rho is absent if either of its sides never varies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Correlation {
    /// The source of the test tags. If absent, all but gold are pooled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test_tags: Option<TestTags>,
    /// The number of values of p_max.
    pub pairs: usize,
    /// With the accuracy of the test tags.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tagging_accuracy: Option<f64>,
    /// With the number of training sentences, for treebanks of up to 10,000, as in the paper.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<f64>,
}

pub(super) fn points(treebanks: &[SweptTreebank]) -> Vec<SweepPoint> {
    if let [only] = treebanks {
        return only.points.clone();
    }
    let mut groups = BTreeMap::<_, Vec<&SweepPoint>>::new();
    for point in treebanks.iter().flat_map(|treebank| &treebank.points) {
        groups.entry((point.train_tags, point.test_tags)).or_default().push(point);
    }
    // A curve whose points average different treebanks would show them, and not the setting.
    groups.retain(|&(_, test_tags), points| {
        points.len() == rows(treebanks).filter(|(_, row)| row.test_tags == test_tags).count()
    });
    let average = |((train_tags, test_tags), points): (_, Vec<&SweepPoint>)| {
        let all =
            |score: fn(&SweepPoint) -> f64| points.iter().copied().map(score).collect::<Vec<_>>();
        SweepPoint {
            train_tags,
            test_tags,
            uas: mean(&all(|point| point.uas)),
            interval: mean_interval(&all(|point| point.uas)),
            runs: points.iter().map(|point| point.runs).min().unwrap_or(0),
            train_tagging_accuracy: mean(&all(|point| point.train_tagging_accuracy)),
            las: mean_of_all(points.iter().map(|point| point.las)),
            dev_uas: mean_of_all(points.iter().map(|point| point.dev_uas)),
            over_gold: None,
            over_ten_fold: None,
        }
    };
    groups.into_iter().map(average).collect()
}

pub(super) fn picks(treebanks: &[SweptTreebank]) -> Vec<PickMean> {
    let mut groups = BTreeMap::<_, Vec<&SweepPick>>::new();
    for pick in rows(treebanks).flat_map(|(_, row)| &row.picks) {
        groups.entry((pick.point.test_tags, pick.rule)).or_default().push(pick);
    }
    let gain = |SweepPick { point, .. }: &SweepPick| match &point.over_ten_fold {
        Some(difference) => Some(difference.uas),
        None => (point.train_tags == TEN_FOLD).then_some(0.0),
    };
    let average = |((test_tags, rule), picks): ((_, PickRule), Vec<&SweepPick>)| PickMean {
        test_tags,
        rule,
        treebanks: picks.len(),
        uas: mean(&picks.iter().map(|pick| pick.point.uas).collect::<Vec<_>>()),
        setting: mean_of_all(picks.iter().map(|pick| amount(pick.point.train_tags).map(f64::from))),
        over_ten_fold: mean_of_all(picks.iter().copied().map(gain)),
        best_for: rule.competes().then(|| picks.iter().filter(|pick| pick.best).count()),
    };
    groups.into_iter().map(average).collect()
}

pub(super) fn correlations(treebanks: &[SweptTreebank]) -> Vec<Correlation> {
    let correlate = |test_tags: Option<TestTags>| {
        let included = |tags| test_tags.map_or(tags != TestTags::Gold, |only| tags == only);
        let (mut accuracies, mut sizes) = (Vec::new(), Vec::new());
        for (treebank, row) in rows(treebanks).filter(|(_, row)| included(row.test_tags)) {
            let Some(best) = row.pick(PickRule::LinearUpperBound) else { continue };
            let p_max = f64::from(amount(best.point.train_tags)?);
            accuracies.push((p_max, row.tagging_accuracy));
            if treebank.sentences <= LARGEST_CORRELATED {
                sizes.push((p_max, treebank.sentences as f64));
            }
        }
        (accuracies.len() >= 3).then(|| Correlation {
            test_tags,
            pairs: accuracies.len(),
            tagging_accuracy: spearman(&accuracies),
            size: spearman(&sizes),
        })
    };
    let mut sources =
        Vec::from_iter(BTreeSet::from_iter(rows(treebanks).map(|(_, row)| row.test_tags)));
    sources.retain(|&tags| tags != TestTags::Gold);
    let pooled = (sources.len() > 1).then_some(None);
    sources.into_iter().map(Some).chain(pooled).filter_map(correlate).collect()
}

fn rows(treebanks: &[SweptTreebank]) -> impl Iterator<Item = (&SweptTreebank, &SweepSelection)> {
    treebanks.iter().flat_map(|treebank| treebank.selections.iter().map(move |row| (treebank, row)))
}

/// The mean, unless a value is missing.
fn mean_of_all(values: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    Some(mean(&values.collect::<Option<Vec<_>>>()?))
}
