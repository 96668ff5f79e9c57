import { type ComponentChildren, h, type RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "treefold/dep-tree";
import type {
  Completions,
  Conllu,
  DepTree,
  EditableColumn,
  TreeFeature,
  TreeSentence,
  WordEdit,
  WordMark,
  WordSentence,
} from "treefold/dep-tree";
import { messageOf } from "../../lib/format.ts";
import { Problem } from "../../lib/step.tsx";
import { showsEnhanced, treeView } from "./state.ts";
import { TreeLegend } from "./tree-legend.tsx";
import { TreeToolbar, useZoom } from "./tree-toolbar.tsx";
import { TreeDownloads } from "./tree-viewer.tsx";

interface Props {
  sentence: WordSentence | TreeSentence | Conllu;
  /** The selection and the scrolling last while this stays the same. */
  sentenceKey: unknown;
  marks?: readonly WordMark[];
  completions?: Completions;
  /** What may be changed. By default, all but the form. */
  columns?: readonly EditableColumn[];
  /** What is written under each word. */
  rows?: readonly EditableColumn[];
  /** Is applied when it or `sentenceKey` changes. */
  selected?: number;
  /** Shows an edit only once it comes back in `sentence`, and not at once. */
  controlled?: boolean;
  /** Names the exported files. */
  name?: string;
  treeRef?: RefObject<DepTree | null>;
  onEdit: (edit: WordEdit) => void;
  onSelect?: (word: number) => void;
  /** More buttons for the selected word. */
  children?: ComponentChildren;
}

const HINT =
  "Drag from a head to its dependent. Keys: ← →, Enter for each of the two, n for the next to check.";

const isConllu = (sentence: Props["sentence"]): sentence is Conllu =>
  typeof sentence === "string" || "rows" in sentence;

/** An editable tree with its toolbar, legend and downloads. */
export function TreeEditor(props: Props) {
  const { sentence, sentenceKey, marks, completions, columns, rows, selected, controlled } = props;
  const ownRef = useRef<DepTree>(null);
  const tree = props.treeRef ?? ownRef;
  const [features, setFeatures] = useState<TreeFeature[]>([]);
  const [problem, setProblem] = useState<string>();
  const content = JSON.stringify([sentence, marks]);

  function show(): void {
    const element = tree.current;
    if (!element) return;
    try {
      Object.assign(element, { marks }, isConllu(sentence) ? { conllu: sentence } : { sentence });
      setProblem(undefined);
    } catch (error) {
      element.sentence = undefined;
      setProblem(messageOf(error));
    }
    setFeatures(element.features);
  }
  useLayoutEffect(show, [content, sentenceKey]);
  useLayoutEffect(() => tree.current?.reset(), [sentenceKey]);
  useLayoutEffect(() => {
    if (tree.current && selected !== undefined) tree.current.selected = selected;
  }, [selected, sentenceKey]);

  // Not for each edit, which would move the words under the pointer.
  const zooming = useZoom(tree, [sentenceKey, treeView.value, showsEnhanced.value]);
  const hint = !columns || columns.includes("head") ? HINT : "Click a word, or use ← and →.";
  return (
    <div class="tree-viewer">
      {problem ? (
        <Problem>This tree cannot be drawn. {problem}</Problem>
      ) : (
        <TreeToolbar hasEnhanced={features.includes("enhanced")} {...zooming} hint={hint} />
      )}
      {h(
        "dep-tree",
        {
          ref: tree,
          editable: columns?.join(" ") ?? "",
          rows: rows?.join(" "),
          view: treeView.value,
          enhanced: showsEnhanced.value ? "" : undefined,
          zoom: zooming.zoom,
          completions,
          "onword-select": ({ detail }: HTMLElementEventMap["word-select"]) =>
            props.onSelect?.(detail.word),
          "onword-edit": ({ detail }: HTMLElementEventMap["word-edit"]) => {
            if (controlled) show();
            props.onEdit(detail);
          },
        },
        props.children,
      )}
      {!problem && (
        <div class="tree-foot">
          <TreeLegend
            trees={!isConllu(sentence) && "tree" in sentence ? sentence : undefined}
            features={features}
            marks={marks}
          />
          <TreeDownloads tree={tree} name={props.name ?? "sentence"} />
        </div>
      )}
    </div>
  );
}
