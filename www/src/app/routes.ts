import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { chosenPath, type Path } from "../state/path.ts";
import { view } from "../state/settings/address.ts";

/** One view. The routes of a step are its tabs. */
export interface Route {
  step:
    | "Start"
    | "Data"
    | "Annotate"
    | "Audit"
    | "Tagger"
    | "Parsers"
    | "Jackknifing"
    | "Ensemble"
    | "Transfer";
  /** `#id` leads to it. Users keep links, so an id never changes. */
  id: string;
  /** Missing if it is on both. */
  path?: Path;
  title: string;
  /** Fetches the view's code. */
  load: () => Promise<FunctionComponent>;
}

/** In the order of the navigation. */
export const ROUTES: readonly [Route, ...Route[]] = [
  {
    step: "Start",
    id: "train",
    title: "Start",
    load: async () => (await import("../features/start/start-view.tsx")).StartView,
  },

  {
    step: "Data",
    id: "data",
    title: "Files",
    load: async () => (await import("../features/data/data-view.tsx")).DataView,
  },
  {
    step: "Data",
    id: "browse",
    title: "Browse",
    load: async () => (await import("../features/data/browse/browse-view.tsx")).BrowseView,
  },

  {
    step: "Annotate",
    id: "annotate",
    path: "own",
    title: "Annotate",
    load: async () => (await import("../features/annotate/annotate-view.tsx")).AnnotateView,
  },

  {
    step: "Audit",
    id: "audit",
    path: "own",
    title: "Audit",
    load: async () => (await import("../features/ensemble/audit/audit-view.tsx")).AuditView,
  },

  {
    step: "Tagger",
    id: "tagger",
    path: "learn",
    title: "Learning curve",
    load: async () => (await import("../features/tagger/tagger-view.tsx")).TaggerView,
  },
  {
    step: "Tagger",
    id: "viterbi",
    path: "learn",
    title: "Word by word",
    load: async () => (await import("../features/tagger/viterbi/viterbi-view.tsx")).ViterbiView,
  },

  {
    step: "Parsers",
    id: "parsers",
    title: "Scores and trees",
    load: async () => (await import("../features/parsers/parsers-view.tsx")).ParsersView,
  },
  {
    step: "Parsers",
    id: "errors",
    title: "Error analysis",
    load: async () => (await import("../features/parsers/errors/errors-view.tsx")).ErrorsView,
  },
  {
    step: "Parsers",
    id: "compare",
    path: "own",
    title: "Compare files",
    load: async () => (await import("../features/parsers/compare/compare-view.tsx")).CompareView,
  },
  {
    step: "Parsers",
    id: "try",
    title: "Try a sentence",
    load: async () => (await import("../features/parsers/try/try-view.tsx")).TryView,
  },
  {
    step: "Parsers",
    id: "combine",
    path: "own",
    title: "Outside parsers",
    load: async () => (await import("../features/ensemble/combine/combine-view.tsx")).CombineView,
  },
  {
    step: "Parsers",
    id: "transitions",
    path: "learn",
    title: "Move by move",
    load: async () =>
      (await import("../features/parsers/transitions/transitions-view.tsx")).TransitionsView,
  },
  {
    step: "Parsers",
    id: "spanning-tree",
    path: "learn",
    title: "The best tree",
    load: async () =>
      (await import("../features/parsers/spanning-tree/spanning-view.tsx")).SpanningView,
  },
  {
    step: "Parsers",
    id: "beat",
    path: "learn",
    title: "Beat the parser",
    load: async () => (await import("../features/parsers/beat/beat-view.tsx")).BeatView,
  },

  {
    step: "Jackknifing",
    id: "jackknifing",
    path: "learn",
    title: "The sweep",
    load: async () =>
      (await import("../features/jackknifing/jackknifing-view.tsx")).JackknifingView,
  },
  {
    step: "Jackknifing",
    id: "folds",
    path: "learn",
    title: "How it works",
    load: async () => (await import("../features/jackknifing/folds/folds-view.tsx")).FoldsView,
  },
  {
    step: "Jackknifing",
    id: "finding-p",
    path: "learn",
    title: "Finding p",
    load: async () =>
      (await import("../features/jackknifing/finding-p/finding-p-view.tsx")).FindingPView,
  },

  {
    step: "Ensemble",
    id: "ensemble",
    path: "learn",
    title: "Weighted votes",
    load: async () => (await import("../features/ensemble/ensemble-view.tsx")).EnsembleView,
  },
  {
    step: "Ensemble",
    id: "vote",
    path: "learn",
    title: "Vote by vote",
    load: async () => (await import("../features/ensemble/vote/vote-view.tsx")).VoteView,
  },

  {
    step: "Transfer",
    id: "projection",
    path: "own",
    title: "Projection",
    load: async () =>
      (await import("../features/transfer/projection/projection-view.tsx")).ProjectionView,
  },
  {
    step: "Transfer",
    id: "transfer",
    path: "own",
    title: "Parser transfer",
    load: async () => (await import("../features/transfer/parsers/transfer-view.tsx")).TransferView,
  },
];

export const currentRoute = computed(() => ROUTES.find(({ id }) => id === view.value) ?? ROUTES[0]);

// An address always opens its view, and brings that view's path with it.
currentRoute.subscribe(({ path }) => {
  if (path) chosenPath.value = path;
});

export const currentPath = computed(() => currentRoute.value.path ?? chosenPath.value);

export const routesOn = (path: Path) => ROUTES.filter((route) => (route.path ?? path) === path);
