import { batch } from "@preact/signals";
import { withEntry } from "../../lib/collections.ts";
import { bound, Checkbox, Choice } from "../../lib/controls/fields.tsx";
import { ParserSelect } from "../../lib/controls/parser-select.tsx";
import { NumberField, OptionalNumber, TextField } from "../../lib/controls/typed-fields.tsx";
import { projFiles, treebanks } from "../../state/treebanks/treebanks.ts";
import { DataInUse, FileSlot } from "../data/index.ts";
import {
  grid,
  HANDFUL,
  labelled,
  MOST_SIMULATED,
  preset,
  RUNS,
  runs,
  simulated,
  sweepParser,
} from "./state.ts";

const PRESETS = [
  ["quick", "Quick", "A few values of n and p, 3 runs each. A rough curve comes in seconds."],
  ["paper", "Paper", "n from 2 to 20 and p from 5% to 95%, 5 runs each: 191 parsers a treebank."],
] as const;

/** The paper has no simulated tagger. */
function choosePreset(chosen: typeof preset.value): void {
  batch(() => {
    preset.value = chosen;
    grid.value = "";
    runs.value = undefined;
    simulated.value = chosen === "quick" ? HANDFUL : 0;
  });
}

export function SweepFields() {
  const names = treebanks.value.map(({ name }) => name);
  return (
    <>
      <DataInUse names={names} />
      <Choice label="Preset" value={preset.value} options={PRESETS} onChange={choosePreset} />
      {grid.value && (
        <p class="note">
          Your own grid, under Settings, takes the place of the preset’s:{" "}
          {grid.value.split(/[\s,]+/).join(", ")}.
        </p>
      )}
      <div class="controls">
        <ParserSelect {...bound(sweepParser)} />
        <Checkbox
          label="Also test on a simulated poor tagger"
          checked={simulated.value > 0}
          onChange={(checked) => (simulated.value = checked ? HANDFUL : 0)}
        />
      </div>
      <ProjFields names={names} />
      <AdvancedFields />
    </>
  );
}

function ProjFields({ names }: { names: string[] }) {
  const given = names.filter((name) => projFiles.value.has(name)).length;
  return (
    <details>
      <summary>PROJ tags: {given === 0 ? "none" : `for ${given} of ${names.length}`}</summary>
      <p class="note">
        PROJ tags are what a language without a treebank has to make do with.{" "}
        <a href="#projection">Project them from translations</a>, or bring your own. A tagger learns
        from the file, unless it holds every test sentence: then its tags are used as they stand.
      </p>
      {names.map((name) => (
        <FileSlot
          key={name}
          label={`PROJ tags for ${name}`}
          hint="CoNLL-U with UPOS"
          file={projFiles.value.get(name)}
          onChange={(file) => (projFiles.value = withEntry(projFiles.value, name, file))}
        />
      ))}
    </details>
  );
}

function AdvancedFields() {
  return (
    <details>
      <summary>Settings</summary>
      <div class="controls">
        <OptionalNumber label="Runs" {...bound(runs)} {...RUNS} placeholder="preset" />
        {simulated.value > 0 && (
          <NumberField
            label="Simulated tagger’s sentences"
            {...bound(simulated)}
            min={1}
            max={MOST_SIMULATED}
          />
        )}
        <Checkbox
          label="Learn labels too"
          checked={labelled.value}
          onChange={(checked) => (labelled.value = checked)}
        />
        <TextField
          label="Own grid"
          {...bound(grid)}
          placeholder="such as gold, folds:10, linear:2, mixed, proj, simulated"
        />
      </div>
    </details>
  );
}
