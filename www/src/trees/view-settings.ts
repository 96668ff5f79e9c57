import { FLAG, oneOf } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";

/** How the reader likes trees drawn. Every viewer on the page follows these. */
export const treeView = linked("tree-view", oneOf(["arcs", "top-down"]), "arcs");
export const showsEnhanced = linked("enhanced", FLAG, false);
