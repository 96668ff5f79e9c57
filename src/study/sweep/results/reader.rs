//! Reading result files, in any order, with any overlap, and however they were cut off.

use serde::Deserialize;

use super::format::{FORMAT, Header, TreebankResults, Trial, VERSION, conflict};
use crate::support::error::{Error, Result};
use crate::support::gzip;

const DAMAGED: &str = "this line was altered: delete it, and run the sweep again to replace it";
const FOREIGN: &str = "this is not a Treefold result file";

/// The fields that tell a trial from a header, and a header's version.
#[derive(Deserialize)]
struct Heading {
    sweep: Option<String>,
    format: Option<String>,
    version: Option<u64>,
}

/// The sweeps found so far, each with the file that it was first found in.
#[derive(Default)]
pub(crate) struct Reader {
    pub(crate) sweeps: Vec<(String, TreebankResults)>,
}

impl Reader {
    pub(crate) fn read(&mut self, file: &str, bytes: &[u8]) -> Result<()> {
        let bytes = gzip::stored(file, bytes)?;
        for (number, line) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
            let refuse = |cause| Error::Data(format!("{file}:{number}: {cause}"));
            self.read_line(file, line.trim_ascii()).map_err(refuse)?;
        }
        Ok(())
    }

    fn read_line(&mut self, file: &str, line: &[u8]) -> std::result::Result<(), String> {
        let Heading { sweep, format, version } = match serde_json::from_slice(line) {
            Ok(heading) => heading,
            Err(_) if !starts_like_ours(line) => return Err(FOREIGN.into()),
            // Blank, or cut short by a kill. Its job is simply not done.
            Err(error) if error.is_eof() || ends_inside_a_number(line) => return Ok(()),
            Err(_) => return Err(DAMAGED.into()),
        };
        if sweep.is_some() {
            return self.add_trial(serde_json::from_slice(line).map_err(unreadable)?);
        }
        match version.filter(|_| format.as_deref() == Some(FORMAT)) {
            Some(VERSION) => {
                self.add_header(file, serde_json::from_slice(line).map_err(unreadable)?)
            }
            Some(version) if version > VERSION => Err(format!(
                "these results have format {version}, but this Treefold reads up to {VERSION}: \
                 upgrade it"
            )),
            _ => Err(FOREIGN.into()),
        }
    }

    fn add_header(&mut self, file: &str, header: Header) -> std::result::Result<(), String> {
        if !header.is_valid() {
            return Err(DAMAGED.into());
        }
        if self.results(&header.fingerprint).is_some() {
            return Ok(());
        }
        for (other_file, TreebankResults { header: other, .. }) in &self.sweeps {
            if let Some(conflict) = conflict(&header, other, header.name == other.name) {
                return Err(format!(
                    "these results for {} do not go with those for {} in {other_file}: {conflict}",
                    header.name, other.name
                ));
            }
        }
        self.sweeps.push((file.into(), TreebankResults::new(header)));
        Ok(())
    }

    fn add_trial(&mut self, trial: Trial) -> std::result::Result<(), String> {
        let results = self.results(&trial.sweep).ok_or("this result has no header before it")?;
        if !results.header.admits(&trial) {
            return Err(DAMAGED.into());
        }
        let (tags, run) = (trial.train_tags, trial.run);
        if *results.trials.entry((tags, run)).or_insert_with(|| trial.clone()) != trial {
            return Err(format!(
                "{tags} has another result for the same run: one is altered, or from another build"
            ));
        }
        Ok(())
    }

    fn results(&mut self, fingerprint: &str) -> Option<&mut TreebankResults> {
        let mut all_results = self.sweeps.iter_mut().map(|(_, results)| results);
        all_results.find(|results| results.header.fingerprint == fingerprint)
    }
}

fn starts_like_ours(line: &[u8]) -> bool {
    let starts = [format!(r#"{{"format":"{FORMAT}""#), r#"{"sweep":""#.into()];
    starts.iter().any(|start| start.bytes().zip(line).all(|(ours, &theirs)| ours == theirs))
}

/// serde_json calls such a number invalid, and not cut short, when it skips over it.
fn ends_inside_a_number(line: &[u8]) -> bool {
    line.last().is_some_and(|last| b".e+-".contains(last))
}

fn unreadable(error: serde_json::Error) -> String {
    format!("this line was altered, or written by a newer Treefold: {error}")
}
