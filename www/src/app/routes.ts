import type { FunctionComponent } from "preact";
import { BrowseView } from "../features/data/browse/browse-view.tsx";
import { DataView } from "../features/data/data-view.tsx";
import { AuditView } from "../features/ensemble/audit/audit-view.tsx";
import { CombineView } from "../features/ensemble/combine/combine-view.tsx";
import { EnsembleView } from "../features/ensemble/ensemble-view.tsx";
import { VoteView } from "../features/ensemble/vote/vote-view.tsx";
import { FindingView } from "../features/jackknifing/finding-p/finding-p-view.tsx";
import { FoldsView } from "../features/jackknifing/folds/folds-view.tsx";
import { JackknifingView } from "../features/jackknifing/jackknifing-view.tsx";
import { ErrorsView } from "../features/parsers/errors/errors-view.tsx";
import { ParsersView } from "../features/parsers/parsers-view.tsx";
import { SpanningView } from "../features/parsers/spanning-tree/spanning-view.tsx";
import { TransitionsView } from "../features/parsers/transitions/transitions-view.tsx";
import { TryView } from "../features/parsers/try/try-view.tsx";
import { TrainView } from "../features/start/start-view.tsx";
import { TaggerView } from "../features/tagger/tagger-view.tsx";
import { ViterbiView } from "../features/tagger/viterbi/viterbi-view.tsx";
import { TransferView } from "../features/transfer/parsers/transfer-view.tsx";
import { ProjectionView } from "../features/transfer/projection/projection-view.tsx";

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
