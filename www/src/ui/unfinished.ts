import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Whether the results in a step come from a run that is still going, or that stopped early. */
export const Unfinished = createContext(false);

/** What makes a title and a file's name say so. Both are empty once the run is complete. */
export function useUnfinishedSuffixes() {
  return useContext(Unfinished)
    ? { ofTitle: " (so far: the run is unfinished)", ofFile: "-unfinished" }
    : { ofTitle: "", ofFile: "" };
}
