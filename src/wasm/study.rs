//! Any study, as one JavaScript class.

use std::any::Any;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::by_kind;
use super::convert::{Thrown, to_js, to_untyped_js};
use super::cross_lingual::{self, LanguageFiles, SourceFiles};
use super::ensemble::{AuditFindings, CrossParsingSummary};
use super::files::{InputFile, role_notes, split};
use super::sweep::{self, SweepFiles};
use crate::learn::OnEpoch;
use crate::pipeline::PipelineSettings;
use crate::study::{
    Audit, Comparison, CrossParsing, CrossProjection, CurveSettings, Outcome, ParserCurve,
    ParserCurveSettings, ProjectionSettings, Sweep, SweepSettings, Training, Transfer,
    TransferSettings,
};
use crate::support::error::{Error, Result};
use crate::treebank::{Role, Treebank};

/// A study's kind, data and settings.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum StudyVariant {
    /// The sweep of one treebank. `proj` and `name` are as in `SweepFiles`.
    Sweep {
        files: Vec<InputFile>,
        #[tsify(optional)]
        proj: Option<InputFile>,
        #[tsify(optional)]
        name: Option<String>,
        #[serde(default)]
        settings: SweepSettings,
    },
    /// The sweep of several treebanks. Its summary is a sweep's, with a row for each.
    MultiSweep {
        treebanks: Vec<SweepFiles>,
        #[serde(default)]
        settings: SweepSettings,
    },
    /// The learning curve of the training data that a sweep of these files would have. It
    /// recommends a p for an expected accuracy, or for a `sample` with gold tags, on which the
    /// tagger of the training data is measured, or else that of `proj`.
    LearningCurve {
        files: Vec<InputFile>,
        #[tsify(optional)]
        sample: Option<InputFile>,
        #[tsify(optional)]
        proj: Option<InputFile>,
        #[serde(default)]
        settings: CurveSettings,
    },
    /// The parser's learning curve, on the files whose role is `train`.
    ParserCurve {
        files: Vec<InputFile>,
        #[serde(default)]
        settings: ParserCurveSettings,
    },
    Comparison {
        files: Vec<InputFile>,
        #[serde(default)]
        settings: PipelineSettings,
    },
    /// Trains on all of the files whose role is `train`. An ensemble calibrates its confidences on
    /// those whose role is `dev`, which changes no tree.
    Training {
        files: Vec<InputFile>,
        #[serde(default)]
        settings: PipelineSettings,
    },
    /// Trains an ensemble, and keeps its members' ballots on the test data, so that any weighting
    /// can be tried without training again.
    CrossParsing {
        files: Vec<InputFile>,
        #[serde(default)]
        settings: PipelineSettings,
    },
    /// Lists the likely annotation errors in the files whose role is `train`.
    Audit {
        files: Vec<InputFile>,
        #[serde(default)]
        settings: PipelineSettings,
    },
    /// `target` is CoNLL-U or plain text. The PROJ tagger is scored on `test`, if there is one.
    Projection {
        target: InputFile,
        sources: Vec<SourceFiles>,
        #[tsify(optional)]
        test: Option<InputFile>,
        #[serde(default)]
        settings: ProjectionSettings,
    },
    /// Makes the languages of a transfer study from parallel treebanks, one a file.
    CrossProjection { files: Vec<InputFile>, seed: u64 },
    Transfer {
        languages: Vec<LanguageFiles>,
        #[serde(default)]
        settings: TransferSettings,
    },
}

/// A trained model's file, once every job is done.
#[derive(Serialize, Tsify)]
pub struct TrainingSummary {
    #[serde(with = "serde_bytes", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Uint8Array")]
    model: Option<Vec<u8>>,
    /// What the user should know of how the data was used.
    notes: Vec<String>,
}

/// What is known of a job before it runs.
#[derive(Serialize, Tsify)]
pub struct PlannedJob {
    /// The earlier jobs whose outcomes it needs.
    needs: Vec<usize>,
    has_epochs: bool,
}

/// One job's outcome, and how long it took.
#[derive(Serialize, Tsify)]
pub struct FinishedJob {
    #[tsify(type = "unknown")]
    outcome: Outcome,
    milliseconds: f64,
    /// For a sweep, the line to append to its result file. Store this, and never `outcome`.
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
}

/// A [`crate::study::Study`] whose summary is a JavaScript value.
trait AnyStudy {
    fn plan(&self) -> Vec<PlannedJob>;
    fn run(&self, job: usize, needed: &[Outcome], on_epoch: OnEpoch) -> Result<Outcome, Thrown>;
    fn summary(&self, outcomes: &[Outcome]) -> Result<JsValue, Thrown>;
    fn as_any(&self) -> &dyn Any;
}

impl<S: crate::study::Study + 'static, T: Serialize, F: Fn(S::Summary) -> T> AnyStudy for (S, F) {
    fn plan(&self) -> Vec<PlannedJob> {
        let job = |job| PlannedJob { needs: self.0.needs(job), has_epochs: self.0.has_epochs(job) };
        (0..self.0.jobs()).map(job).collect()
    }

    fn run(&self, job: usize, needed: &[Outcome], on_epoch: OnEpoch) -> Result<Outcome, Thrown> {
        needed.iter().try_for_each(|outcome| self.0.receive(outcome))?;
        Ok(self.0.run_with_progress(job, on_epoch))
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<JsValue, Thrown> {
        to_untyped_js(&self.1(self.0.summary(outcomes)?))
    }

    fn as_any(&self) -> &dyn Any {
        &self.0
    }
}

