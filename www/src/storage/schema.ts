// What users' browsers hold, which every later release must open. Keys and optional fields may be
// added. Any other change needs a new version, and a step in `upgrade` that converts the old.
import type { DBSchema, IDBPDatabase } from "idb";
import type { InputFile, ParserName, TrainTags } from "treefold";

export const DATABASE = "treefold";
export const VERSION = 1;

/** The user's files and settings. Any key may be absent. */
export interface Kept {
  seed: number;
  "data.files": InputFile[];
  "data.separate": boolean | undefined;
  "data.chosen": string | undefined;
  "parsers.parser": ParserName;
  "parsers.tags": TrainTags;
  "sweep.options": SweepOptions;
  /** By the name of the treebank that they tag. */
  "sweep.proj": Map<string, InputFile>;
  /** Names the results that belong to the files and settings above. */
  "sweep.fingerprint": string | undefined;
  "finding.accuracy": number;
  "finding.sample": InputFile | undefined;
  "finding.measuresProj": boolean;
  "projection.target": InputFile | undefined;
  "projection.sources": InputFile[];
  /** By the name of the source that they tag. */
  "projection.treebanks": Map<string, InputFile>;
  "projection.test": InputFile | undefined;
  "projection.best": number | undefined;
  "transfer.files": InputFile[];
  "transfer.parser": ParserName;
  "transfer.multiSentences": number | undefined;
}

export interface SweepOptions {
  preset: "quick" | "paper";
  parser: ParserName;
  labelled: boolean;
  /** Training tags as typed, in place of the preset's. */
  grid: string;
  runs?: number;
  simulated?: number;
}

export interface Schema extends DBSchema {
  kept: { key: keyof Kept; value: unknown };
  /** Pieces of result files, in the order written. */
  results: {
    key: number;
    value: { fingerprint: string; lines: string };
    indexes: { fingerprint: string };
  };
}

export function upgrade(database: IDBPDatabase<Schema>, oldVersion: number): void {
  if (oldVersion < 1) {
    database.createObjectStore("kept");
    database
      .createObjectStore("results", { autoIncrement: true })
      .createIndex("fingerprint", "fingerprint");
  }
}
