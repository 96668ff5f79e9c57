// Data types are generated from the Rust. Only those listed here are public.
import type {
  ComparisonSummary,
  CrossProjectionSummary,
  CurveSummary,
  ProjectionSummary,
  StudySpec,
  SweepSummary,
  TrainingSummary,
  TransferSummary,
} from "../wasm/treefold.js";

export type { TraceOf, TraceRequest } from "./traces.ts";
export type {
  Annotation,
  ComparisonSummary,
  CrossProjectionSummary,
  CurveSettings,
  CurveSummary,
  Description,
  Diagnostic,
  ErrorAnalysis,
  Exportable,
  Exports,
  FileReport,
  InputFile,
  Match,
  Matches,
  ParserName,
  PipelineSettings,
  Profile,
  ProjectionSettings,
  ProjectionSummary,
  Query,
  Role,
  ScoreOptions,
  Scores,
  StudySpec,
  SweepSettings,
  SweepSummary,
  TrainingSummary,
  TrainTags,
  TransferSettings,
  TransferSummary,
} from "../wasm/treefold.js";

interface Summaries {
  comparison: ComparisonSummary;
  "cross-projection": CrossProjectionSummary;
  "learning-curve": CurveSummary;
  "multi-sweep": SweepSummary;
  projection: ProjectionSummary;
  sweep: SweepSummary;
  training: TrainingSummary;
  transfer: TransferSummary;
}

/** What a study of this kind has found so far. A kind missing from `Summaries` does not compile. */
export type SummaryOf<Kind extends StudySpec["kind"]> = Summaries[Kind];

/** The summary once every job is done. */
export type ResultOf<Kind extends StudySpec["kind"]> = Kind extends "training"
  ? Required<TrainingSummary>
  : SummaryOf<Kind>;
