import { NameField } from "../files/name-field.tsx";
import { idOf, type TransferFile, withChange } from "../files/upload.ts";
import { Select } from "../ui/fields.tsx";
import { placedFiles, transferFiles } from "./state.ts";

const USES = [
  ["parallel", "Parallel text"],
  ["train", "Training"],
  ["test", "Test"],
  ["proj", "PROJ tags"],
  ["unused", "Not used"],
] as const;

export function FileFields({ file }: { file: TransferFile }) {
  const placed = placedFiles.value.find((other) => idOf(other) === idOf(file));
  if (!placed) return null;
  const change = (changes: Partial<TransferFile>) =>
    (transferFiles.value = withChange(transferFiles.value, file, changes));
  return (
    <>
      <NameField
        label="Language"
        of={file.name}
        value={placed.language}
        known={[...new Set(placedFiles.value.map(({ language }) => language))]}
        onChange={(language) => change({ language })}
      />
      <Select
        quiet
        label={`Role of ${file.name}`}
        value={placed.use}
        options={USES}
        onChange={(use) => change({ use })}
      />
    </>
  );
}
