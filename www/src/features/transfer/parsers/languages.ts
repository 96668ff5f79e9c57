import type { StudySpec } from "treefold";
import { groupBy } from "../../../lib/collections.ts";
import { list } from "../../../lib/format.ts";
import { shortName, stemOf } from "../../../state/files/names.ts";
import { inputOf, type TransferFile } from "../../../state/files/upload.ts";

export type Language = Extract<StudySpec, { kind: "transfer" }>["languages"][number];
export type PlacedFile = TransferFile & Required<Pick<TransferFile, "language" | "use">>;

const PARTS = ["train", "test", "proj"] as const;
const PART_NAMES = { train: "training", test: "test", proj: "PROJ" };

/** The last part that a name mentions counts, as in `hu-ud-train.proj.conllu`. */
function partIn({ name }: TransferFile): TransferFile["use"] {
  const words = name.toLowerCase().split(/[^a-z]+/);
  const parts = words.flatMap((word) => PARTS.filter((part) => part === word));
  return parts.at(-1) ?? (words.includes("dev") ? "unused" : undefined);
}

/** `sv` for `sv_pud` and for `sv_talbanken`. */
const codeOf = (stem: string) => stem.split(/[-_. ]/)[0];

/** Files are parallel treebanks, unless one has PROJ tags or a language has training and test files. */
function withUses(files: readonly TransferFile[]) {
  const has = (group: readonly TransferFile[], part: string) =>
    group.some((file) => (file.use ?? partIn(file)) === part);
  const groups = groupBy(files, (file) => file.language ?? stemOf(file.name));
  const divided =
    has(files, "proj") ||
    files.some(({ use }) => use === "train" || use === "test") ||
    groups.some(({ files }) => has(files, "train") && has(files, "test"));
  return files.map((file) => {
    const trained = groups.some(({ files }) => files.includes(file) && has(files, "train"));
    const suggested = divided ? (partIn(file) ?? (trained ? "unused" : "train")) : "parallel";
    return { ...file, use: file.use ?? suggested };
  });
}

/** Gives each file the language and role that the user chose, or else those that the names suggest. */
export function place(unplaced: readonly TransferFile[]): PlacedFile[] {
  const files = withUses(unplaced);
  type File = (typeof files)[number];
  const ownName = (file: File) => file.language ?? stemOf(file.name);
  const has = (name: string, use: File["use"]) =>
    files.some((file) => ownName(file) === name && file.use === use);

  function suggestion(file: File): string {
    const stem = stemOf(file.name);
    if (file.use === "parallel") return shortName(file.name, files);
    // A file of another treebank, as `sv_pud.proj.conllu` is to `sv_talbanken`, completes its language.
    const [only, ...others] = files
      .filter(({ use }) => use === "train")
      .map(ownName)
      .filter((name) => codeOf(name) === codeOf(stem) && !has(name, file.use));
    return only && others.length === 0 && !has(stem, "train") ? only : stem;
  }
  return files.map((file) => ({ ...file, language: file.language ?? suggestion(file) }));
}

export interface Arrangement {
  /** Present if each language has its three files. */
  languages?: Language[];
  /** Present if the files are parallel treebanks, from which the languages have yet to be made. */
  parallel?: PlacedFile[];
  /** What is missing, if anything. */
  needs?: string;
}

const namesOf = (files: readonly PlacedFile[]) => list(files.map(({ name }) => name));

export function arrange(placed: readonly PlacedFile[]): Arrangement {
  const files = placed.filter(({ use }) => use !== "unused");
  const groups = groupBy(files, ({ language }) => language);
  const [parallel] = files.filter(({ use }) => use === "parallel");
  const [part] = files.filter(({ use }) => use !== "parallel");
  if (files.length < 2) return { needs: "Add the files of at least two languages first." };
  if (parallel && part) {
    return {
      needs: `${parallel.name} is set as parallel text and ${part.name} is not. Give that role to all files, or to none.`,
    };
  }
  if (groups.length < 2) {
    return {
      needs: `All the files are set to one language, ${groups[0]?.name}. Change a file’s language, or add a second.`,
    };
  }
  if (parallel) {
    const double = groups.find(({ files }) => files.length > 1);
    if (!double) return { parallel: files };
    return {
      needs: `${namesOf(double.files)} are set to one language, ${double.name}. Parallel text takes one file for each.`,
    };
  }

  const languages: Language[] = [];
  const lacks: string[] = [];
  for (const { name, files } of groups) {
    const found = PARTS.map((part) => files.filter(({ use }) => use === part));
    const double = found.find(({ length }) => length > 1);
    if (double) {
      return { needs: `${namesOf(double)} have one role in ${name}. Change a role or a language.` };
    }
    const missing = PARTS.filter((_, at) => found[at]?.length === 0).map((it) => PART_NAMES[it]);
    const [train, test, proj] = found.flat().map(inputOf);
    if (train && test && proj) languages.push({ name, train, test, proj });
    else lacks.push(`${name} has no ${missing.join(" or ")} file`);
  }
  if (lacks.length === 0) return { languages };
  const which = lacks.length > 3 ? [...lacks.slice(0, 2), "others lack files too"] : lacks;
  return {
    needs: `Each language needs a training, a test and a PROJ file: ${list(which)}. Add files, or change their language or role.`,
  };
}
