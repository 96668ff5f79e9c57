import { batch, computed } from "@preact/signals";
import type { Query } from "treefold";
import { ROLES } from "../data/roles.ts";
import { FLAG, oneOf, TEXT } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";

const form = linked("find-form", TEXT, undefined);
const lemma = linked("find-lemma", TEXT, undefined);
const upos = linked("find-tag", TEXT, undefined);
const deprel = linked("find-label", TEXT, undefined);
const role = linked("find-part", oneOf(ROLES.map(([role]) => role)), undefined);
const nonProjective = linked("find-non-projective", FLAG, false);
const unknown = linked("find-unknown", FLAG, false);

/** What the sentences are searched for. */
export const query = computed((): Query => ({
  form: form.value,
  lemma: lemma.value,
  upos: upos.value,
  deprel: deprel.value,
  role: role.value,
  non_projective: nonProjective.value,
  unknown: unknown.value,
}));

export function search(wanted: Query): void {
  batch(() => {
    form.value = wanted.form;
    lemma.value = wanted.lemma;
    upos.value = wanted.upos;
    deprel.value = wanted.deprel;
    role.value = wanted.role;
    nonProjective.value = wanted.non_projective ?? false;
    unknown.value = wanted.unknown ?? false;
  });
}
