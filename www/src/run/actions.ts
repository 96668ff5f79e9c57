/** The text of each step's button. */
export const TRAIN = "Train and compare";
export const TRAIN_TAGGERS = "Train taggers";
export const SWEEP = "Run the sweep";
export const RECOMMEND = "Recommend p";
export const PROJECT = "Project tags";
export const TRANSFER = "Run the transfer";
export const TRAIN_ENSEMBLE = "Train the ensemble";
export const COMBINE = "Combine the parsers";
export const AUDIT = "Audit the treebank";

/** The one need of a run that passes by itself. A press of the button waits for it. */
export const READING = "Reading…";
