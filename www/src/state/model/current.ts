import { computed, signal } from "@preact/signals";
import { ResultCache } from "../storage/result-cache.ts";

/** Users' browsers hold this: fields may only be added. */
export interface PageModel {
  /** The name that it downloads under. */
  name: string;
  /** Where it came from, as in “trained on sample”. */
  origin: string;
  /** The model file. */
  bytes: Uint8Array;
  /** What the user should know of how its training data was used. */
  notes?: readonly string[];
  /** If it is the ensemble of “Weighted votes”: digests of its ballots and of its weight settings. */
  ensemble?: { ballots: string; weights: string };
}

// In a `ResultCache`, since the page waits for whatever is `kept`, and a model can be large.
const cache = new ResultCache<PageModel>("model", 1);
const ONLY_PLACE = "current";

const model = signal<PageModel>();

/** The model that parses the user's text. It stays until another takes its place. */
export const currentModel = computed(() => model.value);

/** Changes with the current model, unless only an ensemble's weights have, which leave its tags. */
export const currentTagger = computed(() => model.value?.ensemble?.ballots ?? model.value);

/** Whether the model of the last visit may still arrive. */
export const restoringModel = signal(true);

void cache.get(ONLY_PLACE).then((stored) => {
  model.value ??= stored;
  restoringModel.value = false;
});

/** Makes a model the current one, for this visit and the next. */
export function adoptModel(adopted: PageModel): void {
  model.value = adopted;
  cache.put(ONLY_PLACE, adopted);
}
