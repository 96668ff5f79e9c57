//! Experiments, each as a plan of small jobs and a summary of their outcomes.

mod audit;
mod comparison;
mod cross_parsing;
mod folds;
mod held_out;
mod learning_curve;
mod low_resource;
mod outcome;
mod parser_curve;
mod pipeline_plan;
mod projection;
mod projection_summary;
mod protocol;
mod sweep;
mod training;
mod transfer;

pub use audit::{Audit, AuditSummary, Suspect};
pub use comparison::{
    ComparedSentence, Comparison, ComparisonSummary, GoldAnnotation, System, Tree,
};
pub use cross_parsing::CrossParsing;
pub use learning_curve::{CurvePoint, CurveSettings, CurveSummary, LearningCurve, Recommendation};
pub use outcome::Outcome;
pub use parser_curve::{ParserCurve, ParserCurvePoint, ParserCurveSettings, ParserCurveSummary};
pub use projection::{Projection, ProjectionSettings};
pub use projection_summary::{ProjectedSentence, ProjectionSource, ProjectionSummary};
use protocol::Sealed;
pub use protocol::Study;
pub use sweep::{
    Correlation, Difference, PickMean, PickRule, Sweep, SweepData, SweepPick, SweepPoint,
    SweepPreset, SweepSelection, SweepSettings, SweepSummary, SweepTable, SweptTreebank, TestTags,
};
pub use training::Training;
pub use transfer::{
    CrossProjection, CrossProjectionSummary, Transfer, TransferColumn, TransferLanguage,
    TransferResults, TransferSettings, TransferSummary, TransferTable,
};
