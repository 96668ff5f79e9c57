import { bound, Select } from "../../../lib/controls/fields.tsx";
import { RunBar } from "../../../lib/runs/run-bar.tsx";
import { Step } from "../../../lib/step.tsx";
import { Table } from "../../../lib/tables.tsx";
import { currentModel } from "../../../state/model/current.ts";
import { FileList, FileSlot } from "../../data/index.ts";
import { ResultSteps } from "../results/result-steps.tsx";
import {
  applyFiles,
  choosePartner,
  COMBINE,
  combined,
  combineNeeds,
  combineWeights,
  fitFiles,
  goldFile,
  ownChoice,
  ownWarning,
  pairs,
  setParses,
  testFile,
} from "./state.ts";

export function CombineView() {
  const warning = ownWarning(goldFile.value);
  const model = currentModel.value;
  return (
    <>
      <Step
        id="outside"
        title="Combine any parsers"
        explanation={
          <>
            Let each of your parsers parse two texts: a dev file whose gold trees you have, and the
            text that you want parsed. The first shows whom to trust, so no parser may have been
            trained on it. The votes on the second are then combined into one tree a sentence. To
            score and inspect their files, which needs no dev file,{" "}
            <a href="#compare">compare them</a>.
          </>
        }
      >
        <div class="slots">
          <FileSlot
            label="Gold dev file"
            hint="The right trees, to fit the weights on."
            file={goldFile.value}
            onChange={(file) => (goldFile.value = file)}
          />
          <FileList
            label="Parses of the dev file"
            hint="One from each parser: CoNLL-U, CoNLL-X or CoNLL-2009."
            files={fitFiles}
            onChange={(fits) => setParses({ fits })}
          />
          <FileSlot
            label="Gold test file"
            hint="Optional. The right trees of the text to combine, used only for scores."
            file={testFile.value}
            onChange={(file) => (testFile.value = file)}
          />
          <FileList
            label="Parses of the text to combine"
            hint="One from each parser."
            files={applyFiles}
            onChange={(applies) => setParses({ applies })}
          />
        </div>
        <Pairs />
        <Select
          label="Treefold’s parsers"
          {...bound(ownChoice)}
          options={[
            ["none", "do not vote"],
            ["ensemble", "vote too: the ensemble of “Weighted votes”"],
            ["model", `vote too: the current model${model ? `, ${model.name}` : ""}`],
          ]}
        />
        {warning && <p class="note warning">Warning: {warning}</p>}
      </Step>
      <RunBar runs={[combined]} action={COMBINE} needs={combineNeeds.value} />
      <ResultSteps
        run={combined}
        action={COMBINE}
        weights={combineWeights}
        fitData="the dev file"
      />
    </>
  );
}

export function Pairs() {
  const options = applyFiles.value.map(({ name }) => [name, name] as const);
  if (pairs.value.length === 0 || options.length === 0) return null;
  return (
    <Table
      caption="The files are paired by their names. Correct any pair that is wrong."
      columns={["Parser", "Its parse of the dev file", "Its parse of the text"]}
      rows={pairs.value.map(({ name, fit, apply }) => [
        name,
        <bdi>{fit.name}</bdi>,
        <div class="partner">
          <Select
            quiet
            label={`Partner of ${fit.name}`}
            value={apply?.name ?? ""}
            options={apply === undefined ? [["", "none"], ...options] : options}
            onChange={(chosen) => choosePartner(fit, chosen)}
          />
        </div>,
      ])}
    />
  );
}
