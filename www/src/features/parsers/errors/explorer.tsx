import { useMemo, useRef, useState } from "preact/hooks";
import { Toggle } from "../../../lib/controls/fields.tsx";
import { oneOf } from "../../../lib/setting-kinds.ts";
import { Reading } from "../../../lib/step.tsx";
import { Numbers } from "../../../lib/tables.tsx";
import { linked } from "../../../state/settings/linked.ts";
import { byArcLength, byLabel, bySentenceLength, byTag, byTagging } from "./accuracy.ts";
import { confusedLabels, confusedTags } from "./confusions.ts";
import { Matches } from "./matches.tsx";
import { Picker } from "./picker.tsx";
import type { Analysed } from "./use-analysis.ts";

const ASPECTS = [
  { id: "tag", text: "By tag", of: byTag },
  { id: "label", text: "By label", of: byLabel },
  { id: "arc-length", text: "By arc length", of: byArcLength },
  { id: "sentence-length", text: "By sentence length", of: bySentenceLength },
  { id: "tagging", text: "Cost of wrong tags", of: byTagging },
  { id: "confused-tags", text: "Confused tags", of: confusedTags },
  { id: "confused-labels", text: "Confused labels", of: confusedLabels },
] as const;

const OPTIONS = ASPECTS.map(({ id, text }) => [id, text] as const);
const chart = linked("errors-by", oneOf(ASPECTS.map(({ id }) => id)), "tag");

/** One chart of the errors, and under it the sentences of the picked bar or cell. */
export function Explorer({ analysis, examples }: Analysed) {
  const chosen = ASPECTS.find(({ id }) => id === chart.value) ?? ASPECTS[0];
  // By title, so that the same words stay picked when the parser changes.
  const [title, setTitle] = useState<string>();
  const list = useRef<HTMLDivElement>(null);
  const aspect = useMemo(() => chosen.of(analysis), [chosen, analysis]);
  const picked = aspect.items.find((item) => item.title === title) ?? aspect.worst;

  function open(): void {
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <div class="aspects">
        <Toggle
          label="What to chart"
          value={chosen.id}
          options={OPTIONS}
          onChange={(id) => (chart.value = id)}
        />
      </div>
      <div>
        <Reading>{aspect.reading}</Reading>
        <p class="note">{aspect.explanation}</p>
      </div>
      <Picker
        aspect={aspect}
        picked={picked}
        onPick={({ title }) => setTitle(title)}
        onOpen={open}
      />
      <Numbers {...aspect.table} />
      <div ref={list} class="picked-words" role="group" aria-label="Sentences" tabIndex={-1}>
        {picked && <Matches item={picked} examples={examples} />}
      </div>
    </>
  );
}
