use std::path::PathBuf;

use serde::Serialize;
use treefold::{Error, Report, Treebank};

use crate::failure::Result;
use crate::files;

/// Count a CoNLL-U file's sentences and words, and list its faults and likely slips
#[derive(clap::Args)]
pub struct Check {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print JSON. For several files it is a list, with each one's name as `file`
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Checked {
    file: String,
    #[serde(flatten)]
    report: Report,
}

impl Check {
    pub fn run(self) -> Result {
        let check = |path: &PathBuf| {
            let (file, bytes) = files::read_bounded(path)?;
            Ok(Checked { report: Treebank::check(&file, &bytes), file })
        };
        let checked = self.files.iter().map(check).collect::<Result<Vec<_>>>()?;
        match &checked[..] {
            [only] if self.json => files::print_json(&only.report)?,
            _ if self.json => files::print_json(&checked)?,
            _ => print(&checked)?,
        }
        let failures: Vec<_> = checked.iter().filter_map(Checked::failure).collect();
        if failures.is_empty() { Ok(()) } else { Err(Error::Data(failures.join(", and ")).into()) }
    }
}

fn print(checked: &[Checked]) -> Result {
    for Checked { file, report } in checked {
        report.diagnostics.iter().for_each(|diagnostic| files::show(file, diagnostic));
    }
    let total = |count: fn(&Report) -> usize| checked.iter().map(|one| count(&one.report)).sum();
    let [sentences, words, skipped]: [usize; 3] = [
        total(|report| report.sentences),
        total(|report| report.words),
        total(|report| report.skipped),
    ];
    files::print(format_args!("sentences  {sentences}\nwords      {words}\n"))?;
    if files::skips_faulty() {
        files::print(format_args!("skipped    {skipped}\n"))
    } else {
        Ok(())
    }
}

impl Checked {
    fn failure(&self) -> Option<String> {
        let Self { file, report } = self;
        let verdict =
            if files::skips_faulty() { Report::to_result_skipping } else { Report::to_result };
        verdict(report, file).err().map(|_| match report.skipped {
            0 | 1 => format!("{file} has 1 error"),
            count => format!("{file} has {count} errors"),
        })
    }
}
