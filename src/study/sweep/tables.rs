//! A sweep's summary as tables.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::plan::amount;
use super::summary::{Difference, PickMean, PickRule, SweepPoint, SweepSelection, SweepSummary};
use crate::support::names::spelled_by_serde;
use crate::support::table::{Cell, Table};

/// The tables of a [`SweepSummary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SweepTable {
    /// Every pair of training and test tags, for each treebank.
    Points,
    /// The paper's table 1: the maxima on the test data, which are upper bounds.
    Maxima,
    /// Each rule's pick, against gold and ten-fold.
    Selection,
    /// Spearman's rho of p_max.
    Correlations,
}

spelled_by_serde!(SweepTable);

impl SweepTable {
    /// Every table.
    pub const ALL: &[Self] = &[Self::Points, Self::Maxima, Self::Selection, Self::Correlations];

    /// What the table shows, in a sentence.
    pub fn caption(self) -> &'static str {
        match self {
            Self::Points => "UAS by training and test tags, with 95% intervals over runs.",
            Self::Maxima => "UAS at the best n and p on the test data. These are upper bounds.",
            Self::Selection => {
                "UAS of each way to pick a setting, and its gain over gold and ten-fold tags."
            }
            Self::Correlations => {
                "Spearman's rho of p_max with tagging accuracy and treebank size."
            }
        }
    }
}

/// The rules of table 1, each with its title, and its setting's if that varies.
const MAXIMA: [(PickRule, &str, Option<&str>); 6] = [
    (PickRule::Gold, "Gold", None),
    (PickRule::TenFold, "10-fold", None),
    (PickRule::FoldsUpperBound, "n-fold bound", Some("n_max")),
    (PickRule::LinearUpperBound, "Linear bound", Some("p_max")),
    (PickRule::Proj, "PROJ", None),
    (PickRule::Simulated, "Simulated", None),
];

impl SweepSummary {
    /// One of the tables.
    pub fn table(&self, table: SweepTable) -> Table {
        let table = match table {
            SweepTable::Points => self.points_table(),
            SweepTable::Maxima => self.maxima_table(),
            SweepTable::Selection => self.selection_table(),
            SweepTable::Correlations => self.correlations_table(),
        };
        let jobs = self.treebanks.iter().map(|treebank| (treebank.done, treebank.total));
        let (done, total) = jobs.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        table.without_empty_columns().marked_if_unfinished(done, total)
    }

    fn points_table(&self) -> Table {
        let mut table = Table::new([
            "Treebank",
            "Test",
            "Training",
            "Runs",
            "Training tags right",
            "UAS",
            "Low",
            "High",
            "LAS",
            "Dev UAS",
        ]);
        let rows = self.treebanks.iter().map(|treebank| (Some(&treebank.name), &treebank.points));
        for (name, points) in rows.chain((self.treebanks.len() > 1).then_some((None, &self.points)))
        {
            if name.is_none() {
                table.start_footer();
            }
            let mut points: Vec<_> = points.iter().collect();
            points.sort_by_key(|point| point.test_tags);
            for point in points {
                let [low, high] = [0, 1].map(|end| point.interval.map(|interval| interval[end]));
                let names = [
                    name.map_or("Mean".into(), String::clone),
                    point.test_tags.to_string(),
                    point.train_tags.to_string(),
                ];
                let scores = [
                    Some(point.train_tagging_accuracy),
                    Some(point.uas),
                    low,
                    high,
                    point.las,
                    point.dev_uas,
                ];
                table.push(
                    names
                        .map(Cell::from)
                        .into_iter()
                        .chain([point.runs.into()])
                        .chain(scores.map(Cell::from)),
                );
            }
        }
        table
    }

