import { Select } from "../../lib/controls/fields.tsx";
import { comparison, type System } from "../../state/comparison.ts";
import { shownSystem } from "./state.ts";

/** The system whose trees and errors are shown: the last one, until the reader picks another. */
export const chosenSystem = (systems: readonly System[] | undefined) =>
  systems?.find(({ name }) => name === shownSystem.value) ?? systems?.at(-1);

export function SystemSelect({ systems }: { systems: readonly System[] }) {
  return (
    <Select
      label={comparison.complete ? "Parser" : "Parser, of those trained so far"}
      value={chosenSystem(systems)?.name ?? ""}
      options={systems.map(({ name }) => [name, name])}
      onChange={(name) => (shownSystem.value = name)}
    />
  );
}
