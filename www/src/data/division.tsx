import type { Description } from "treefold";
import { count } from "../ui/format.ts";
import { ROLES } from "./roles.ts";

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
      {division.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </div>
  );
}
