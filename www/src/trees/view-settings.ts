import { signal } from "@preact/signals";
import type { TreeView } from "treefold/dep-tree";

/** How the reader likes trees drawn. Every viewer on the page follows these. */
export const treeView = signal<TreeView>("arcs");
export const showsEnhanced = signal(false);
