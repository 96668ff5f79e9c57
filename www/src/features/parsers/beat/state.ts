import { withEntry } from "../../../lib/collections.ts";
import { numberIn } from "../../../lib/setting-kinds.ts";
import { linked } from "../../../state/settings/linked.ts";
import { kept } from "../../../state/storage/kept.ts";
import type { Attempt } from "../../../state/storage/schema.ts";

/** A test sentence, from 1. */
export const wantedSentence = linked(
  "beat-sentence",
  numberIn({ min: 1, max: 999_999 }),
  undefined,
);

/** By a digest of the sentence's forms. No link carries them, so a teacher's gives nothing away. */
export const attempts = kept("beat.attempts", new Map());

export function keepAttempt(key: string, attempt: Attempt | undefined): void {
  attempts.value = withEntry(attempts.value, key, attempt);
}
