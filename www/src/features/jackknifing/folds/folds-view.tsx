import type { Signal } from "@preact/signals";
import { bound, Choice } from "../../../lib/controls/fields.tsx";
import { Step } from "../../../lib/step.tsx";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { seed } from "../../../state/settings/seed.ts";
import { dataNeeds, division } from "../../../state/treebanks/readiness.ts";
import { inputs } from "../../../state/treebanks/treebanks.ts";
import { narrate } from "./frames.ts";
import { Rounds } from "./rounds.tsx";
import { method, PARTS, parts, percent, PERCENTS } from "./state.ts";

const METHODS = [
  ["folds", "n-fold", "Each tagger learns from all the other parts: half of the data or more."],
  ["linear", "Linear", "Each tagger learns from only p% of the data, to mimic a poor tagger."],
] as const;

export function FoldsView() {
  const needs = dataNeeds.value;
  const p = method.value === "linear" ? percent.value : undefined;
  const mostParts = Math.min(PARTS.max, division.value?.train.sentences ?? PARTS.max);
  const n = Math.max(PARTS.min, Math.min(parts.value, mostParts));
  const tags = p ? (`linear:${p}` as const) : (`folds:${n}` as const);
  const request = { kind: "folds", files: inputs.value, seed: seed.value, tags } as const;
  const { value, problem } = useAnswer(async () => {
    if (needs) return undefined;
    const trace = await treefold.trace(request);
    // Copies and untagged sentences can leave room for fewer parts still.
    const used = p ? tags : (`folds:${trace.rounds.length}` as const);
    return { trace, tags: used, frames: narrate(trace, p) };
  }, [needs, tags, request.files, request.seed]);
  return (
    <Step
      id="folds"
      title="What jackknifing does"
      explanation={
        <>
          In use, a parser reads a tagger’s tags, mistakes and all, so it should train on such tags
          too. <dfn>Jackknifing</dfn> makes them: each training sentence is tagged by a tagger that
          has never seen it. Press Play, or move the slider.
        </>
      }
    >
      <div class="fold-fields">
        <Choice label="Method" {...bound(method)} options={METHODS} />
        {p ? (
          <Slider name="p" unit="%" value={p} state={percent} {...PERCENTS} />
        ) : (
          <Slider name="n" unit=" parts" value={n} state={parts} min={PARTS.min} max={mostParts} />
        )}
      </div>
      {value ? (
        <Rounds {...value} />
      ) : (
        <Pending problem={problem} waiting={needs ?? "Training the taggers…"} />
      )}
    </Step>
  );
}

function Slider({
  name,
  unit,
  value,
  state,
  ...range
}: { name: string; unit: string; value: number; state: Signal<number> } & typeof PARTS) {
  return (
    <label class="fold-slider">
      <strong>{`${name} = ${value}${unit}`}</strong>
      <input
        type="range"
        aria-label={name}
        {...range}
        value={value}
        onInput={({ currentTarget }) => (state.value = currentTarget.valueAsNumber)}
      />
    </label>
  );
}
