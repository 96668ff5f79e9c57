import { kept } from "./storage/kept.ts";

/** Decides every random choice of every step. */
export const seed = kept("seed", 1);
