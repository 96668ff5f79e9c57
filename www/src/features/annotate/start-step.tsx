import { useState } from "preact/hooks";
import type { InputFile } from "treefold";
import { Checkbox } from "../../lib/controls/fields.tsx";
import { Step } from "../../lib/step.tsx";
import { useAttempt } from "../../lib/use-answer.tsx";
import { projectOf, startProject } from "../../state/annotation/projects.ts";
import { inputs } from "../../state/treebanks/treebanks.ts";
import { TextFields } from "./text-fields.tsx";

/** `onDone` leads back to the open treebank, if there is one. */
export function StartStep({ onDone }: { onDone?: () => void }) {
  const [asGuesses, setAsGuesses] = useState(false);
  const [attempt, problem] = useAttempt();
  const open = (file: InputFile) =>
    asGuesses ? startProject(file, { as_guesses: true }) : projectOf(file);
  return (
    <Step
      id="annotate-start"
      title="Start a treebank"
      explanation="Begin with plain text in any language, or with a treebank to correct and extend. You annotate the first sentence yourself. From then on, a parser learns from each sentence that you approve, and prepares the next."
    >
      <TextFields
        action="Annotate this text"
        fileAction="Open a text or CoNLL-U file"
        onTake={(file, options) => startProject(file, { ...options, as_guesses: asGuesses })}
      >
        <Checkbox
          label="The file’s trees are a parser’s guesses"
          checked={asGuesses}
          onChange={setAsGuesses}
        />
      </TextFields>
      {inputs.value.length > 0 && (
        <div class="controls downloads">
          <span class="note">Or work on a copy of a file of the Data step:</span>
          {inputs.value.map((file) => (
            <button
              key={file.name}
              type="button"
              class="small wrapping"
              onClick={() => attempt(() => open(file).then(onDone))}
            >
              <bdi>{file.name}</bdi>
            </button>
          ))}
        </div>
      )}
      {problem}
      {onDone && (
        <div class="controls">
          <button type="button" class="small" onClick={onDone}>
            Back to the open treebank
          </button>
        </div>
      )}
    </Step>
  );
}
