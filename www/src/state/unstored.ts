import { signal } from "@preact/signals";

/** Annotation that storage has refused, and that is only in this tab. */
export interface UnstoredWork {
  name: string;
  download: () => void;
  retry: () => void;
}

/** Every view warns of it, without having to load the code of `annotation/`. */
export const unstoredWork = signal<readonly UnstoredWork[]>([]);
