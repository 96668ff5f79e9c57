import { Treefold } from "treefold";

/** The page's one pool of workers. */
export const treefold = new Treefold();
