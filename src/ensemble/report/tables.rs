//! An ensemble's report as tables.

use serde::{Deserialize, Serialize};

use super::ensemble_report::EnsembleReport;
use super::results::{Gain, Standings};
use crate::score::Scores;
use crate::support::names::spelled_by_serde;
use crate::support::table::{Cell, Table};

const SCORES: [&str; 4] = ["UAS", "LAS", "SENT_U", "SENT_L"];

/// One of an [`EnsembleReport`]'s tables. Spelled in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EnsembleTable {
    /// Each weighting against the best member and the plain vote.
    Results,
    /// Each member, the floor and the ceiling.
    Members,
    /// Each member's partial accuracy rates.
    Rates,
    /// The members' agreements.
    Agreements,
    /// The UAS of each rate with each exponent.
    Grid,
    /// Confidence against accuracy.
    Reliability,
}

spelled_by_serde!(EnsembleTable);

impl EnsembleTable {
    /// Every table.
    pub const ALL: &[Self] = &[
        Self::Results,
        Self::Members,
        Self::Rates,
        Self::Agreements,
        Self::Grid,
        Self::Reliability,
    ];
}

impl EnsembleReport {
    /// One of the tables. Those that need gold trees for the text are empty without them.
    pub fn table(&self, table: EnsembleTable) -> Table {
        let (header, rows) = match table {
            EnsembleTable::Results => self.results(),
            EnsembleTable::Members => self.standings(),
            EnsembleTable::Rates => self.rate_rows(),
            EnsembleTable::Agreements => self.agreement_rows(),
            EnsembleTable::Grid => self.grid_rows(),
            EnsembleTable::Reliability => self.reliability(),
        };
        let mut table = Table::new(header);
        rows.into_iter().for_each(|row| table.push(row));
        table.without_empty_columns()
    }

    fn results(&self) -> Content {
        let gains = ["UAS over best", "LAS over best", "UAS over vote", "LAS over vote"];
        let gains = gains.into_iter().flat_map(|gain| [gain, "low", "high"]);
        let mut rows = Vec::new();
        if let Some(test) = &self.test {
            let best = test.best_members[0];
            rows.push(scored(&self.members[best].name, &test.standings.members[best]));
            rows.extend(test.weightings.iter().map(|result| {
                let gains = result.over_best.iter().chain(&result.over_vote);
                let gains =
                    gains.flat_map(|&Gain { points, interval: [low, high] }| [points, low, high]);
                scored(&result.weighting.to_string(), &result.scores)
                    .into_iter()
                    .chain(gains.map(Cell::from))
                    .collect()
            }));
        }
        (header(["System"].into_iter().chain(SCORES).chain(gains)), rows)
    }

    fn standings(&self) -> Content {
        let test = self.test.as_ref().map(|test| ("test", &test.standings));
        let rows = |(data, Standings { members, floor, ceiling, .. }): (&str, &Standings)| {
            let named =
                self.members.iter().map(|member| [&*member.name, &member.tagger]).zip(members);
            let all = named.chain([(["floor", ""], floor), (["ceiling", ""], ceiling)]);
            let row = |([name, tagger], scores): ([&str; 2], _)| {
                let mut row = scored(name, scores);
                row.splice(
                    1..1,
                    [Some(tagger).filter(|tagger| !tagger.is_empty()).into(), data.into()],
                );
                row
            };
            all.map(row).collect::<Vec<_>>()
        };
        let rows = test.into_iter().chain([("fit", &self.fit)]).flat_map(rows).collect();
        (header(["Member", "Tagger", "Data"].into_iter().chain(SCORES)), rows)
    }

    fn rate_rows(&self) -> Content {
        let mut rows = Vec::new();
        for rate in &self.rates {
            for (at, member) in self.members.iter().enumerate().filter(|&(at, _)| rate.arcs[at] > 0)
            {
                let keys = [member.name.clone(), rate.feature.to_string(), rate.value.clone()]
                    .map(Cell::from);
                rows.push(
                    [
                        keys,
                        [(rate.arcs[at] as usize).into(), rate.uas[at].into(), rate.las[at].into()],
                    ]
                    .concat(),
                );
            }
        }
        (header(["Member", "Feature", "Value", "Arcs", "UAS", "LAS"]), rows)
    }

    fn agreement_rows(&self) -> Content {
        let group = |members: &Vec<usize>| {
            members.iter().map(|&at| &*self.members[at].name).collect::<Vec<_>>().join(" + ")
        };
        let rows = self.agreements.iter().map(|row| {
            let others = row.others.iter().map(group).collect::<Vec<_>>().join(" | ");
            vec![
                group(&row.group).into(),
                others.into(),
                row.uas.into(),
                row.las.into(),
                (row.occurrences as usize).into(),
                Cell::number(row.weight.into(), 3),
            ]
        });
        (header(["Group", "Others", "UAS", "LAS", "Occurrences", "Weight"]), rows.collect())
    }

    fn grid_rows(&self) -> Content {
        let best = self.grid.iter().map(|cell| cell.uas).fold(0.0, f64::max);
        let rows =
            self.grid.chunk_by(|one, next| one.formula.rates == next.formula.rates).map(|cells| {
                let scores =
                    cells.iter().map(|cell| Cell::from(cell.uas).best_if(cell.uas == best));
                [cells[0].formula.rates[0].to_string().into()].into_iter().chain(scores).collect()
            });
        (header(["Rate", "1", "2", "3", "4", "5", "6", "7", "8", "9"]), rows.collect())
    }

    fn reliability(&self) -> Content {
        let bins = self.test.iter().flat_map(|test| &test.reliability.bins);
        let rows = bins.map(|bin| {
            vec![
                Cell::number(bin.confidence, 3),
                Cell::number(bin.accuracy, 3),
                (bin.arcs as usize).into(),
            ]
        });
        (header(["Confidence", "Accuracy", "Arcs"]), rows.collect())
    }
}

/// A header, and rows.
type Content = (Vec<&'static str>, Vec<Vec<Cell>>);

fn header(names: impl IntoIterator<Item = &'static str>) -> Vec<&'static str> {
    names.into_iter().collect()
}

fn scored(name: &str, scores: &Scores) -> Vec<Cell> {
    vec![
        name.into(),
        scores.uas.into(),
        scores.las.into(),
        scores.sent_u.into(),
        scores.sent_l.into(),
    ]
}
