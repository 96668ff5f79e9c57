import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { kept } from "../storage/kept.ts";
import type { Kind, Plain } from "./kinds.ts";

/** A link that names the seed is complete: whatever it leaves out has its default. */
const SEED = "seed";
/** What mail and social sites add to the links that they carry. */
const TRACKING = /^utm_|clid$/;

const stored = kept("settings", {});
const inLink = new Map(new URLSearchParams(location.search));
const inStorage = new Map(Object.entries(stored.peek()));
const given = inLink.has(SEED) ? inLink : new Map([...inStorage, ...inLink]);

const settings = new Map<string, { state: ReadonlySignal<Plain | undefined>; initial: unknown }>();

/** What was wrong with the link that opened the page. */
export const linkProblems = signal<readonly string[]>([]);

function report(problem: string): void {
  linkProblems.value = [...linkProblems.peek(), problem];
}

/**
 * A setting that lives in the address, as `?name=value`, and survives a reload. The address wins
 * over storage. Call it at the top of a module. Users keep links, so a name never changes.
 */
export function linked<Value extends Plain, Initial extends Value | undefined>(
  name: string,
  kind: Kind<Value>,
  initial: Initial,
): Signal<Value | Extract<Initial, undefined>> {
  if (settings.has(name)) throw new Error(`Two settings are called ${name}.`);
  const text = given.get(name);
  const value = text === undefined ? undefined : kind.read(text);
  if (value === undefined && inLink.has(name)) {
    report(`The link sets ${name} to “${text}”. It must be ${kind.expected}: the default is used.`);
  }
  const state = signal((value ?? initial) as Value | Extract<Initial, undefined>);
  settings.set(name, { state, initial });
  return state;
}

/** The settings that are off their defaults, as text. */
function changed(): Record<string, string> {
  return Object.fromEntries(
    [...settings]
      .filter(([, { state, initial }]) => state.value !== initial && state.value !== undefined)
      .map(([name, { state }]) => [name, String(state.value)]),
  );
}

/** The query that reruns what is on show. Colons and commas are legal in it, and easier to read. */
export const query = computed(() => {
  const all = new URLSearchParams({
    [SEED]: String(settings.get(SEED)?.state.value),
    ...changed(),
  });
  return `?${all.toString().replace(/%3A|%2C/g, decodeURIComponent)}`;
});

/** Whether the link that opened the page replaced a setting of the last visit. */
export function linkReplacedSettings(): boolean {
  return [...settings].some(([name, { initial }]) => {
    return (given.get(name) ?? String(initial)) !== (inStorage.get(name) ?? String(initial));
  });
}

let retry: ReturnType<typeof setTimeout> | undefined;

/** Browsers refuse, loudly or not, to change the address as often as a dragged slider asks. */
function showInAddress(): void {
  clearTimeout(retry);
  const wanted = query.peek();
  try {
    history.replaceState(null, "", wanted + location.hash);
  } catch {
    // Tried again below.
  }
  if (location.search !== wanted) retry = setTimeout(showInAddress, 1000);
}

/** Keeps the address and storage in step with the settings. Call it once they are all declared. */
export function followSettings(): void {
  for (const name of inLink.keys()) {
    if (settings.has(name) || TRACKING.test(name)) continue;
    report(`The link sets “${name}”, which is not a setting of this page.`);
  }

  let untouched = !linkReplacedSettings();
  const show = () => {
    const plain = untouched && inLink.size === 0 && Object.keys(changed()).length === 0;
    if (!plain) showInAddress();
  };
  query.subscribe(() => {
    if (!untouched) stored.value = changed();
    show();
    untouched = false;
  });
  // Going back changes the view and not the settings.
  addEventListener("popstate", show);
}
