import type { FunctionComponent } from "preact";
import { AuditView } from "../audit/audit-view.tsx";
import { BrowseView } from "../browse/browse-view.tsx";
import { CombineView } from "../combine/combine-view.tsx";
import { DataView } from "../data/data-view.tsx";
import { EnsembleView } from "../ensemble/ensemble-view.tsx";
import { ErrorsView } from "../errors/errors-view.tsx";
import { FindingView } from "../finding/finding-view.tsx";
import { JackknifingView } from "../jackknifing/jackknifing-view.tsx";
import { ParsersView } from "../parsers/parsers-view.tsx";
import { ProjectionView } from "../projection/projection-view.tsx";
import { FoldsView } from "../steps/folds/folds-view.tsx";
import { SpanningView } from "../steps/spanning/spanning-view.tsx";
import { TransitionsView } from "../steps/transitions/transitions-view.tsx";
import { ViterbiView } from "../steps/viterbi/viterbi-view.tsx";
import { VoteView } from "../steps/vote/vote-view.tsx";
import { TaggerView } from "../tagger/tagger-view.tsx";
import { TrainView } from "../train/train-view.tsx";
import { TransferView } from "../transfer/transfer-view.tsx";
import { TryView } from "../try/try-view.tsx";

/** A step appears on the path once it has a stop. */
export const STEPS = [
  "Start",
  "Data",
  "Tagger",
  "Parsers",
  "Jackknifing",
  "Ensemble",
  "Transfer",
] as const;

/** One view. The stops of a step are its tabs. */
export interface Stop {
  step: (typeof STEPS)[number];
  /** `#id` leads to it. Users keep links, so an id never changes. */
  id: string;
  title: string;
  View: FunctionComponent;
}

/** In the order of the path. */
export const STOPS: readonly [Stop, ...Stop[]] = [
  { step: "Start", id: "train", title: "Start", View: TrainView },

  { step: "Data", id: "data", title: "Files", View: DataView },
  { step: "Data", id: "browse", title: "Browse", View: BrowseView },

  { step: "Tagger", id: "tagger", title: "Learning curve", View: TaggerView },
  { step: "Tagger", id: "viterbi", title: "Word by word", View: ViterbiView },

  { step: "Parsers", id: "parsers", title: "Scores and trees", View: ParsersView },
  { step: "Parsers", id: "errors", title: "Error analysis", View: ErrorsView },
  { step: "Parsers", id: "try", title: "Try a sentence", View: TryView },
  { step: "Parsers", id: "transitions", title: "Move by move", View: TransitionsView },
  { step: "Parsers", id: "spanning-tree", title: "The best tree", View: SpanningView },

  { step: "Jackknifing", id: "jackknifing", title: "The sweep", View: JackknifingView },
  { step: "Jackknifing", id: "folds", title: "How it works", View: FoldsView },
  { step: "Jackknifing", id: "finding-p", title: "Finding p", View: FindingView },

  { step: "Ensemble", id: "ensemble", title: "Weighted votes", View: EnsembleView },
  { step: "Ensemble", id: "vote", title: "Vote by vote", View: VoteView },
  { step: "Ensemble", id: "combine", title: "Outside parsers", View: CombineView },
  { step: "Ensemble", id: "audit", title: "Audit", View: AuditView },

  { step: "Transfer", id: "projection", title: "Projection", View: ProjectionView },
  { step: "Transfer", id: "transfer", title: "Parser transfer", View: TransferView },
];
