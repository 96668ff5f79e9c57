// Stored results are found by these digests, so what they compute must never change.
// `crypto.subtle` would do, but a page served over plain HTTP does not have it.

const known = new WeakMap<Uint8Array, string>();

function mix(state: number, word: number, factor: number): number {
  const product = Math.imul(state ^ word, factor);
  return Math.imul(product ^ (product >>> 15), factor);
}

/** The length and a 64-bit hash. Four bytes a step keep the largest treebank to a few milliseconds. */
function hash(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [low, high] = [1, 2];
  for (let at = 0; at < bytes.length;) {
    const whole = at + 4 <= bytes.length;
    const word = whole ? view.getInt32(at, true) : view.getUint8(at);
    low = mix(low, word, 0x85ebca6b);
    high = mix(high, word ^ low, 0xc2b2ae35);
    at += whole ? 4 : 1;
  }
  return [bytes.length, low >>> 0, high >>> 0].map((part) => part.toString(36)).join("-");
}

function asJson(_key: string, value: unknown): unknown {
  if (value instanceof Uint8Array) {
    if (!known.has(value)) known.set(value, hash(value));
    return known.get(value);
  }
  if (value instanceof Map || value instanceof Set) return [...value];
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Names files and settings by their content, whatever the order of an object's keys. */
export const digest = (plan: unknown) =>
  hash(new TextEncoder().encode(JSON.stringify([plan], asJson)));
