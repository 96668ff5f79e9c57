import type { ParserName } from "treefold";
import { entriesOf } from "../collections.ts";
import { oneOf } from "../setting-kinds.ts";
import { Select } from "./fields.tsx";

/** A parser that is missing here does not compile. */
const PARSERS: Record<ParserName, string> = {
  "first-order": "first-order (after MSTParser)",
  "second-order": "second-order (after MATE)",
  "third-order": "third-order (after TurboParser)",
  greedy: "greedy (after MaltParser)",
  beam: "beam (after Yara)",
  neural: "neural (after Parsito)",
  joint: "joint (after Dozat and Manning; slow)",
  ensemble: "ensemble of several",
};

export const PARSER = oneOf(Object.keys(PARSERS) as ParserName[]);

interface Props {
  label?: string;
  value: ParserName;
  onChange: (name: ParserName) => void;
}

export function ParserSelect({ label = "Parser", value, onChange }: Props) {
  const options = entriesOf(PARSERS);
  return <Select label={label} value={value} options={options} onChange={onChange} />;
}
