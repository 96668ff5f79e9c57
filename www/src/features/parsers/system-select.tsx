import { Select } from "../../lib/controls/fields.tsx";
import { TEXT } from "../../lib/setting-kinds.ts";
import { comparison, type System } from "../../state/comparison.ts";
import { linked } from "../../state/settings/linked.ts";

const chosenName = linked("shown-parser", TEXT, undefined);

/** The system whose trees and errors are shown: the last one, until the reader picks another. */
export const chosenSystem = (systems: readonly System[] | undefined) =>
  systems?.find(({ name }) => name === chosenName.value) ?? systems?.at(-1);

export function SystemSelect({ systems }: { systems: readonly System[] }) {
  return (
    <Select
      label={comparison.complete ? "Parser" : "Parser, of those trained so far"}
      value={chosenSystem(systems)?.name ?? ""}
      options={systems.map(({ name }) => [name, name])}
      onChange={(name) => (chosenName.value = name)}
    />
  );
}
