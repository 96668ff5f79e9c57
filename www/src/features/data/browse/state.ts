import { batch, computed } from "@preact/signals";
import { type Query, Treefold } from "treefold";
import { FLAG, oneOf, TEXT } from "../../../lib/setting-kinds.ts";
import { linked } from "../../../state/settings/linked.ts";
import { seed } from "../../../state/settings/seed.ts";
import { ROLES } from "../../../state/treebanks/grouping.ts";
import { inputs } from "../../../state/treebanks/treebanks.ts";
import { Results } from "./results.ts";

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

/** A worker of its own keeps the treebank, so that scrolling never waits for a training job. */
const reader = new Treefold({ workers: 1 });

export const view = computed(() => reader.browse(inputs.value, { seed: seed.value }));

export const results = computed(() => new Results(view.value, query.value));

/** Lists the sentences behind a bar of a chart. */
export function showSentences(wanted: Query): void {
  search(wanted);
  document.getElementById("sentences-title")?.scrollIntoView();
}
