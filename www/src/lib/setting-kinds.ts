/** What a setting is. `String` must write it as `read` takes it. */
export type Plain = string | number | boolean;

/** The values that a setting allows. */
export interface Kind<Value extends Plain> {
  /** Ends the sentence “It must be …”. */
  expected: string;
  /** Gives nothing for a text that is not allowed. */
  read: (text: string) => Value | undefined;
}

export function oneOf<const Value extends string>(values: readonly Value[]): Kind<Value> {
  return {
    expected: `one of ${values.join(", ")}`,
    read: (text) => values.find((value) => value === text),
  };
}

export interface Range {
  min: number;
  max: number;
  decimals?: number;
}

export function numberIn({ min, max, decimals = 0 }: Range): Kind<number> {
  const step = decimals === 0 ? "" : `, in steps of ${10 ** -decimals}`;
  return {
    expected: `a ${decimals === 0 ? "whole " : ""}number from ${min} to ${max}${step}`,
    read(text) {
      const value = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
      const allowed = value >= min && value <= max && Number(value.toFixed(decimals)) === value;
      return allowed ? value : undefined;
    },
  };
}

export const FLAG: Kind<boolean> = {
  expected: "true or false",
  read: (text) => [true, false].find((value) => String(value) === text),
};

/** For a text that is checked where it is used. */
export const TEXT: Kind<string> = { expected: "any text", read: (text) => text };

/** For the user's own work. A link shows its value, but leaves the stored one as it is. */
export const TYPED: Kind<string> = { ...TEXT };

export const itemsOf = (list: string | undefined) => (list ? list.split(",") : []);

/** A setting that holds one value or more, with commas between them. */
export function listOf({ expected, read }: Kind<Plain>): Kind<string> {
  return {
    expected: `a list with commas, each item ${expected}`,
    read: (text) => (text.split(",").every((item) => read(item) !== undefined) ? text : undefined),
  };
}

/** The list with an item put in or taken out. An empty list is no setting. */
export function toggled(items: readonly Plain[], item: Plain, present: boolean) {
  const others = items.filter((other) => other !== item);
  return (present ? [...others, item] : others).sort().join() || undefined;
}
