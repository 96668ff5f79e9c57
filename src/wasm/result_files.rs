//! A sweep's result files.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Bytes, from_js};
use super::convert::{Thrown, to_js};
use super::study::Study;
use crate::study::{Outcome, Sweep, SweepSummary};
use crate::support::error::Error;

/// What a sweep needs to be stored.
#[derive(Serialize, Tsify)]
pub struct SweepStorage {
    /// Stands for the data, the settings and this release: the key to store results under.
    fingerprint: String,
    /// The start of its result file. Each job's record follows, in any order.
    header: String,
}

/// A result file, as the command line's `--results` writes it too.
#[derive(Deserialize, Tsify)]
pub struct ResultFile {
    /// Appears in messages.
    name: String,
    /// The file's content.
    bytes: Bytes,
}

/// A job that need not run again.
#[derive(Serialize, Tsify)]
pub struct ResumedJob {
    job: usize,
    #[tsify(type = "unknown")]
    outcome: Outcome,
}

#[wasm_bindgen]
impl Study {
    /// The fingerprint and the result file's header. Only a sweep has them.
    pub fn storage(&self) -> Result<Option<Ts<SweepStorage>>, Thrown> {
        let storage = |sweep: &Sweep| SweepStorage {
            fingerprint: sweep.fingerprint(),
            header: sweep.header(),
        };
        self.as_sweep().map(|sweep| to_js(&storage(sweep))).transpose()
    }

    /// The finished jobs in a result file. Throws if it is from another sweep, and says how.
    pub fn resume(&self, file: Ts<ResultFile>) -> Result<Vec<Ts<ResumedJob>>, Thrown> {
        let ResultFile { name, bytes } = from_js(&file)?;
        let sweep =
            self.as_sweep().ok_or_else(|| Error::Setting("only a sweep can be resumed".into()))?;
        let outcomes = sweep.resume(&name, &bytes)?.into_iter();
        outcomes.map(|outcome| to_js(&ResumedJob { job: outcome.job(), outcome })).collect()
    }
}

/// Sums up result files as if one run had made them all. Each treebank gives a row.
#[wasm_bindgen(js_name = mergeResults)]
pub fn merge_results(files: Vec<Ts<ResultFile>>) -> Result<Ts<SweepSummary>, Thrown> {
    let files: Vec<_> = files.iter().map(from_js).collect::<Result<_, _>>()?;
    to_js(&SweepSummary::merge(files.iter().map(|file| (file.name.as_str(), &*file.bytes)))?)
}
