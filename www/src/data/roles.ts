import type { FileReport, Role } from "treefold";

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
