import { h, type RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "treefold/dep-tree";
import type { Conllu, DepTree, TreeFeature, TreeSentence } from "treefold/dep-tree";
import { download, DownloadButton } from "../../lib/downloads.tsx";
import { messageOf } from "../../lib/format.ts";
import { Problem } from "../../lib/step.tsx";
import { useAttempt } from "../../lib/use-answer.tsx";
import { showsEnhanced, treeView } from "./state.ts";
import { TreeLegend } from "./tree-legend.tsx";
import { TreeToolbar, useZoom } from "./tree-toolbar.tsx";

interface TreeViewerProps {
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
export function TreeViewer({
  sentence,
  name = "tree",
  output,
  highlighted,
  onSelect,
}: TreeViewerProps) {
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
        <Problem>This tree cannot be drawn. {problem}</Problem>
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

interface TreeDownloadsProps {
  tree: RefObject<DepTree | null>;
  name: string;
  /** Takes the place of the element's own CoNLL-U. */
  conllu?: string;
}

export function TreeDownloads({ tree, name, conllu }: TreeDownloadsProps) {
  const [attempt, problem] = useAttempt();
  const formats: [text: string, extension: string, (tree: DepTree) => string | Promise<Blob>][] = [
    ["SVG", "svg", (tree) => tree.toSvg()],
    ["PNG", "png", (tree) => tree.toPng()],
    ["TikZ", "tex", (tree) => tree.toTikz()],
    ["CoNLL-U", "conllu", (tree) => conllu ?? tree.toConllu()],
  ];
  return (
    <div class="controls downloads" role="group" aria-label="Download the tree">
      {formats.map(([text, extension, write]) => (
        <DownloadButton
          key={text}
          text={text}
          onClick={() =>
            attempt(async () => {
              if (tree.current) download(`${name}.${extension}`, await write(tree.current));
            })
          }
        />
      ))}
      {problem}
    </div>
  );
}
