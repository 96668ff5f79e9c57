import type { Profile, Query } from "treefold";
import { Checkbox, Select } from "../../../lib/controls/fields.tsx";
import { ROLES } from "../../../state/treebanks/grouping.ts";
import { query, search } from "./state.ts";

const ANY = ["", "any"] as const;

const changeQuery = (changes: Query) => search({ ...query.value, ...changes });
const unlessEmpty = <Value extends string>(value: Value | "") => (value === "" ? undefined : value);

export const isSearching = (wanted: Query) => Object.values(wanted).some(Boolean);

/** A choice made on another treebank stays listed, so that the fields show what is searched for. */
function namesIn(counts: Profile["tags"], chosen: string | undefined) {
  const names = new Set([...counts.map(({ name }) => name), ...(chosen ? [chosen] : [])]);
  return [ANY, ...[...names].sort().map((name) => [name, name] as const)];
}

export function SearchFields({ profile }: { profile: Profile }) {
  const { upos, deprel, role, non_projective = false, unknown = false } = query.value;
  return (
    <div class="controls aligned" role="search" aria-label="Sentences">
      <Pattern label="Form" column="form" />
      <Pattern label="Lemma" column="lemma" />
      <Select
        label="Tag"
        value={upos ?? ""}
        options={namesIn(profile.tags, upos)}
        onChange={(name) => changeQuery({ upos: unlessEmpty(name) })}
      />
      <Select
        label="Label"
        value={deprel ?? ""}
        options={namesIn(profile.labels, deprel)}
        onChange={(name) => changeQuery({ deprel: unlessEmpty(name) })}
      />
      <Select
        label="Part"
        value={role ?? ""}
        options={[ANY, ...ROLES]}
        onChange={(name) => changeQuery({ role: unlessEmpty(name) })}
      />
      <Checkbox
        label="Non-projective arc"
        checked={non_projective}
        onChange={(checked) => changeQuery({ non_projective: checked })}
      />
      <Checkbox
        label="Unknown word"
        checked={unknown}
        onChange={(checked) => changeQuery({ unknown: checked })}
      />
      <button type="button" class="small" onClick={() => search({})}>
        Clear the search
      </button>
    </div>
  );
}

function Pattern({ label, column }: { label: string; column: "form" | "lemma" }) {
  return (
    <label class="field">
      {label}
      <input
        type="search"
        size={11}
        dir="auto"
        spellcheck={false}
        autocapitalize="none"
        value={query.value[column] ?? ""}
        onInput={({ currentTarget }) => changeQuery({ [column]: unlessEmpty(currentTarget.value) })}
      />
    </label>
  );
}
