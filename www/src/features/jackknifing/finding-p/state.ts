import { computed } from "@preact/signals";
import { FLAG, numberIn } from "../../../lib/setting-kinds.ts";
import { undoable } from "../../../state/files/undo.tsx";
import { studyRun } from "../../../state/run.ts";
import { linked } from "../../../state/settings/linked.ts";
import { seed } from "../../../state/settings/seed.ts";
import { kept } from "../../../state/storage/kept.ts";
import { unscoredInputs } from "../../../state/treebanks/readiness.ts";
import { chosen, projFiles } from "../../../state/treebanks/treebanks.ts";

export const ACCURACIES = { min: 2, max: 100, decimals: 1 };

export const expectedAccuracy = linked("accuracy", numberIn(ACCURACIES), 80);
export const taggedSample = undoable(kept("finding.sample", undefined));
export const measuresProj = linked("measure-proj", FLAG, false);

/** The chosen treebank's PROJ tags, if it has any. */
export const projFile = computed(() => chosen.value && projFiles.value.get(chosen.value.name));

export const recommendation = studyRun(
  computed(() => {
    const sample = taggedSample.value;
    return {
      kind: "learning-curve" as const,
      files: unscoredInputs.value,
      sample,
      proj: sample && measuresProj.value ? projFile.value : undefined,
      settings: {
        expected_accuracy: sample ? undefined : expectedAccuracy.value,
        seed: seed.value,
      },
    };
  }),
).keptAs("finding-p");

export const RECOMMEND = "Recommend p";
