import { numberIn } from "../../lib/setting-kinds.ts";
import { linked } from "./linked.ts";

export const SEEDS = { min: 0, max: 2 ** 32 - 1 };

/** Decides every random choice of every step. */
export const seed = linked("seed", numberIn(SEEDS), 1);
