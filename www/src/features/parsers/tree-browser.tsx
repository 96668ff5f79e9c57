import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Select } from "../../lib/controls/fields.tsx";
import { Pager } from "../../lib/controls/pager.tsx";
import { Conclusion } from "../../lib/step.tsx";
import { SentenceLine } from "../../lib/text/sentence-line.tsx";
import { TreeViewer } from "../tree-viewer/index.ts";
import { describeExample, disputedWords, type Example, inOrder, writtenForm } from "./examples.ts";
import { ORDERS, wantedOrder, wantedPosition } from "./state.ts";

interface Props {
  examples: readonly Example[];
  /** The controls that choose whose trees they are. */
  children: ComponentChildren;
  /** A button that saves them all. */
  download?: ComponentChildren;
}

/** One sentence's trees at a time, in the order that the reader picks. */
export function TreeBrowser({ examples, children, download }: Props) {
  const hasRival = examples[0]?.rival !== undefined;
  const order = wantedOrder.value === "disputed" && !hasRival ? "file" : wantedOrder.value;
  const ordered = useMemo(() => inOrder(examples, order), [examples, order]);
  const position = Math.min(wantedPosition.value, ordered.length);
  const example = ordered[position - 1];

  return (
    <>
      <div class="controls aligned">
        {children}
        <Select
          label="Order"
          value={order}
          options={ORDERS.filter(([order]) => hasRival || order !== "disputed")}
          onChange={(next) => {
            wantedOrder.value = next;
            wantedPosition.value = 1;
          }}
        />
      </div>
      {example && (
        <>
          <div class="paged">
            <Pager
              position={position}
              total={ordered.length}
              onChange={(next) => (wantedPosition.value = next)}
            />
            <div aria-live="polite">
              <Conclusion>{describeExample(example)}</Conclusion>
            </div>
          </div>
          <SentenceLine {...writtenForm(example)} />
          <TreeViewer
            sentence={example}
            name={example.id}
            output={example.predictedConllu}
            highlighted={disputedWords(example)}
          />
          <div class="controls spread">
            <p class="note">
              Sentence ID: <bdi>{example.id}</bdi>
            </p>
            {download}
          </div>
        </>
      )}
    </>
  );
}
