import { XzReadableStream } from "xz-decompress";

/** Like `fetch`, for a file that plugins/packed.ts has packed. */
export async function fetchPacked(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok || !response.body) return response;
  try {
    return new Response(await new Response(new XzReadableStream(response.body)).arrayBuffer());
  } catch (cause) {
    throw new Error(`${url} arrived cut short or damaged: reload the page`, { cause });
  }
}
