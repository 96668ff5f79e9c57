// Types do not bind plain JavaScript, where a misspelt option would otherwise be passed over.
// The wasm checks whatever is sent to it: studies, settings and files.
import { InputError } from "./errors.ts";

interface Rule {
  wanted: string;
  allows(value: unknown): boolean;
  isRequired?: boolean;
}

/** A rule for each key, so that a new option does not compile without one. */
type Rules<Options> = Record<keyof Options, Rule>;

/** In characters. A whole treebank may be passed where an option belongs. */
const LONGEST_QUOTATION = 40;

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

export const hasMethods = (value: unknown, ...names: PropertyKey[]) =>
  isObject(value) && names.every((name) => typeof Reflect.get(value, name) === "function");

export const wholeFrom = (least: number): Rule => ({
  wanted: `a whole number from ${least} up`,
  allows: (value) => Number.isSafeInteger(value) && Number(value) >= least,
});

export const oneOf = (...names: string[]): Rule => ({
  wanted: `one of ${names.map((name) => `"${name}"`).join(", ")}`,
  allows: (value) => names.some((name) => name === value),
});

export const required = (rule: Rule): Rule => ({ ...rule, isRequired: true });

export const FLAG: Rule = {
  wanted: "true or false",
  allows: (value) => typeof value === "boolean",
};

const CALLBACK: Rule = { wanted: "a function", allows: (value) => typeof value === "function" };

export const SEED: Rule = {
  wanted: wholeFrom(0).wanted,
  allows: (value) => (typeof value === "bigint" ? value >= 0n : wholeFrom(0).allows(value)),
};

export const CALL = {
  signal: { wanted: "an AbortSignal", allows: (value) => hasMethods(value, "throwIfAborted") },
} satisfies Record<string, Rule>;

export const RUN = {
  ...CALL,
  onProgress: CALLBACK,
  store: {
    wanted: "an object with `read` and `append`",
    allows: (value) => hasMethods(value, "read", "append"),
  },
} satisfies Record<string, Rule>;

export const TOKENIZE = { ...CALL, input: oneOf("text", "lines", "conllu"), by_line: FLAG };
export const PARSE_BY_MEMBER = { ...TOKENIZE, keep_tags: FLAG, fill: FLAG, confidence: FLAG };
export const PARSE = { ...PARSE_BY_MEMBER, onProgress: CALLBACK };
export const OPEN = { ...CALL, by_line: FLAG, last_id: wholeFrom(0), as_guesses: FLAG };
export const SCORE = { ...CALL, exclude_punctuation: FLAG, keep_subtypes: FLAG };
export const ALIGN = { ...CALL, lenient: FLAG };
export const COMPARE = {
  ...SCORE,
  ...ALIGN,
  metrics: { wanted: "a list of names", allows: Array.isArray },
  seed: SEED,
};

/** Returns the options, unless one is unknown, missing or of the wrong type. */
export function checked<Options extends object>(
  options: Options,
  rules: Rules<NoInfer<Options>>,
): Options {
  const known = Object.keys(rules).map((key) => `\`${key}\``);
  if (!isObject(options) || Symbol.iterator in options || CALL.signal.allows(options)) {
    throw new InputError(
      `the options must be an object with ${known.join(", ")}, not ${described(options)}`,
    );
  }
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || Object.hasOwn(rules, key)) continue;
    const expected = (known.length > 1 ? "one of " : "") + known.join(", ");
    throw new InputError(`unknown option \`${shortened(key)}\`, expected ${expected}`);
  }
  for (const [key, rule] of Object.entries<Rule>(rules)) {
    const value: unknown = Reflect.get(options, key);
    if ((rule.isRequired || (value !== undefined && value !== null)) && !rule.allows(value)) {
      throw new InputError(`${key} must be ${rule.wanted}, not ${described(value)}`);
    }
  }
  return options;
}

/** Returns a copy. The bindings would take a string for a list of its letters. */
export function listed<Item>(name: string, list: readonly Item[]): Item[] {
  if (Array.isArray(list)) return [...(list as Item[])];
  throw new InputError(`${name} must be a list, not ${described(list)}`);
}

export function textual(name: string, text: string): string {
  if (typeof text === "string") return text;
  throw new InputError(`${name} must be a string, not ${described(text)}`);
}

export function described(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(shortened(value))}`;
  if (typeof value === "function") return "a function";
  if (!isObject(value)) return shortened(String(value));
  if (CALL.signal.allows(value)) return "an AbortSignal";
  return Symbol.iterator in value ? "a list" : "an object";
}

function shortened(text: string): string {
  const [start = ""] = text.slice(0, LONGEST_QUOTATION).split(/[\r\n]/);
  return start.length < text.length ? `${start}…` : start;
}
