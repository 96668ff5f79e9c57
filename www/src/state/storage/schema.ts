// What users' browsers hold, which every later release must open. Keys and optional fields may be
// added. Any other change needs a new version, and a step in upgrade.ts that converts the old.
// Large byte arrays lie there as blobs: see blobs.ts.
import type { DBSchema } from "idb";
import type { InputFile } from "treefold";
import type { TransferFile, TreebankFile, Upload } from "../files/upload.ts";

export const VERSION = 3;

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
}

// One host may serve the page from several folders, as for two courses. Each keeps its own data.
const FOLDER = new URL(".", location.href).pathname;

export const DATABASE = `treefold ${FOLDER}`;
/** Holds downloaded treebanks. */
export const DATA_CACHE = `treefold-data ${FOLDER}`;

/** Release 0.1.0 had one of each for all the folders of a host. */
export const SHARED_DATABASE = "treefold";
export const SHARED_DATA_CACHE = "treefold-data-v1";
