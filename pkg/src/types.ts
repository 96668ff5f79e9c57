// Data types are generated from the Rust. Only those listed here are public.
import type {
  ComparisonSummary,
  CurveSummary,
  StudySpec,
  SweepSummary,
  TrainingSummary,
} from "../wasm/treefold.js";

export type {
  ComparisonSummary,
  CurveSettings,
  CurveSummary,
  Description,
  Diagnostic,
  FileReport,
  InputFile,
  ParserName,
  PipelineSettings,
  Role,
  ScoreOptions,
  Scores,
  StudySpec,
  SweepSettings,
  SweepSummary,
  TrainingSummary,
  TrainTags,
} from "../wasm/treefold.js";

interface Summaries {
  comparison: ComparisonSummary;
  "learning-curve": CurveSummary;
  "multi-sweep": SweepSummary;
  sweep: SweepSummary;
  training: TrainingSummary;
}

/** What a study of this kind has found so far. A kind missing from `Summaries` does not compile. */
export type SummaryOf<Kind extends StudySpec["kind"]> = Summaries[Kind];

/** The summary once every job is done. */
export type ResultOf<Kind extends StudySpec["kind"]> = Kind extends "training"
  ? Required<TrainingSummary>
  : SummaryOf<Kind>;
