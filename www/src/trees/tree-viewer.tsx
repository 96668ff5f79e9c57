import "treefold/dep-tree";
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Conllu, DepTree, TreeFeature, TreeSentence } from "treefold/dep-tree";
import { messageOf } from "../ui/format.ts";
import { TreeDownloads } from "./tree-downloads.tsx";
import { TreeLegend } from "./tree-legend.tsx";
import { TreeToolbar } from "./tree-toolbar.tsx";
import { useZoom } from "./use-zoom.ts";
import { showsEnhanced, treeView } from "./view-settings.ts";

interface Props {
  /** Trees to compare, or one sentence of CoNLL-U. */
  sentence: TreeSentence | Conllu;
  /** Names the exported files. */
  name?: string;
  /** What to save as CoNLL-U, where the sentence's own columns are the treebank's. */
  output?: string;
  /** The words to mark, counting from 1. */
  highlighted?: readonly number[];
  /** Called with a word that is clicked or keyed, counting from 1. */
  onSelect?: (word: number) => void;
}

const hasTrees = (sentence: TreeSentence | Conllu): sentence is TreeSentence =>
  typeof sentence === "object" && "tree" in sentence;

/** A tree with its toolbar, legend and downloads. */
export function TreeViewer({ sentence, name = "tree", output, highlighted, onSelect }: Props) {
  const tree = useRef<DepTree>(null);
  const [features, setFeatures] = useState<TreeFeature[]>([]);
  const [problem, setProblem] = useState<string>();

  const content = JSON.stringify(sentence);

  // Redraws only when the content changes, so a live result does not reset the reader's scrolling.
  useLayoutEffect(() => {
    const element = tree.current;
    if (!element) return;
    try {
      element.highlighted = highlighted;
      if (hasTrees(sentence)) element.sentence = sentence;
      else element.conllu = sentence;
      setProblem(undefined);
    } catch (error) {
      element.sentence = undefined;
      setProblem(messageOf(error));
    }
    setFeatures(element.features);
  }, [content]);

  const { unasked, ...zooming } = useZoom(tree, [content, treeView.value, showsEnhanced.value]);

  // A zoom that the reader did not ask for must not carry the marked word out of view.
  useLayoutEffect(() => {
    if (tree.current) tree.current.highlighted = highlighted;
  }, [highlighted?.join(), unasked]);

  return (
    <div class="tree-viewer">
      {problem ? (
        <p class="problem" role="alert">
          This tree cannot be drawn. {problem}
        </p>
      ) : (
        <TreeToolbar hasEnhanced={features.includes("enhanced")} {...zooming} />
      )}
      {h("dep-tree", {
        ref: tree,
        class: onSelect && "selectable",
        view: treeView.value,
        enhanced: showsEnhanced.value ? "" : undefined,
        zoom: zooming.zoom,
        "onword-select": ({ detail }: HTMLElementEventMap["word-select"]) =>
          onSelect?.(detail.word),
      })}
      {!problem && (
        <div class="tree-foot">
          <TreeLegend trees={hasTrees(sentence) ? sentence : undefined} features={features} />
          <TreeDownloads tree={tree} name={name} conllu={output} />
        </div>
      )}
    </div>
  );
}
