import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Kind, type Plain, TYPED } from "../../lib/setting-kinds.ts";
import { kept } from "../storage/kept.ts";
import { asQuery, inLink, showInAddress } from "./address.ts";

/** A link that names the seed is complete: whatever it leaves out has its default. */
const SEED = "seed";
/** What mail and social sites add to the links that they carry. */
const TRACKING = /^utm_|clid$/;

const stored = kept("settings", {});
const inStorage = new Map(Object.entries(stored.peek()));
const given = inLink.has(SEED) ? inLink : new Map([...inStorage, ...inLink]);

interface Setting {
  state: ReadonlySignal<Plain | undefined>;
  initial: unknown;
  /** Is stored only when the user changes it, and never by opening a link. */
  isTyped: boolean;
}

const settings = new Map<string, Setting>();

/** What was wrong with the link that opened the page. */
export const linkProblems = signal<readonly string[]>([]);

function report(problem: string): void {
  linkProblems.value = [...linkProblems.peek(), problem];
}

/**
 * A setting that lives in the address, as `#view?name=value`, and survives a reload. The address wins
 * over storage. Call it at the top of a file of state/, or of a feature's state.ts: only those are
 * loaded at the start. Users keep links, so a name never changes.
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
  settings.set(name, { state, initial, isTyped: Object.is(kind, TYPED) });
  return state;
}

/** A setting as a link has it, or nothing if it is at its default. */
const textOf = ({ state, initial }: Setting) =>
  state.value === initial || state.value === undefined ? undefined : String(state.value);

/** The settings that are off their defaults. */
const changed = () =>
  [...settings].flatMap(([name, setting]): [string, string][] => {
    const text = textOf(setting);
    return text === undefined ? [] : [[name, text]];
  });

/** The settings that rerun what is on show, as they follow the ? of a link. */
export const query = computed(() =>
  asQuery(new Map([[SEED, String(settings.get(SEED)?.state.value)], ...changed()])),
);

/** Stores a setting's present value, and no other's: another tab may have changed those. */
export function storeSetting(name: string): void {
  const setting = settings.get(name);
  const text = setting && textOf(setting);
  if (stored.peek()[name] === text) return;
  const others = Object.entries(stored.peek()).filter(([other]) => other !== name);
  stored.value = Object.fromEntries(text === undefined ? others : [...others, [name, text]]);
}

/** Keeps the address and storage in step with the settings. Call it once they are all declared. */
export function followSettings(): void {
  for (const name of inLink.keys()) {
    if (settings.has(name) || TRACKING.test(name)) continue;
    report(`The link sets “${name}”, which is not a setting of this page.`);
  }

  for (const [name, setting] of settings) {
    let skips = setting.isTyped;
    setting.state.subscribe(() => {
      if (!skips) storeSetting(name);
      skips = false;
    });
  }

  let isPlain = inLink.size === 0 && changed().length === 0;
  query.subscribe((text) => {
    if (!isPlain) showInAddress(text);
    isPlain = false;
  });
}
