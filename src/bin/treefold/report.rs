//! Printing a study's summary in the format that was asked for.

use serde::Serialize;
use treefold::{SweepSummary, SweepTable, Table};

use crate::failure::Result;
use crate::files;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Format {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print a table as CSV
    #[arg(long)]
    csv: bool,
    /// Print a table as LaTeX
    #[arg(long)]
    latex: bool,
}

impl Format {
    pub fn is_text(&self) -> bool {
        !(self.json || self.csv || self.latex)
    }

    pub fn is_latex(&self) -> bool {
        self.latex
    }

    pub fn print(&self, summary: &impl Serialize, table: &Table) -> Result {
        match self {
            Self { json: true, .. } => files::print_json(summary),
            Self { csv: true, .. } => files::print(table.to_csv()),
            Self { latex: true, .. } => files::print(table.to_latex()),
            _ => files::print(table.to_text()),
        }
    }
}

#[derive(clap::Args)]
pub struct SweepReport {
    #[command(flatten)]
    format: Format,
    /// Print only this table: points, maxima, selection or correlations [default for CSV: points; for LaTeX: maxima]
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    table: Option<SweepTable>,
}

impl SweepReport {
    pub fn print(&self, summary: &SweepSummary) -> Result {
        for treebank in &summary.treebanks {
            let (name, done, total) = (&treebank.name, treebank.done, treebank.total);
            treebank.notes.iter().for_each(|note| tell!("note: {name}: {note}"));
            if done < total {
                tell!("warning: {name}: only {done} of its {total} jobs are done");
            }
        }
        let table = match (self.table, &self.format) {
            (Some(table), _) => table,
            (None, Format { json: false, csv: false, latex: false }) => {
                return files::print(all_tables(summary));
            }
            (None, Format { latex: true, .. }) => SweepTable::Maxima,
            (None, _) => SweepTable::Points,
        };
        self.format.print(summary, &summary.table(table))
    }
}

fn all_tables(summary: &SweepSummary) -> String {
    let tables = SweepTable::ALL.iter().map(|&name| (name.caption(), summary.table(name)));
    let tables = tables.filter(|(_, table)| !table.is_empty());
    tables
        .map(|(caption, table)| format!("{caption}\n\n{}", table.to_text()))
        .collect::<Vec<_>>()
        .join("\n")
}
