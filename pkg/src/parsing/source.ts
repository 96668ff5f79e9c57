// The many things that can be parsed, as one: a name and bytes, which may be yet to come.
import { InputError } from "../errors.ts";
import { described, hasMethods, isObject } from "../options.ts";
import { onAbort } from "../pool/abort.ts";
import type { InputFile } from "../types.ts";

type Chunk = Uint8Array | string;

/** A stream may be cut anywhere, even inside a character. */
export type ChunkStream = ReadableStream<Chunk> | AsyncIterable<Chunk>;

/** A file's content. A `File` is a `Blob` with a name. */
export type Content = Uint8Array | ArrayBuffer | Blob | Response | ChunkStream;

/** A file's content, alone or with the name that messages are to use. */
export type FileInput = Content | (Omit<InputFile, "bytes"> & { bytes: Content });

export interface Source {
  name: string;
  content: Uint8Array | Blob | ChunkStream;
  /** In bytes. A stream has none, and can be read only once. */
  size?: number;
  skip_faulty?: boolean;
}

/** In bytes. */
export const CHUNK_SIZE = 1 << 16;

const isBlob = (value: unknown): value is Blob => hasMethods(value, "slice", "arrayBuffer");
const isReadable = (value: unknown): value is ReadableStream<Chunk> =>
  hasMethods(value, "getReader");

const isResponse = (value: unknown): value is Response =>
  hasMethods(value, "clone", "arrayBuffer") && "status" in (value as object);

const encode = (text: string) => new TextEncoder().encode(text);

/** The byte order mark keeps a text that starts like a PDF or a model from being taken for one. */
export function sourceOfText(text: string): Source {
  const content = encode(text.startsWith("\ufeff") ? text : `\ufeff${text}`);
  return { name: "input", content, size: content.length };
}

/** `name` serves if the file has none, and `wanted` says what else would have been right. */
export function sourceOfFile(file: FileInput, name: string, wanted: string): Source {
  const bare = contentOf(file);
  if (bare) return { ...bare, name: ownName(file) ?? name };
  if (!isObject(file) || !("bytes" in file) || isBlob(file) || isResponse(file)) {
    throw new InputError(`the ${name} must be ${wanted}, not ${described(file)}`);
  }
  const named = contentOf(Array.isArray(file.bytes) ? Uint8Array.from(file.bytes) : file.bytes);
  if (!named) throw new InputError("bytes: a file's bytes must be a Uint8Array");
  if (typeof file.name !== "string") {
    throw new InputError(`a file's name must be a string, not ${described(file.name)}`);
  }
  return { ...named, name: file.name, skip_faulty: file.skip_faulty };
}

/** A response is called what its address ends in. */
function ownName(file: FileInput): string | undefined {
  if (!isResponse(file)) return (file as Partial<File>).name;
  return /([^/]+)$/.exec(file.url.replace(/[?#].*/, ""))?.[1];
}

/** An error page must not pass for the file. */
function bodyOf(response: Response): Uint8Array | ChunkStream {
  const name = ownName(response) ?? "the response";
  if (!response.ok) throw new InputError(`${name}: the server answered ${response.status}`);
  if (response.bodyUsed) throw new InputError(`${name}: its body has been read: fetch it again`);
  return response.body ?? new Uint8Array();
}

function contentOf(value: unknown): Pick<Source, "content" | "size"> | undefined {
  if (isResponse(value)) return contentOf(bodyOf(value));
  const bytes = bytesIn(value);
  if (bytes) return { content: bytes, size: bytes.length };
  if (isBlob(value)) return { content: value, size: value.size };
  if (isReadable(value) || hasMethods(value, Symbol.asyncIterator)) {
    return { content: value as ChunkStream };
  }
  return undefined;
}

function bytesIn(value: unknown): Uint8Array | undefined {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) return undefined;
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/** All of it, in bytes of its own: the caller may change theirs. */
export async function wholeFile(source: Source, signal: AbortSignal): Promise<InputFile> {
  const { name, content, skip_faulty } = source;
  if (content instanceof Uint8Array) return { name, skip_faulty, bytes: content.slice() };
  const chunks = [];
  for await (const chunk of chunksOf(source, signal)) chunks.push(chunk);
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const chunk of chunks) bytes.set(chunk, (end += chunk.length) - chunk.length);
  return { name, skip_faulty, bytes };
}

/** Reads no further than it is asked to. Aborting `signal` cancels a stream. */
export async function* chunksOf({ name, content }: Source, signal: AbortSignal) {
  if (content instanceof Uint8Array) {
    yield* cut(content);
  } else if (isBlob(content)) {
    for (let start = 0; start < content.size; start += CHUNK_SIZE) {
      signal.throwIfAborted();
      yield await read(name, content.slice(start, start + CHUNK_SIZE));
    }
  } else {
    for await (const bytes of encoded(name, cancellable(content, signal))) yield* cut(bytes);
  }
}

/** Copies, since sending a view to a worker would send all that lies behind it. */
function* cut(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_SIZE) {
    yield bytes.slice(start, start + CHUNK_SIZE);
  }
}

async function read(name: string, blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`${name}: it could not be read, and may have changed. ${cause}`);
  }
}

/** Safari cannot iterate over a `ReadableStream`, and no iterator can cancel a read that waits. */
function cancellable(stream: ChunkStream, signal: AbortSignal): AsyncIterable<unknown> {
  let iterator: AsyncIterator<unknown>;
  if (isReadable(stream)) {
    const reader = stream.getReader();
    iterator = {
      next: () => reader.read() as Promise<IteratorResult<unknown>>,
      return: () => reader.cancel(signal.reason).then(() => ({ done: true, value: undefined })),
    };
  } else {
    iterator = stream[Symbol.asyncIterator]();
  }
  const unlisten = onAbort(signal, () => {
    unlisten();
    Promise.resolve(iterator.return?.()).catch(() => undefined);
  });
  return { [Symbol.asyncIterator]: () => ({ next: () => iterator.next() }) };
}

async function* encoded(name: string, chunks: AsyncIterable<unknown>) {
  /** The first half of a surrogate pair, which waits for the second. */
  let half = "";
  for await (const chunk of chunks) {
    if (typeof chunk === "string") {
      const text = half + chunk;
      half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      yield encode(half ? text.slice(0, -1) : text);
    } else {
      const bytes = bytesIn(chunk);
      if (!bytes) {
        throw new InputError(`${name}: a stream must give bytes or text, not ${described(chunk)}`);
      }
      yield bytes;
    }
  }
  yield encode(half);
}
