import type { InputFile, StudySpec } from "treefold";
import { groupByStem } from "../files/names.ts";
import { list } from "../ui/format.ts";

export type Language = Extract<StudySpec, { kind: "transfer" }>["languages"][number];

const PARTS = ["train", "test", "proj"] as const;

/** The last part that a name mentions counts, as in `hu-ud-train.proj.conllu`. */
const partOf = ({ name }: InputFile) =>
  name
    .toLowerCase()
    .split(/[-_.]/)
    .findLast((word) => PARTS.some((part) => part === word));

export interface Arrangement {
  /** Absent if the files are parallel treebanks, from which the languages have yet to be made. */
  languages?: Language[];
  /** What is missing, if anything. */
  needs?: string;
}

/** Files are parallel treebanks, one a language, unless any has PROJ tags or a second file. */
export function arrange(files: readonly InputFile[]): Arrangement {
  const groups = groupByStem(files);
  if (groups.length < 2) return { needs: "Add the files of at least two languages first." };
  if (groups.length === files.length && !files.some((file) => partOf(file) === "proj")) return {};

  const languages: Language[] = [];
  for (const { name, files } of groups) {
    const found = PARTS.map((part) => files.filter((file) => partOf(file) === part));
    const faulty = PARTS.filter((_, index) => found[index]?.length !== 1);
    const [train, test, proj] = found.flat();
    if (faulty.length > 0 || !train || !test || !proj) {
      return { needs: `${name} needs ${list(faulty.map((part) => `one ${part} file`))}.` };
    }
    languages.push({ name, train, test, proj });
  }
  return { languages };
}
