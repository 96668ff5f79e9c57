import { useEffect, useMemo, useState } from "preact/hooks";
import type { Profile } from "treefold";
import { Chart } from "../../../lib/charts/chart.tsx";
import { integer } from "../../../lib/format.ts";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { FoldedTable } from "../../../lib/tables.tsx";
import { describeLengths } from "./facts.ts";
import { barFigure, lengthBins, lengthFigure, MOST_BARS } from "./figures.ts";
import { showSentences } from "./state.ts";
import { type Topic, topicsOf } from "./topics.ts";

export function ProfileStep({ profile }: { profile: Profile }) {
  const topics = useMemo(() => topicsOf(profile), [profile]);
  // One more chart each frame: drawing all at once would hold up the page.
  const [drawn, setDrawn] = useState(0);
  useEffect(() => setDrawn(Math.min(drawn + 1, topics.length + 1)), [drawn]);
  return (
    <Step
      id="profile"
      title="In numbers"
      explanation={
        <>
          A word is <dfn>unknown</dfn> if the training data lacks its form, so a tagger must guess
          from its spelling. An arc is <dfn>non-projective</dfn> if it passes over a word that does
          not descend from its head, which makes arcs cross. Click a tag’s or a label’s bar to list
          its sentences.
        </>
      }
    >
      <div class="panels">
        {topics.slice(0, drawn).map((topic) => (
          <TopicPanel key={topic.title} topic={topic} />
        ))}
      </div>
      {drawn > topics.length && <Lengths profile={profile} />}
    </Step>
  );
}

function TopicPanel({ topic }: { topic: Topic }) {
  const { title, conclusion, columns, bars, query } = topic;
  const figure = useMemo(() => barFigure(topic, (name) => showSentences(query(name))), [topic]);
  return (
    <div class="panel topic" role="group" aria-label={title}>
      <h3>
        {title}{" "}
        {bars.length > MOST_BARS && (
          <span class="note">
            the first {MOST_BARS} of {integer(bars.length)}
          </span>
        )}
      </h3>
      <Conclusion>{conclusion}</Conclusion>
      {bars.length > 0 && (
        <div>
          <Chart figure={figure} />
          <FoldedTable
            caption={title}
            columns={[...columns, "Count"]}
            rows={bars.map(({ name, text, detail }) => [name, text, detail])}
          />
        </div>
      )}
    </div>
  );
}

function Lengths({ profile }: { profile: Profile }) {
  const bins = useMemo(() => lengthBins(profile), [profile]);
  const figure = useMemo(() => lengthFigure(bins), [bins]);
  return (
    <>
      <h3>Lengths</h3>
      <Conclusion>{describeLengths(profile)}</Conclusion>
      <Chart figure={figure} />
      <FoldedTable
        caption="Sentences by length in words"
        columns={["Length", "Sentences", "With a non-projective arc"]}
        rows={bins.map(({ name, all, crossed }) => [name, integer(all), integer(crossed)])}
      />
    </>
  );
}
