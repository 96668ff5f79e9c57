// Data types are generated from the Rust. Only those listed here are public.
import type {
  AuditFindings,
  ByKind,
  ComparisonSummary,
  CrossParsingSummary,
  CrossProjectionSummary,
  CurveSummary,
  Edit,
  ParserCurveSummary,
  ProjectionSummary,
  StudyVariant,
  SummaryVariant,
  SweepSummary,
  TrainingSummary,
  TransferSummary,
} from "../wasm/treefold.js";

export type { TraceOf, TraceRequest } from "./traces.ts";
export type {
  AlignedSentence,
  AnnotatedSentence,
  Annotation,
  AnnotationStatus,
  AuditFindings,
  AuditSummary,
  BallotsReport,
  Columns,
  Combination,
  CompareSettings,
  ComparisonSummary,
  Conventions,
  CrossParsingSummary,
  CrossProjectionSummary,
  CurveSettings,
  CurveSummary,
  Description,
  Diagnostic,
  Effort,
  EmptyNode,
  EnsembleReport,
  ErrorAnalysis,
  Evaluation,
  Exports,
  FileReport,
  InputFile,
  InputFormat,
  Inventory,
  Match,
  Matches,
  Metric,
  OpenedFile,
  OpenOptions,
  OutsideOutputs,
  ParseOptions,
  ModelDescription,
  MultiwordToken,
  ParserCurveSettings,
  ParserCurveSummary,
  ParserName,
  PipelineSettings,
  Profile,
  ProjectionSettings,
  ProjectionSummary,
  Query,
  ReviewedSentence,
  Role,
  ScoreOptions,
  Scores,
  Sentence,
  Slip,
  SweepSettings,
  SweepSummary,
  SystemComparison,
  TrainingSummary,
  TrainTags,
  TransferSettings,
  TransferSummary,
  VotedWord,
  WeightSettings,
  Word,
} from "../wasm/treefold.js";

/** What a model and each parser in it make of a text, as CoNLL-U. The tags are the model's. */
export interface MemberParses {
  members: { name: string; tagger: string; conllu: string }[];
  /** The model's own output, as `parse` returns it. */
  conllu: string;
}

/** One step in the annotation of a sentence. */
export type SentenceEdit = ByKind<Edit>;

/** A study's kind, data and settings. */
export type StudySpec = ByKind<StudyVariant>;

/** A summary, finished or not, with its kind. */
export type Exportable = ByKind<SummaryVariant>;

interface Summaries {
  audit: AuditFindings;
  comparison: ComparisonSummary;
  "cross-parsing": CrossParsingSummary;
  "cross-projection": CrossProjectionSummary;
  "learning-curve": CurveSummary;
  "multi-sweep": SweepSummary;
  "parser-curve": ParserCurveSummary;
  projection: ProjectionSummary;
  sweep: SweepSummary;
  training: TrainingSummary;
  transfer: TransferSummary;
}

/** What a study of this kind has found so far. A kind missing from `Summaries` does not compile. */
export type SummaryOf<Kind extends StudySpec["kind"]> = Summaries[Kind];

/** The summary once every job is done. */
export type ResultOf<Kind extends StudySpec["kind"]> = Kind extends
  "audit" | "cross-parsing" | "training"
  ? Required<SummaryOf<Kind>>
  : SummaryOf<Kind>;
