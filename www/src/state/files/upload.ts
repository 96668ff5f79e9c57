// Users' browsers hold these types, so fields may only be added.
import type { InputFile } from "treefold";
import { digest } from "../../lib/digest.ts";

/** A file in a list. No other file there has its name, so messages can tell them apart. */
export interface Upload extends InputFile {
  /** What its settings are kept under. Read it with `idOf`. */
  id?: string;
  /** The name that it came with, if it has been numbered or renamed since. */
  givenName?: string;
  /** Orders the files that came with one name, so that renaming them changes no pairing by order. */
  arrival?: number;
  /** When it was last saved, in milliseconds since 1970. */
  modified?: number;
  /** It came after another file of its name, and the user has not said if it replaces that one. */
  undecided?: boolean;
  /** The id of the published treebank that it was fetched as part of. */
  source?: string;
}

export interface TreebankFile extends Upload {
  /** Like `role`, it is missing for as long as the file's name decides. */
  treebank?: string;
}

export interface TransferFile extends Upload {
  /** Both are missing for as long as the file's name decides. */
  language?: string;
  use?: "parallel" | "train" | "test" | "proj" | "unused";
}

/** Files that were stored before there were ids have their settings under their names. */
export const idOf = ({ id, name }: Upload) => id ?? name;

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const givenName = (file: Upload) => file.givenName ?? file.name;

export const sameContent = (one: InputFile, other: InputFile) =>
  digest(one.bytes) === digest(other.bytes);

/** What a study takes of a file. Results are stored under it, so it holds nothing else. */
export const inputOf = ({ name, bytes, skip_faulty }: Upload): InputFile => ({
  name,
  bytes,
  ...(skip_faulty !== undefined && { skip_faulty }),
});

/** The other files that came with this one's name. */
export const namesakesOf = <File extends Upload>(file: File, files: readonly File[]) =>
  files.filter((other) => idOf(other) !== idOf(file) && givenName(other) === givenName(file));

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

const byName = (a: Upload, b: Upload) =>
  compare(givenName(a), givenName(b)) ||
  (a.arrival ?? 0) - (b.arrival ?? 0) ||
  compare(a.name, b.name);

/** The parts of a training file are joined in this order. It never depends on what came first. */
export const inOrder = <File extends Upload>(files: readonly File[]) => files.toSorted(byName);

/** The files that this one may be a corrected version of, until the user has said. */
export const mayReplace = <File extends Upload>(file: File, files: readonly File[]) =>
  namesakesOf(file, files).filter(
    (other) => file.undecided && (!other.undecided || byName(other, file) < 0),
  );

export const allKept = <File extends Upload>(files: readonly File[]) =>
  files.map((file) => (file.undecided ? { ...file, undecided: false } : file));

export function withChange<File extends Upload>(
  files: readonly File[],
  file: Upload,
  change: Partial<File>,
): File[] {
  return files.map((other) => (idOf(other) === idOf(file) ? { ...other, ...change } : other));
}

export const without = <File extends Upload>(files: readonly File[], file: Upload) =>
  files.filter((other) => idOf(other) !== idOf(file));

/** The change that gives a file another name, and leaves its identity alone. */
export const renamed = (file: Upload, name: string) => ({
  id: idOf(file),
  givenName: givenName(file),
  name,
});

/** The first of `name`, `name (2)` and so on that is not taken. The number precedes an extension. */
export function freeName(name: string, taken: readonly { name: string }[]): string {
  let free = name;
  for (let number = 2; taken.some((other) => other.name === free); number++) {
    free = name.replace(/(\.[^.]*(\.gz)?)?$/i, ` (${number})$&`);
  }
  return free;
}

/** Adds files and replaces none: one whose name is taken gets a number, unless it is there already. */
export function withAdded<File extends Upload>(
  earlier: readonly File[],
  added: readonly File[],
): File[] {
  const files = [...earlier];
  for (const file of added) {
    const namesakes = files.filter((other) => givenName(other) === file.name);
    if (!file.source && namesakes.some((other) => sameContent(other, file))) continue;
    const name = freeName(file.name, files);
    const undecided = !file.source && namesakes.some((other) => earlier.includes(other));
    const arrival = Math.max(-1, ...namesakes.map((other) => other.arrival ?? 0)) + 1;
    files.push({ ...file, arrival, ...(name !== file.name && renamed(file, name)), undecided });
  }
  return files;
}

/** Gives `old` the content of its corrected version, which leaves the list. Its settings stay. */
export function withReplaced<File extends Upload>(
  files: readonly File[],
  old: Upload,
  corrected: Upload,
): File[] {
  const { bytes, modified, skip_faulty, source } = corrected;
  return without(files, corrected).map((file) =>
    idOf(file) === idOf(old) ? { ...file, bytes, modified, skip_faulty, source } : file,
  );
}

/** For messages: a file that has the name of one in another slot is called `slot/name`. */
export function namedApart(file: InputFile, slot: string, others: readonly InputFile[]): InputFile {
  const clashes = others.some((other) => other !== file && other.name === file.name);
  return clashes ? { ...file, name: `${slot}/${file.name}` } : file;
}
