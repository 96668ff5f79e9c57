import { numberIn, oneOf } from "../../../lib/setting-kinds.ts";
import { linked } from "../../../state/settings/linked.ts";

/** Both end at 20 rounds. */
export const PARTS = { min: 2, max: 20 };
export const PERCENTS = { min: 1, max: 95 };

export const method = linked("fold-method", oneOf(["folds", "linear"]), "folds");
export const parts = linked("fold-n", numberIn(PARTS), 5);
export const percent = linked("fold-p", numberIn(PERCENTS), 20);
