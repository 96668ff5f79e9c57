import { FLAG, numberIn, oneOf, TYPED } from "../../../lib/setting-kinds.ts";
import { EXPONENTS } from "../../../state/ensemble/weights.ts";
import { linked } from "../../../state/settings/linked.ts";

export const source = linked("vote-source", oneOf(["example", "model"]), "example");
export const exponent = linked("vote-exponent", numberIn(EXPONENTS), 2);
/** Whether a model's members are weighed by the user's rates, and not as the model weighs them. */
export const ownRates = linked("vote-own-rates", FLAG, false);
export const rateEdits = linked("vote-rates", TYPED, "");
