import { oneOf } from "../lib/setting-kinds.ts";
import { linked } from "./settings/linked.ts";

/** The two ways through the page: learning the methods, and working on one's own treebank. */
const PATHS = ["learn", "own"] as const;
export type Path = (typeof PATHS)[number];

/** Decides the steps on show in the views that both paths have. */
export const chosenPath = linked("path", oneOf(PATHS), "learn");
