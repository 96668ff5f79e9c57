import { Select } from "../ui/fields.tsx";
import { layer, tagger } from "./state.ts";

const TAGGERS = [
  ["all", "several, for different members"],
  ["perceptron", "perceptron"],
  ["tnt", "TnT"],
] as const;

const LAYERS = [
  ["upos", "UPOS"],
  ["upos-case", "UPOS with case"],
  ["xpos", "XPOS"],
  ["morphology", "UPOS, XPOS and all features"],
] as const;

/** The tags that the compared parsers read. */
export function TaggerFields() {
  return (
    <details>
      <summary>Advanced settings</summary>
      <div class="controls">
        <Select
          label="Tagger"
          value={tagger.value}
          options={TAGGERS}
          onChange={(chosen) => (tagger.value = chosen)}
        />
        <Select
          label="Tags to predict"
          value={layer.value}
          options={LAYERS}
          onChange={(chosen) => (layer.value = chosen)}
        />
      </div>
    </details>
  );
}
