import { LinkedOffer } from "../catalogue/linked-offer.tsx";
import { Checkbox, Select } from "../ui/fields.tsx";
import { list } from "../ui/format.ts";
import { usingSample } from "./state.ts";
import { chosen, chosenName, groups, separate, separateChoice, treebanks } from "./treebanks.ts";

/** Appears only if the files' names suggest more than one treebank. */
export function TreebankFields() {
  if (groups.value.length < 2) return null;
  return (
    <div class="controls">
      <Checkbox
        label={`Separate treebanks: ${list(groups.value.map(({ name }) => name))}`}
        checked={separate.value}
        onChange={(checked) => (separateChoice.value = checked)}
      />
      <TreebankPicker />
      {separate.value && <span class="note">Jackknifing runs on all of them.</span>}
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
