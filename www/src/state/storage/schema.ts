// What users' browsers hold, which every later release must open. Keys and optional fields may be
// added. Any other change needs a new version, and a step in upgrade.ts that converts the old.
// Large byte arrays lie there as blobs: see blobs.ts.
import type { DBSchema } from "idb";
import type { AnnotatedSentence, Conventions, InputFile } from "treefold";
import type { TransferFile, TreebankFile, Upload } from "../files/upload.ts";

export const VERSION = 4;

/** The user's files and settings. Any key may be absent. */
export interface Kept {
  /** Those that are off their defaults, named and written as in a link. */
  settings: Record<string, string>;
  "data.files": TreebankFile[];
  /** Left from when files had no treebank of their own: whether their names divided them. */
  "data.separate": boolean | undefined;
  "data.chosen": string | undefined;
  /** By the name of the treebank that they tag. */
  "sweep.proj": Map<string, InputFile>;
  "finding.sample": InputFile | undefined;
  "compare.gold": InputFile | undefined;
  "compare.outputs": Upload[];
  "combine.gold": InputFile | undefined;
  "combine.test": InputFile | undefined;
  "combine.fit": Upload[];
  "combine.apply": Upload[];
  /** The user's own pairing: ids of `combine.apply` by ids of `combine.fit`. */
  "combine.pairs": Map<string, string>;
  "projection.target": Upload | undefined;
  "projection.sources": Upload[];
  /** By the id of the source that they tag. */
  "projection.treebanks": Map<string, InputFile>;
  "projection.test": Upload | undefined;
  "transfer.files": TransferFile[];
  /** When each of the audit's suspects was dismissed, by its `suspectKey`. */
  "audit.dismissed": ReadonlyMap<string, number>;
  /** The key of the suspect that was last looked at. */
  "audit.place": string | undefined;
  "try.text": string | undefined;
  /** By the keys of edit-keys.ts. */
  "try.edits": ReadonlyMap<string, readonly EditedWord[]>;
  /** By a digest of the sentence's forms. */
  "beat.attempts": ReadonlyMap<string, Attempt>;
}

/** A student's tree for a test sentence. */
export interface Attempt {
  heads: readonly (number | undefined)[];
  labels: readonly string[];
  isHandedIn: boolean;
}

export interface EditedWord {
  form: string;
  spaceAfter: boolean;
  /** UPOS, XPOS and FEATS, which take the place of the tagger's. */
  tag?: readonly string[];
  /** The multiword token that begins with this word, and the number of its words. */
  token?: { form: string; length: number };
}

/** A treebank that is being annotated. Times are in milliseconds since 1970. */
export interface StoredProject {
  id: string;
  /** The name that it downloads under. */
  name: string;
  conventions: Conventions;
  /** Digests of the files that it was opened from or has given to the Data step. */
  files: string[];
  opened: number;
  /** When it was last downloaded, or saved to the user's file. */
  downloaded?: number;
  /** The place of the sentence that was last on show. */
  place?: number;
  order?: "text" | "doubt";
  /** Whether the page's current model makes the guesses. */
  usesPageModel?: boolean;
  suspects?: StoredSuspect[];
}

export interface StoredSentence extends AnnotatedSentence {
  /** Orders the sentences. A split takes a fraction, so that no other sentence moves. */
  place: number;
  changed?: number;
  /** When it was approved on this page. */
  approved?: number;
  /** The number of edits that changed a value or a boundary. */
  corrections?: number;
}

/** One step of a project's history, which put some sentences in the place of others. */
export interface StoredChange {
  action: "edit" | "undo" | "redo";
  before: StoredSentence[];
  after: StoredSentence[];
  time: number;
}

/** An arc that the audit doubted, in the sentence at `place`, which then had so many `words`. */
export interface StoredSuspect {
  key: string;
  place: number;
  words: number;
  word: number;
  gold_head: number;
  gold_label: string;
  head: number;
  label: string;
  description: string;
}

export interface Schema extends DBSchema {
  kept: { key: keyof Kept; value: unknown };
  /** Pieces of result files, in the order written. */
  results: {
    key: number;
    value: { fingerprint: string; lines: string };
    indexes: { fingerprint: string };
  };
  /** What runs have made: see `ResultCache`. */
  shelves: {
    key: [name: string, plan: string];
    value: { name: string; plan: string; time: number; value: unknown };
    indexes: { age: [name: string, time: number] };
  };
  projects: { key: string; value: StoredProject };
  sentences: { key: [project: string, place: number]; value: StoredSentence };
  /** Revisions count from 0, without a gap. One that is too old to be undone is `null`. */
  changes: { key: [project: string, revision: number]; value: StoredChange | null };
}

export const ANNOTATION_STORES = ["projects", "sentences", "changes"] as const;

// One host may serve the page from several folders, as for two courses. Each keeps its own data.
const FOLDER = new URL(".", location.href).pathname;

export const DATABASE = `treefold ${FOLDER}`;
/** Holds downloaded treebanks. */
export const DATA_CACHE = `treefold-data ${FOLDER}`;

/** Release 0.1.0 had one of each for all the folders of a host. */
export const SHARED_DATABASE = "treefold";
export const SHARED_DATA_CACHE = "treefold-data-v1";
