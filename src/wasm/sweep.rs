//! The inputs of the jackknifing studies.

use serde::Deserialize;
use tsify::Tsify;

use super::files::{InputFile, split};
use crate::study::{CurveSettings, LearningCurve, Sweep, SweepData, SweepSettings};
use crate::support::error::Error;
use crate::support::error::Result;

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

pub(super) fn plan(treebanks: Vec<SweepFiles>, settings: &SweepSettings) -> Result<Sweep> {
    let read = |SweepFiles { files, proj, name }| {
        let mut data = SweepData::new(split(&files, settings.seed)?);
        data.proj = proj.as_ref().map(InputFile::read_tags).transpose()?;
        data.name = name.unwrap_or(data.name);
        Ok(data)
    };
    Sweep::over(treebanks.into_iter().map(read).collect::<Result<Vec<_>>>()?, settings)
}

pub(super) fn plan_curve(
    files: &[InputFile],
    sample: Option<InputFile>,
    proj: Option<InputFile>,
    settings: &CurveSettings,
) -> Result<LearningCurve> {
    let train = split(files, settings.seed)?.train;
    let read = |file: Option<InputFile>| file.as_ref().map(InputFile::read_tags).transpose();
    match (read(sample)?, read(proj)?) {
        (Some(sample), proj) => LearningCurve::for_sample(&train, &sample, proj.as_ref(), settings),
        (None, None) => LearningCurve::new(&train, settings),
        (None, Some(_)) => Err(Error::Setting("proj needs a sample to be measured on".into())),
    }
}
