import { computed, signal } from "@preact/signals";
import { digest } from "../../lib/digest.ts";
import { list } from "../../lib/format.ts";
import { treefold } from "../../lib/workers.ts";
import { WEIGHTINGS } from "../ensemble/results.ts";
import { ensemble, ensembleWeights } from "../ensemble/run.ts";
import { settingsOf } from "../ensemble/weights.ts";
import { chosen } from "../treebanks/treebanks.ts";
import { adoptModel, currentModel, type PageModel, restoringModel } from "./current.ts";

/** The ensemble on show with the weights that are chosen for it, if one has been trained. */
const shown = computed(() => {
  const results = ensemble.summary.value;
  if (!results) return undefined;
  const settings = settingsOf(ensembleWeights, results.report);
  const identity = { ballots: digest(results.ballots), weights: digest(settings) };
  return { ...results, settings, identity, treebank: chosen.value?.name ?? "ensemble" };
});

type Shown = NonNullable<typeof shown.value>;

async function asModel(ensemble: Shown): Promise<PageModel> {
  const { model, ballots, settings, identity, report, treebank } = ensemble;
  const weighting = WEIGHTINGS[settings.weighting ?? "learned"];
  const absent = report.members.filter((_, member) => !settings.members?.includes(member));
  const without =
    absent.length > 0 ? ` and no vote for ${list(absent.map(({ name }) => name))}` : "";
  return {
    name: `${treebank}.model`,
    origin: `trained on ${treebank} as an ensemble, with the weighting “${weighting}”${without}`,
    bytes: await treefold.reweigh(model, ballots, settings),
    ensemble: identity,
  };
}

/** A model that parses to the trees on show. */
export async function shownModel(): Promise<PageModel | undefined> {
  return shown.value && asModel(shown.value);
}

/** The ballots' digest of the ensemble that the user has asked to parse with. */
const requested = signal<string>();

export function requestEnsemble(): void {
  requested.value = shown.value?.identity.ballots;
}

/**
 * The ensemble on show, while it has yet to become the current model. It does so if the user asks,
 * if there is no other, or if the current model is this ensemble with earlier weights.
 */
export const dueEnsemble = computed(() => {
  const [ensemble, current] = [shown.value, currentModel.value];
  if (!ensemble || restoringModel.value) return undefined;
  const { ballots, weights } = ensemble.identity;
  if (current?.ensemble?.ballots === ballots) {
    return current.ensemble.weights === weights ? undefined : ensemble;
  }
  return !current || requested.value === ballots ? ensemble : undefined;
});

/** Whether an ensemble has been trained, and another model is in use. */
export const ensembleIsUnused = computed(
  () =>
    shown.value !== undefined &&
    !dueEnsemble.value &&
    currentModel.value?.ensemble?.ballots !== shown.value.identity.ballots,
);

export async function adoptEnsemble(due: Shown): Promise<void> {
  const model = await asModel(due);
  if (dueEnsemble.value === due) adoptModel(model);
}

// A request is met once: a model that is loaded later stays.
currentModel.subscribe(() => {
  if (!restoringModel.peek()) requested.value = undefined;
});
