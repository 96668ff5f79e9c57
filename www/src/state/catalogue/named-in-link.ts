import { computed, effect } from "@preact/signals";
import { TEXT } from "../../lib/setting-kinds.ts";
import { linked } from "../settings/linked.ts";

/** A setting that names the data in use, with commas between its ids. */
export function namedInLink(
  name: string,
  idsInUse: () => readonly string[],
  { inAnyOrder = false } = {},
) {
  const named = linked(name, TEXT, "");
  const inUse = computed(() => idsInUse().join());
  const key = (ids: readonly string[]) => (inAnyOrder ? ids.toSorted() : ids).join();

  /** What a link names, unless it is in use. Only the user starts fetching it. */
  const awaited = computed(() => {
    const ids = [...new Set(named.value.split(",").filter(Boolean))];
    return key(ids) === key(idsInUse()) ? [] : ids;
  });

  /** Makes the address name the data in use. */
  function dismiss(): void {
    named.value = inUse.peek();
  }

  // The address follows the data, but what a link names stands until the data changes.
  let before = inUse.peek();
  effect(() => {
    if (inUse.value !== before || !named.peek()) dismiss();
    before = inUse.value;
  });
  return { awaited, dismiss, inUse };
}
