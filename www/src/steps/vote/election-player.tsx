import { useMemo } from "preact/hooks";
import { Reading } from "../../ui/step.tsx";
import { ArcRow } from "../arc-row.tsx";
import { Bars } from "../bars.tsx";
import { Player } from "../player.tsx";
import { type Election, narrate } from "./frames.ts";
import { reading } from "./reading.ts";

const LEGEND = [
  { label: "proposed or leading, and thick for the word in question", colour: "var(--blue)" },
  { label: "a lighter rival", colour: "var(--control-border)" },
];

interface Props {
  election: Election;
  gold?: readonly number[];
  glosses?: readonly string[];
}

export function ElectionPlayer({ election, gold, glosses }: Props) {
  const frames = useMemo(() => narrate(election), [election]);
  const row = ["root", ...election.words];
  return (
    <>
      <Player key={row.join("\t")} frames={frames}>
        {({ arcs, rings, active, tally }) => (
          <>
            <ArcRow
              label="The words and their arcs"
              file="vote"
              legend={LEGEND}
              twoSided
              notes={glosses && ["", ...glosses]}
              words={row}
              looks={row.map((_, place) => (active.includes(place) ? "stacked active" : ""))}
              room={election.trace.arcs.map(([from, to]) => ({ from, to }))}
              focus={active[0] ?? rings.at(-1)?.places[0] ?? 0}
              {...{ arcs, rings }}
            />
            <div class="evidence tally">{tally && <Bars {...tally} />}</div>
          </>
        )}
      </Player>
      <Reading>{reading(election, gold)}</Reading>
    </>
  );
}
