import "treefold/dep-tree";
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DepTree, TreeSentence } from "treefold/dep-tree";

/** Redraws only when the content changes, so a live result does not reset the reader's scrolling. */
export function Tree({ sentence }: { sentence: TreeSentence }) {
  const element = useRef<DepTree>(null);
  useLayoutEffect(() => {
    if (element.current) element.current.sentence = sentence;
  }, [JSON.stringify(sentence)]);
  return h("dep-tree", { ref: element });
}
