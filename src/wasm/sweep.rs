//! The inputs of the jackknifing studies, and a sweep's result files.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Bytes, from_js};
use super::convert::{Thrown, to_js};
use super::files::{InputFile, split};
use super::study::Study;
use crate::study::{
    CurveSettings, LearningCurve, Outcome, Sweep, SweepData, SweepSettings, SweepSummary,
};
use crate::support::error::Error;

/// One treebank of a sweep, which is one row of its tables.
#[derive(Deserialize, Tsify)]
pub struct SweepFiles {
    /// Its training, dev and test files.
    pub(super) files: Vec<InputFile>,
    /// Text with projected UPOS, from which TnT learns to tag all the others. If it holds every
    /// test sentence, its tags are used as they stand.
    #[tsify(optional)]
    pub(super) proj: Option<InputFile>,
    /// What the row is called. By default, after the training file.
    #[tsify(optional)]
    pub(super) name: Option<String>,
}

pub(super) fn plan(
    treebanks: Vec<SweepFiles>,
    settings: &SweepSettings,
) -> crate::support::error::Result<Sweep> {
    let read = |SweepFiles { files, proj, name }| {
        let mut data = SweepData::new(split(&files, settings.seed)?);
        data.proj = proj.as_ref().map(InputFile::read_tags).transpose()?;
        data.name = name.unwrap_or(data.name);
        Ok(data)
    };
    Sweep::over(
        treebanks.into_iter().map(read).collect::<crate::support::error::Result<Vec<_>>>()?,
        settings,
    )
}

pub(super) fn plan_curve(
    files: &[InputFile],
    sample: Option<InputFile>,
    proj: Option<InputFile>,
    settings: &CurveSettings,
) -> crate::support::error::Result<LearningCurve> {
    let train = split(files, settings.seed)?.train;
    let read = |file: Option<InputFile>| file.as_ref().map(InputFile::read_tags).transpose();
    match (read(sample)?, read(proj)?) {
        (Some(sample), proj) => LearningCurve::for_sample(&train, &sample, proj.as_ref(), settings),
        (None, None) => LearningCurve::new(&train, settings),
        (None, Some(_)) => Err(Error::Setting("proj needs a sample to be measured on".into())),
    }
}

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