/// Fails if the files' names leave nothing to train on.
fn training_data(files: &[InputFile]) -> Result<Treebank> {
    let parts = files.iter().filter(|file| file.role() == Role::Train).map(InputFile::read);
    let parts = parts.collect::<Result<Vec<_>>>()?;
    match role_notes(files, &[]).first().filter(|_| parts.is_empty()) {
        Some(cause) => Err(Error::Data(format!("there are no sentences to train on: {cause}"))),
        None => Ok(Treebank::join(parts)),
    }
}

/// A planned study. Each worker builds its own from the same specification.
#[wasm_bindgen]
pub struct Study(Box<dyn AnyStudy>);

impl Study {
    fn of<S: crate::study::Study + 'static, T: Serialize + 'static>(
        study: S,
        present: impl Fn(S::Summary) -> T + 'static,
    ) -> Self {
        Self(Box::new((study, present)))
    }

    pub(super) fn as_sweep(&self) -> Option<&Sweep> {
        self.0.as_any().downcast_ref()
    }
}

#[wasm_bindgen]
impl Study {
    /// Reads the files and plans the jobs.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ByKind<StudyVariant>")] spec: JsValue,
    ) -> Result<Self, Thrown> {
        use std::convert::identity;
        Ok(match by_kind(&spec)? {
            StudyVariant::Sweep { files, proj, name, settings } => {
                Self::of(sweep::plan(vec![SweepFiles { files, proj, name }], &settings)?, identity)
            }
            StudyVariant::MultiSweep { treebanks, settings } => {
                Self::of(sweep::plan(treebanks, &settings)?, identity)
            }
            StudyVariant::LearningCurve { files, sample, proj, settings } => {
                let notes = role_notes(&files, &[]);
                Self::of(sweep::plan_curve(&files, sample, proj, &settings)?, move |mut curve| {
                    curve.notes.extend_from_slice(&notes);
                    curve
                })
            }
            StudyVariant::ParserCurve { files, settings } => {
                let notes = role_notes(&files, &[]);
                Self::of(ParserCurve::new(&training_data(&files)?, &settings)?, move |mut curve| {
                    curve.notes.extend_from_slice(&notes);
                    curve
                })
            }
            StudyVariant::Comparison { files, settings } => {
                Self::of(Comparison::new(&split(&files, settings.seed)?, &settings)?, identity)
            }
            StudyVariant::Training { files, settings } => {
                // Dev files only calibrate confidences, so their faults stop nothing.
                let dev = files.iter().filter(|file| file.role() == Role::Dev);
                let dev = Treebank::join(dev.map(InputFile::read_without_faults));
                let training = Training::with_dev(&training_data(&files)?, &dev, &settings)?;
                let notes = [training.notes(), &role_notes(&files, &[Role::Dev])].concat();
                Self::of(training, move |model| TrainingSummary {
                    model: model.map(|model| model.to_bytes()),
                    notes: notes.clone(),
                })
            }
            StudyVariant::CrossParsing { files, settings } => Self::of(
                CrossParsing::new(&split(&files, settings.seed)?, &settings)?,
                CrossParsingSummary::of,
            ),
            StudyVariant::Audit { files, settings } => {
                let notes = role_notes(&files, &[]);
                Self::of(Audit::new(&training_data(&files)?, &settings)?, move |mut audit| {
                    audit.iter_mut().for_each(|audit| audit.notes.extend_from_slice(&notes));
                    AuditFindings::of(audit)
                })
            }
            StudyVariant::Projection { target, sources, test, settings } => Self::of(
                cross_lingual::projection(&target, &sources, test.as_ref(), &settings)?,
                identity,
            ),
            StudyVariant::CrossProjection { files, seed } => Self::of(
                CrossProjection::new(&cross_lingual::parallel_texts(&files)?, seed)?,
                identity,
            ),
            StudyVariant::Transfer { languages, settings } => Self::of(
                Transfer::new(&cross_lingual::languages(&languages)?, &settings)?,
                identity,
            ),
        })
    }

    /// Every job, in order.
    #[wasm_bindgen(unchecked_return_type = "PlannedJob[]")]
    pub fn plan(&self) -> Result<JsValue, Thrown> {
        to_untyped_js(&self.0.plan())
    }

    /// Runs one job, given those of the outcomes that it needs which this study has not seen yet.
    pub fn run(
        &self,
        job: usize,
        #[wasm_bindgen(unchecked_param_type = "unknown[]")] needed: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(epochs: Epochs) => void")]
        on_epoch: Option<js_sys::Function>,
    ) -> Result<Ts<FinishedJob>, Thrown> {
        // Node's global object has the same `performance` as a worker's.
        let clock = js_sys::global().unchecked_into::<web_sys::WorkerGlobalScope>().performance();
        let now = || clock.as_ref().map_or(0.0, web_sys::Performance::now);
        let start = now();
        let needed: Vec<Outcome> = serde_wasm_bindgen::from_value(needed)?;
        let outcome = self.0.run(job, &needed, &mut |epochs| {
            if let (Some(on_epoch), Ok(epochs)) = (&on_epoch, to_untyped_js(&epochs)) {
                // A listener's failure is no reason to lose the training.
                on_epoch.call1(&JsValue::NULL, &epochs).ok();
            }
        })?;
        let record = self.as_sweep().map(|sweep| sweep.record(&outcome)).transpose()?;
        to_js(&FinishedJob { outcome, milliseconds: now() - start, record })
    }

    /// Sums up any of the outcomes, in any order.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn summary(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown[]")] outcomes: JsValue,
    ) -> Result<JsValue, Thrown> {
        self.0.summary(&serde_wasm_bindgen::from_value::<Vec<Outcome>>(outcomes)?)
    }
}