    fn maxima_table(&self) -> Table {
        let titles =
            MAXIMA.iter().flat_map(|&(_, title, setting)| [title].into_iter().chain(setting));
        let mut table = Table::new(["Treebank", "Test", "Tags right"].into_iter().chain(titles));
        let row = |start: [Cell; 3], cells: &dyn Fn(PickRule) -> Option<[Cell; 2]>| {
            let columns = MAXIMA.iter().flat_map(|&(rule, _, setting)| {
                cells(rule)
                    .unwrap_or([Cell::Empty, Cell::Empty])
                    .into_iter()
                    .take(1 + setting.iter().len())
            });
            start.into_iter().chain(columns).collect::<Vec<_>>()
        };
        for (name, selection) in self.selections() {
            let start = [
                name.into(),
                selection.test_tags.to_string().into(),
                selection.tagging_accuracy.into(),
            ];
            table.push(row(start, &|rule| {
                let pick = selection.pick(rule)?;
                let setting = amount(pick.point.train_tags).map(|amount| amount as usize);
                Some([Cell::from(pick.point.uas).best_if(pick.best), setting.into()])
            }));
        }
        if self.treebanks.len() > 1 {
            table.start_footer();
            for test_tags in BTreeSet::from_iter(self.means.iter().map(|mean| mean.test_tags)) {
                let mean = |rule| {
                    self.means.iter().find(|mean| (mean.test_tags, mean.rule) == (test_tags, rule))
                };
                let count = self.selections().filter(|(_, row)| row.test_tags == test_tags).count();
                let start =
                    |title: String| [title.into(), test_tags.to_string().into(), Cell::Empty];
                table.push(row(start("Mean".into()), &|rule| {
                    let PickMean { uas, setting, .. } = *mean(rule)?;
                    Some([uas.into(), setting.map(|setting| Cell::number(setting, 1)).into()])
                }));
                let best_for = |rule| Some([mean(rule)?.best_for.into(), Cell::Empty]);
                table.push(row(start(format!("Best for #/{count}")), &best_for));
            }
        }
        table
    }

    fn selection_table(&self) -> Table {
        let mut table = Table::new([
            "Treebank",
            "Test",
            "Rule",
            "Training",
            "UAS",
            "Over gold",
            "Gold gap",
            "Over 10-fold",
            "10-fold gap",
        ]);
        let gain = |difference: &Option<Difference>| {
            let combined =
                |gap: &Difference| if gap.within_noise { "within noise" } else { "clear" };
            [
                difference.as_ref().map(|gap| gap.uas).into(),
                difference.as_ref().map(combined).into(),
            ]
        };
        for (name, selection) in self.selections() {
            for pick in &selection.picks {
                let SweepPoint { train_tags, test_tags, uas, over_gold, over_ten_fold, .. } =
                    &pick.point;
                let names = [
                    name.into(),
                    test_tags.to_string(),
                    pick.rule.to_string(),
                    train_tags.to_string(),
                ];
                let start = names.map(Cell::from).into_iter().chain([Cell::from(*uas)]);
                table.push(start.chain(gain(over_gold)).chain(gain(over_ten_fold)));
            }
        }
        if self.treebanks.len() > 1 {
            table.start_footer();
            for PickMean { test_tags, rule, uas, over_ten_fold, .. } in &self.means {
                let names =
                    ["Mean".into(), test_tags.to_string(), rule.to_string()].map(Cell::from);
                let scores = [None, Some(*uas), None, None, *over_ten_fold, None].map(Cell::from);
                table.push(names.into_iter().chain(scores));
            }
        }
        table
    }

    fn correlations_table(&self) -> Table {
        let mut table = Table::new(["Test", "Pairs", "Tagging accuracy", "Treebank size"]);
        for rho in &self.correlations {
            let test = rho.test_tags.map_or("pooled".into(), |tags| tags.to_string());
            table.push([
                test.into(),
                rho.pairs.into(),
                rho.tagging_accuracy.into(),
                rho.size.into(),
            ]);
        }
        table
    }

    /// By test tags, and then by treebank.
    fn selections(&self) -> impl Iterator<Item = (&str, &SweepSelection)> {
        let rows = self.treebanks.iter().flat_map(|treebank| {
            treebank.selections.iter().map(|selection| (treebank.name.as_str(), selection))
        });
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|(_, selection)| selection.test_tags);
        rows.into_iter()
    }
}
