import { DataInUse } from "../data/treebank-fields.tsx";
import { treebanks } from "../data/treebanks.ts";
import { FileSlot } from "../files/file-slot.tsx";
import { withEntry } from "../files/names.ts";
import { ParserSelect } from "../parsers/parser-select.tsx";
import type { SweepOptions } from "../storage/schema.ts";
import { Choice } from "../ui/choice.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { NumberField, OptionalNumber, TextField } from "../ui/typed-fields.tsx";
import { HANDFUL, projFiles, sweepOptions } from "./state.ts";

const PRESETS = [
  [
    "quick",
    "Quick",
    "A coarse grid with mixed noise, 3 runs each. A rough curve comes in seconds.",
  ],
  ["paper", "Paper", "n from 2 to 20 and p from 5% to 95%, 5 runs each: 191 parsers a treebank."],
] as const;

function change(changes: Partial<SweepOptions>): void {
  sweepOptions.value = { ...sweepOptions.value, ...changes };
}

/** The paper has no simulated tagger. */
function choosePreset(preset: SweepOptions["preset"]): void {
  change({
    preset,
    grid: "",
    runs: undefined,
    simulated: preset === "quick" ? HANDFUL : undefined,
  });
}

export function SweepFields() {
  const { preset, parser, simulated } = sweepOptions.value;
  const names = treebanks.value.map(({ name }) => name);
  return (
    <>
      <DataInUse names={names} />
      <Choice label="Preset" value={preset} options={PRESETS} onChange={choosePreset} />
      <div class="controls">
        <ParserSelect value={parser} onChange={(name) => change({ parser: name })} />
        <Checkbox
          label="Also test on a simulated poor tagger"
          checked={simulated !== undefined}
          onChange={(checked) => change({ simulated: checked ? HANDFUL : undefined })}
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
  const { runs, grid, labelled, simulated } = sweepOptions.value;
  return (
    <details>
      <summary>Settings</summary>
      <div class="controls">
        <OptionalNumber
          label="Runs"
          value={runs}
          min={1}
          max={100}
          placeholder="preset"
          onChange={(value) => change({ runs: value })}
        />
        {simulated !== undefined && (
          <NumberField
            label="Simulated tagger’s sentences"
            value={simulated}
            min={1}
            max={9999}
            onChange={(value) => change({ simulated: value })}
          />
        )}
        <Checkbox
          label="Learn labels too"
          checked={labelled}
          onChange={(checked) => change({ labelled: checked })}
        />
        <TextField
          label="Own grid"
          value={grid}
          placeholder="such as gold, folds:10, linear:2, mixed, proj, simulated"
          onChange={(value) => change({ grid: value })}
        />
      </div>
    </details>
  );
}
