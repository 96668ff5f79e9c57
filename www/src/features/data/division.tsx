import type { Description } from "treefold";
import { count } from "../../lib/format.ts";
import { ROLES } from "../../state/treebanks/grouping.ts";

/** Tells the notes on sentences that two roles share from those on what was held out. */
const OVERLAP = "sentences too";

/** How much data each role ends up with. */
export function Division({ division }: { division: Description }) {
  return (
    <div>
      <dl class="division">
        {ROLES.map(([role, name]) => (
          <div key={role}>
            <dt>{name}</dt>
            <dd>{count(division[role].sentences, "sentence")}</dd>
            <dd class="note">{count(division[role].words, "word")}</dd>
          </div>
        ))}
      </dl>
      {division.notes.map((note) =>
        note.includes(OVERLAP) ? (
          <p key={note} class="overlap">
            <strong class="warning">Warning:</strong> {note}
          </p>
        ) : (
          <p key={note} class="note">
            {note}
          </p>
        ),
      )}
    </div>
  );
}
