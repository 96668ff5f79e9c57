import { FLAG, oneOf } from "../../lib/setting-kinds.ts";
import { linked } from "../../state/settings/linked.ts";

/** How the reader likes trees drawn. Every viewer on the page follows these. */
export const treeView = linked("tree-view", oneOf(["arcs", "top-down"]), "arcs");
export const showsEnhanced = linked("enhanced", FLAG, false);
