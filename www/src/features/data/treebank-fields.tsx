import { Select } from "../../lib/controls/fields.tsx";
import { list } from "../../lib/format.ts";
import { joinTreebanks } from "../../state/treebanks/changes.ts";
import { usingSample } from "../../state/treebanks/files.ts";
import { chosen, chosenName, treebanks } from "../../state/treebanks/treebanks.ts";
import { LinkedOffer } from "./catalogue/linked-offer.tsx";

export function TreebankFields() {
  if (treebanks.value.length < 2) return null;
  return (
    <div class="controls">
      <TreebankPicker />
      <span class="note">Jackknifing runs on every treebank, and the other steps on this one.</span>
      <button type="button" class="small" onClick={joinTreebanks}>
        Join them into one
      </button>
    </div>
  );
}

export function TreebankPicker() {
  if (!chosen.value || treebanks.value.length < 2) return null;
  return (
    <Select
      label="Treebank"
      value={chosen.value.name}
      options={treebanks.value.map(({ name }) => [name, name])}
      onChange={(name) => (chosenName.value = name)}
    />
  );
}

/** Says what a later step works on, and where to change that. */
export function DataInUse({ names }: { names: string[] }) {
  const data = usingSample.value ? "the model-labelled English sample" : list(names);
  return (
    <>
      <LinkedOffer />
      <p class="note">
        Data: <bdi>{data || "none yet"}</bdi>. <a href="#data">Change or add treebanks</a>
      </p>
    </>
  );
}

/** For a view that works on one treebank: says which, and offers the others. */
export function ChosenData() {
  return (
    <div class="controls">
      <DataInUse names={chosen.value ? [chosen.value.name] : []} />
      <TreebankPicker />
    </div>
  );
}
