//! A comparison of systems as tables.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{ComparedSystem, ComparedSystems, LabelResult};
use crate::score::metric::Metric;
use crate::support::names::spelled_by_serde;
use crate::support::table::{Cell, Table};

/// How many labels a table shows of each system.
const LABELS_SHOWN: usize = 5;

const P_DECIMALS: usize = 4;

/// One of the tables of [`ComparedSystems`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CompareTable {
    /// Each system's scores, with their intervals.
    Scores,
    /// Each other system's differences from the first.
    Differences,
    /// The labels on which each other system differs most from the first.
    Labels,
    /// The labels that each system gets wrong most often.
    Errors,
    /// The first three in one, with a row for each system.
    Summary,
}

spelled_by_serde!(CompareTable);

impl CompareTable {
    /// Every table.
    pub const ALL: &[Self] =
        &[Self::Scores, Self::Differences, Self::Labels, Self::Errors, Self::Summary];
}

impl ComparedSystems {
    /// One table. It has no rows if there is nothing to show, as of the differences of one system.
    pub fn table(&self, table: CompareTable) -> Table {
        match table {
            CompareTable::Scores => self.scores(),
            CompareTable::Differences => self.differences(),
            CompareTable::Labels => self.labels(),
            CompareTable::Errors => self.errors(),
            CompareTable::Summary => self.summary(),
        }
    }

    /// What a table shows, in a line.
    pub fn caption(&self, table: CompareTable) -> String {
        let first = self.systems[0].name.replace(char::is_control, " ");
        match table {
            CompareTable::Scores => "Scores in percent, with 95% intervals".into(),
            CompareTable::Differences => {
                format!("Differences from {first} in points, with 95% intervals and two-sided p")
            }
            CompareTable::Labels => {
                format!(
                    "Labels that differ most from {first}, in words with the right head and label"
                )
            }
            CompareTable::Errors => "Labels with the most wrong heads or labels".into(),
            CompareTable::Summary => format!("Scores, and differences from {first}"),
        }
    }

    fn scores(&self) -> Table {
        let titles = self.metrics.iter().flat_map(|metric| [metric.title(), "low", "high"]);
        let mut table = Table::new(["System"].into_iter().chain(titles).chain(CONDITIONS));
        for system in &self.systems {
            let scores = self.metrics.iter().flat_map(|&metric| self.score_cells(system, metric));
            table.push(named(system, scores.chain(self.condition_cells(system))));
        }
        table.without_empty_columns()
    }

    fn differences(&self) -> Table {
        let mut table = Table::new(["System", "Metric", "Difference", "low", "high", "p"]);
        for system in &self.systems[1..] {
            for &metric in &self.metrics {
                let cells = difference_cells(system, metric);
                table.push(named(system, [metric.title().into()].into_iter().chain(cells)));
            }
        }
        table
    }

    fn labels(&self) -> Table {
        let mut table =
            Table::new(["System", "Label", "Gold words", "Right in first", "Right", "Difference"]);
        for system in &self.systems[1..] {
            for LabelResult { label, words, right, difference, .. } in differing_labels(system) {
                let [words, right, difference] =
                    [*words as f64, *right as f64, f64::from(*difference)];
                let counts = [words, right - difference, right, difference];
                let cells = counts.map(|count| Cell::number(count, 0));
                table.push(named(system, [label.as_str().into()].into_iter().chain(cells)));
            }
        }
        table
    }

    fn errors(&self) -> Table {
        let mut table = Table::new(["System", "Label", "Gold words", "Wrong", "F1"]);
        for system in &self.systems {
            let mut labels = Vec::from_iter(system.labels.iter().filter(|it| it.right < it.words));
            labels.sort_by_key(|it| (Reverse(it.words - it.right), &it.label));
            for LabelResult { label, words, right, f1, .. } in labels.into_iter().take(LABELS_SHOWN)
            {
                let cells =
                    [(**label).into(), (*words).into(), (words - right).into(), (*f1).into()];
                table.push(named(system, cells));
            }
        }
        table
    }

    fn summary(&self) -> Table {
        let endings =
            ["", " low", " high", " difference", " difference low", " difference high", " p"];
        let titles = |metric: &Metric| endings.map(|ending| format!("{}{ending}", metric.title()));
        let mut header = vec!["System".to_owned()];
        header.extend(self.metrics.iter().flat_map(titles));
        header.extend(CONDITIONS.into_iter().chain(["Labels that differ most"]).map(String::from));
        let mut table = Table::new(header);
        for system in &self.systems {
            let results = self.metrics.iter().flat_map(|&metric| {
                self.score_cells(system, metric).into_iter().chain(difference_cells(system, metric))
            });
            let labels =
                differing_labels(system).map(|it| format!("{} {:+}", it.label, it.difference));
            let labels = Some(Vec::from_iter(labels).join(", ")).filter(|text| !text.is_empty());
            table.push(named(
                system,
                results.chain(self.condition_cells(system)).chain([labels.into()]),
            ));
        }
        table.without_empty_columns()
    }

    fn score_cells(&self, system: &ComparedSystem, metric: Metric) -> [Cell; 3] {
        let (score, [low, high]) = (system.scores.get(metric), system.intervals[&metric]);
        let is_best = self.systems.iter().all(|other| other.scores.get(metric) <= score);
        [Cell::from(score).best_if(is_best && self.systems.len() > 1), low.into(), high.into()]
    }

    /// The `CONDITIONS`, each unless it is as it should be for every system, or is shown already.
    fn condition_cells(&self, system: &ComparedSystem) -> [Cell; 2] {
        let has_other_words = !self.metrics.contains(&Metric::Words)
            && self.systems.iter().any(|it| it.scores.words != Some(100.0));
        let has_blanks = self.systems.iter().any(|it| it.blank_heads > 0);
        [
            system.scores.words.filter(|_| has_other_words).into(),
            has_blanks.then_some(system.blank_heads).into(),
        ]
    }
}

/// What may explain a low score: another tokenization, and unfinished work.
const CONDITIONS: [&str; 2] = ["Words", "Blank heads"];

fn named(system: &ComparedSystem, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    [system.name.as_str().into()].into_iter().chain(cells).collect()
}

fn difference_cells(system: &ComparedSystem, metric: Metric) -> [Cell; 4] {
    system.difference.get(&metric).map_or([const { Cell::Empty }; 4], |it| {
        [it.value.into(), it.low.into(), it.high.into(), Cell::number(it.p, P_DECIMALS)]
    })
}

fn differing_labels(system: &ComparedSystem) -> impl Iterator<Item = &LabelResult> {
    system.labels.iter().take(LABELS_SHOWN).filter(|label| label.difference != 0)
}
