// IndexedDB copies and compresses a byte array on the main thread, which takes 100 ms for a large
// treebank. It writes a blob in the background.

/** Smaller arrays stay as they are: they cost little, and some private windows refuse blobs. */
const SMALLEST_BLOB = 2_000_000;
/** Files and models lie no deeper in a stored value, whose rest may be long to walk through. */
const DEPTH = 2;

/** Copies the top of a value, with whatever `change` gives in place of a part. */
function replacing(value: unknown, change: (part: unknown) => unknown, depth = DEPTH): unknown {
  const changed = change(value);
  if (changed || depth === 0 || !value) return changed ?? value;
  const inner = (part: unknown) => replacing(part, change, depth - 1);
  const entry = ([key, part]: [unknown, unknown]) => [key, inner(part)] as const;
  if (Array.isArray(value)) return value.map(inner);
  if (value instanceof Map) return new Map([...value].map(entry));
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  return isPlain ? Object.fromEntries(Object.entries(value).map(entry)) : value;
}

/** A value as it is stored. */
export const packed = (value: unknown) =>
  replacing(value, (part) => {
    const isLarge = part instanceof Uint8Array && part.length >= SMALLEST_BLOB;
    return isLarge ? new Blob([part as BlobPart]) : undefined;
  });

export async function unpacked(stored: unknown): Promise<unknown> {
  const contents = new Map<unknown, Uint8Array>();
  const blobs: Blob[] = [];
  replacing(stored, (part) => {
    if (part instanceof Blob) blobs.push(part);
  });
  for (const blob of blobs) contents.set(blob, new Uint8Array(await blob.arrayBuffer()));
  return replacing(stored, (part) => contents.get(part));
}
