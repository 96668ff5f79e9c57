import { LinkedOffer } from "../catalogue/linked-offer.tsx";
import { Select } from "../ui/fields.tsx";
import { list } from "../ui/format.ts";
import { joinTreebanks } from "./changes.ts";
import { usingSample } from "./state.ts";
import { chosen, chosenName, treebanks } from "./treebanks.ts";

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
