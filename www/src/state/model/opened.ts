import type { Parser } from "treefold";
import { useAnswer } from "../../lib/use-answer.tsx";
import { treefold } from "../../lib/workers.ts";
import { readFile } from "../files/read.ts";
import { adoptModel, currentModel, type PageModel, restoringModel } from "./current.ts";
import { adoptEnsemble, dueEnsemble } from "./from-ensemble.ts";
import { TRAIN_MODEL, training } from "./training.ts";

export type OpenedModel = PageModel & Parser;

const opened = new WeakMap<PageModel, OpenedModel>();

async function open(model: PageModel): Promise<OpenedModel> {
  const { name, bytes } = model;
  const loaded = { ...model, ...(await treefold.load({ name, bytes })) };
  opened.set(model, loaded);
  return loaded;
}

/** A file that cannot be opened rejects with the reason, and leaves the current model in place. */
export async function loadModel(file: File): Promise<void> {
  const model = { ...(await readFile(file)), origin: `loaded from ${file.name}` };
  await open(model);
  training.cancel();
  adoptModel(model);
}

/** The current model with what it holds, or else why there is none. */
export function useModel(): { model?: OpenedModel; problem?: string; waiting: string } {
  const due = dueEnsemble.value;
  const weighing = useAnswer(() => due && adoptEnsemble(due), [due]);
  const current = due ? undefined : currentModel.value;
  const { problem } = useAnswer(
    () => (current && !opened.has(current) ? open(current) : undefined),
    [current],
  );
  let waiting = `Press “${TRAIN_MODEL}”, or load a model file.`;
  if (training.status.value.state === "running") waiting = "Training the model…";
  else if (due ?? current ?? restoringModel.value) waiting = "Opening the model…";
  return { model: current && opened.get(current), problem: weighing.problem ?? problem, waiting };
}
