import type { FileReport, Role } from "treefold";
import { groupBy } from "../../lib/collections.ts";
import { stemOf } from "../files/names.ts";
import type { TreebankFile } from "../files/upload.ts";

export const ROLES: readonly (readonly [Role, string])[] = [
  ["train", "Training"],
  ["dev", "Development"],
  ["test", "Test"],
];

/**
 * Gives each file the role that the user chose, or else the one that its name suggests. If that
 * leaves nothing to train on, as with a lone `*-test.conllu`, one file's name is overruled.
 */
export function assignRoles<File extends { role?: Role; report: Pick<FileReport, "role"> }>(
  files: readonly File[],
) {
  const roleOf = (file: File) => file.role ?? file.report.role ?? "train";
  const undecided = files.filter((file) => !file.role);
  const standIn = files.some((file) => roleOf(file) === "train")
    ? undefined
    : (undecided.find((file) => roleOf(file) === "dev") ?? undecided[0]);
  return files.map((file) => ({ ...file, role: file === standIn ? "train" : roleOf(file) }));
}

type Reported = TreebankFile & { report: Pick<FileReport, "role"> };

export interface Treebank<File> {
  name: string;
  files: (File & { role: Role })[];
}

const namedForTraining = ({ report }: Reported) => report.role === "train";

/** The file that a treebank is named after. */
const namesakeOf = (files: readonly Reported[]) =>
  (assignRoles(files).find(({ role }) => role === "train") ?? files[0])?.name ?? "";

/**
 * Divides files into treebanks. A file that the user has not placed follows a placed one whose name
 * it shares. The user's other files are one treebank, unless training files of different names
 * suggest several. They never join a published treebank unasked.
 */
export function treebanksOf<File extends Reported>(files: readonly File[]): Treebank<File>[] {
  const placeOf = (file: File) =>
    file.treebank ??
    files.find(({ name, treebank }) => treebank && stemOf(name) === stemOf(file.name))?.treebank;
  const ownName = (file: File) => placeOf(file) ?? stemOf(file.name);

  const published = new Set(files.filter(({ source }) => source).map(ownName));
  const own = files.filter((file) => !published.has(ownName(file)));
  const [first = stemOf(namesakeOf(own)), ...others] = new Set(
    own.filter((file) => placeOf(file) ?? namedForTraining(file)).map(ownName),
  );
  const nameOf = (file: File) =>
    others.length === 0 && own.includes(file) ? first : ownName(file);
  return groupBy(files, nameOf).map(({ name, files }) => ({ name, files: assignRoles(files) }));
}

/**
 * Places the files that release 0.1.0 stored, which have no id, as it divided them: PROJ tags and
 * results are stored under its names for the treebanks. `separate` is its one setting for that.
 */
export function placedAsStored<File extends Reported>(files: readonly File[], separate?: boolean) {
  const stem = (name: string) => {
    const role = /(?:-ud)?[-_.](?:train|dev|test|proj)(?![a-z]).*$/i;
    return name.replace(role.test(name) ? role : /\.[^.]*(\.gz)?$/i, "") || name;
  };
  const stored = files.filter(({ id }) => !id);
  const trainable = new Set(stored.filter(namedForTraining).map(({ name }) => stem(name)));
  const joint = (separate ?? trainable.size > 1) ? undefined : namesakeOf(stored);
  return files.map((file) =>
    file.id ? file : { ...file, id: file.name, treebank: stem(joint ?? file.name) },
  );
}
