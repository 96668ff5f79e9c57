//! Choosing a setting: on the test data as the paper does, and on the dev data as one should.

use serde::{Deserialize, Serialize};

use super::points::SweepPoint;
use crate::jackknife::TrainTags;
use crate::study::sweep::TestTags;
use crate::study::sweep::plan::TEN_FOLD;
use crate::study::sweep::results::TaggerScores;
use crate::support::names::spelled_by_serde;

/// One treebank's choices for one source of test tags.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SweepSelection {
    /// The source of the test tags.
    pub test_tags: TestTags,
    /// Their accuracy on the test data: of UPOS, unless the sweep has another layer.
    pub tagging_accuracy: f64,
    /// Their accuracy on the dev data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dev_tagging_accuracy: Option<f64>,
    /// One for each rule that has something to pick so far.
    pub picks: Vec<SweepPick>,
}

/// The setting that a rule picks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SweepPick {
    /// How it was picked.
    pub rule: PickRule,
    /// Whether it wins or ties its row of table 1, where gold, both upper bounds, PROJ and
    /// simulated compete.
    pub best: bool,
    /// The setting and its scores.
    pub point: SweepPoint,
}

/// A way to pick training tags. Where settings tie, the highest n or p wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PickRule {
    /// Always `gold`.
    Gold,
    /// Always `folds:10`.
    TenFold,
    /// The paper's n_max: the best n on the test data, which flatters its score.
    FoldsUpperBound,
    /// The best n on the dev data.
    FoldsOnDev,
    /// The paper's p_max: the best p on the test data, which flatters its score.
    LinearUpperBound,
    /// The best p on the dev data.
    LinearOnDev,
    /// Always `mixed`.
    Mixed,
    /// Always `proj`.
    Proj,
    /// Always `simulated`.
    Simulated,
}

spelled_by_serde!(PickRule);

impl PickRule {
    const ALL: [Self; 9] = [
        Self::Gold,
        Self::TenFold,
        Self::FoldsUpperBound,
        Self::FoldsOnDev,
        Self::LinearUpperBound,
        Self::LinearOnDev,
        Self::Mixed,
        Self::Proj,
        Self::Simulated,
    ];

    /// Whether it can be the best of its row.
    pub(crate) fn competes(self) -> bool {
        !matches!(self, Self::TenFold | Self::FoldsOnDev | Self::LinearOnDev | Self::Mixed)
    }

    /// What this rule ranks a point by, if it may pick it.
    fn merit(self, point: &SweepPoint) -> Option<f64> {
        match (self, point.train_tags) {
            (Self::FoldsOnDev, TrainTags::Folds(_)) | (Self::LinearOnDev, TrainTags::Linear(_)) => {
                point.dev_uas
            }
            (Self::Gold, TrainTags::Gold)
            | (Self::TenFold, TEN_FOLD)
            | (Self::FoldsUpperBound, TrainTags::Folds(_))
            | (Self::LinearUpperBound, TrainTags::Linear(_))
            | (Self::Mixed, TrainTags::Mixed)
            | (Self::Proj, TrainTags::Proj)
            | (Self::Simulated, TrainTags::Simulated) => Some(point.uas),
            _ => None,
        }
    }
}

impl SweepSelection {
    /// Picks among points that are in order of their training tags.
    pub(super) fn of(tagger: &TaggerScores, points: &[SweepPoint]) -> Self {
        let pick = |rule: PickRule| {
            let candidates = points.iter().filter(|point| point.test_tags == tagger.test_tags);
            let merits = candidates.filter_map(|point| Some((rule.merit(point)?, point)));
            // Of equal elements, `max_by` returns the last.
            let (_, point) = merits.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
            Some(SweepPick { rule, best: false, point: point.clone() })
        };
        let mut picks: Vec<_> = PickRule::ALL.into_iter().filter_map(pick).collect();
        let rivals = picks.iter().filter(|pick| pick.rule.competes());
        let highest = rivals.map(|pick| pick.point.uas).fold(0.0, f64::max);
        for pick in &mut picks {
            pick.best = pick.rule.competes() && pick.point.uas == highest;
        }
        Self {
            test_tags: tagger.test_tags,
            tagging_accuracy: tagger.test,
            dev_tagging_accuracy: tagger.dev,
            picks,
        }
    }

    /// What a rule picks, if anything yet.
    pub fn pick(&self, rule: PickRule) -> Option<&SweepPick> {
        self.picks.iter().find(|pick| pick.rule == rule)
    }
}
