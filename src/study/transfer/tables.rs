//! A transfer study as tables.

use std::iter::once;

use serde::{Deserialize, Serialize};

use super::summary::{TransferColumn, TransferResults, TransferSummary};
use crate::support::names::spelled_by_serde;
use crate::support::table::{Cell, Table};

/// The tables of a [`TransferSummary`]. Spelled in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TransferTable {
    /// The paper's table 2, with the source chosen by KL divergence beside the best one.
    Targets,
    /// Every single-source parser's UAS, with a row for each source and a column for each target.
    Matrix,
}

spelled_by_serde!(TransferTable);

impl TransferTable {
    /// Every table.
    pub const ALL: &[Self] = &[Self::Targets, Self::Matrix];
}

/// A column of table 2, with the one that it competes with.
struct PairedColumn<'a> {
    title: String,
    own: &'a TransferColumn,
    rival: &'a TransferColumn,
    has_sources: bool,
}

impl PairedColumn<'_> {
    fn cells<T>(&self, figure: T, source: T) -> impl Iterator<Item = T> {
        once(figure).chain(self.has_sources.then_some(source))
    }
}

impl TransferSummary {
    /// One of the tables. Figures that are missing are blank.
    pub fn table(&self, table: TransferTable) -> Table {
        let table = match table {
            TransferTable::Targets => self.targets(),
            TransferTable::Matrix => self.matrix(),
        };
        table.marked_if_unfinished(self.done, self.total)
    }

    fn targets(&self) -> Table {
        let columns = self.columns();
        let titles =
            columns.iter().flat_map(|it| it.cells(it.title.clone(), format!("{} from", it.title)));
        let mut table =
            Table::new(["Target", "PROJ UPOS"].map(String::from).into_iter().chain(titles));
        for (target, name) in self.languages.iter().enumerate() {
            let cells = columns.iter().flat_map(|it| {
                let wins = it.own.wins(it.rival).any(|won| won == target);
                let source = it.own.sources.get(target).and_then(Option::as_deref);
                it.cells(Cell::from(it.own.uas_on(target)).best_if(wins), source.into())
            });
            let heading = [name.as_str().into(), self.tagging_accuracy.get(target).copied().into()];
            table.push(heading.into_iter().chain(cells));
        }
        table.start_footer();
        let count = self.languages.len();
        let accuracy = self.tagging_accuracy.iter().sum::<f64>() / count as f64;
        let means = columns.iter().flat_map(|it| it.cells(it.own.mean.into(), Cell::Empty));
        table.push(["Mean".into(), accuracy.into()].into_iter().chain(means));
        let wins = columns.iter().flat_map(|it| it.cells(it.own.best_for.into(), Cell::Empty));
        table.push([format!("Best for #/{count}").into(), Cell::Empty].into_iter().chain(wins));
        table
    }

    fn matrix(&self) -> Table {
        let targets = self.languages.iter().map(String::as_str);
        let mut table = Table::new(["Tags", "Source"].into_iter().chain(targets));
        for (tags, results) in [("GOLD→PROJ", &self.gold), ("PROJ→PROJ", &self.proj)] {
            for (source, row) in self.languages.iter().zip(&results.matrix) {
                let cell = |(&uas, &best)| Cell::from(uas).best_if(uas == best);
                let cells =
                    row.iter().zip(&results.single.uas).map(cell).take(self.languages.len());
                table.push([tags.into(), source.as_str().into()].into_iter().chain(cells));
            }
        }
        table
    }

    fn columns(&self) -> Vec<PairedColumn<'_>> {
        fn named(results: &TransferResults) -> [(&str, &TransferColumn); 3] {
            [("MULTI", &results.multi), ("SINGLE", &results.single), ("KL", &results.single_kl)]
        }
        let mut columns = Vec::new();
        for (tags, own, rival) in
            [("GOLD", &self.gold, &self.proj), ("PROJ", &self.proj, &self.gold)]
        {
            for ((name, own), (_, rival)) in named(own).into_iter().zip(named(rival)) {
                let (title, has_sources) = (format!("{tags} {name}"), name != "MULTI");
                columns.push(PairedColumn { title, own, rival, has_sources });
            }
        }
        columns
    }
}
