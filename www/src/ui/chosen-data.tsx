import { DataInUse, TreebankPicker } from "../data/treebank-fields.tsx";
import { chosen } from "../data/treebanks.ts";

/** For a view that works on one treebank: says which, and offers the others. */
export function ChosenData() {
  return (
    <div class="controls">
      <DataInUse names={chosen.value ? [chosen.value.name] : []} />
      <TreebankPicker />
    </div>
  );
}
