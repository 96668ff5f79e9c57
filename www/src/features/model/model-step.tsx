import type { RenderableProps } from "preact";
import { entriesOf } from "../../lib/collections.ts";
import { bound, Checkbox, Select } from "../../lib/controls/fields.tsx";
import { FileButton } from "../../lib/controls/file-input.tsx";
import { ParserSelect } from "../../lib/controls/parser-select.tsx";
import { download } from "../../lib/downloads.tsx";
import { count, fileSize } from "../../lib/format.ts";
import { RunBar } from "../../lib/runs/run-bar.tsx";
import { Notes, Step } from "../../lib/step.tsx";
import { useAttempt } from "../../lib/use-answer.tsx";
import { currentModel, restoringModel } from "../../state/model/current.ts";
import { dueEnsemble, ensembleIsUnused, requestEnsemble } from "../../state/model/from-ensemble.ts";
import { loadModel, type OpenedModel } from "../../state/model/opened.ts";
import {
  EFFORTS,
  learnsWeights,
  modelEffort,
  modelParser,
  TRAIN_MODEL,
  training,
} from "../../state/model/training.ts";
import { trainingNeeds } from "../../state/treebanks/readiness.ts";
import { ChosenData } from "../data/index.ts";

interface Props {
  model: OpenedModel | undefined;
}

export const ModelRunBar = () => (
  <RunBar runs={[training]} action={TRAIN_MODEL} needs={trainingNeeds.value} />
);

/** The model with its button, for a view that has none yet. */
export function ModelStep({ model }: Props) {
  return (
    <>
      <ModelFile model={model}>
        <ChosenData />
      </ModelFile>
      <ModelRunBar />
    </>
  );
}

/** Says which model is in use, and offers the ways to another. */
export function ModelFile({ model, children }: RenderableProps<Props>) {
  const [attempt, problem] = useAttempt();
  return (
    <Step
      id="model"
      title="The model"
      explanation={
        <>
          A <dfn>model</dfn> is a trained tokenizer, tagger and lemmatizer with one parser or more.
          This browser keeps the latest one, and its file also works with the command line and the
          package.
        </>
      }
    >
      <div class="controls">
        <p class="model-facts">{model ? facts(model) : absence()}</p>
        {model && (
          <button
            type="button"
            onClick={() => download(model.name, new Blob([model.bytes as BlobPart]))}
          >
            <span aria-hidden="true">↓</span> Download the model
          </button>
        )}
        <FileButton
          text="Load a model"
          onChoose={([file]) => file && attempt(() => loadModel(file))}
        />
        <UseEnsemble />
      </div>
      {problem}
      {model?.notes && <Notes notes={model.notes} />}
      {children}
      <details>
        <summary>Training settings</summary>
        <div class="controls">
          <ParserSelect label="Parser to train" {...bound(modelParser)} />
          {modelParser.value === "ensemble" && (
            <>
              <Select label="Effort" options={entriesOf(EFFORTS)} {...bound(modelEffort)} />
              <Checkbox
                label="Learn weights and confidences, by training each parser once more"
                checked={learnsWeights.value}
                onChange={(checked) => (learnsWeights.value = checked)}
              />
            </>
          )}
        </div>
      </details>
    </Step>
  );
}

/** Offers the trained ensemble, which never replaces another model unasked. */
export function UseEnsemble() {
  return ensembleIsUnused.value ? (
    <button type="button" onClick={requestEnsemble}>
      Use the ensemble of “Weighted votes”
    </button>
  ) : null;
}

function absence(): string {
  const coming = dueEnsemble.value ?? currentModel.value ?? restoringModel.value;
  return coming ? "The model is not open yet." : "There is no model yet.";
}

function facts({ members, has_confidences, bytes, origin }: OpenedModel): string {
  const parsers = count(members.length, "parser") + (has_confidences ? " with confidences" : "");
  return `${parsers}, ${fileSize(bytes.length)}, ${origin}.`;
}
