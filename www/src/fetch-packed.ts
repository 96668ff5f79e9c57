import { XzReadableStream } from "xz-decompress";

/** Like `fetch`, for a file that plugins/packed.ts has packed. */
export async function fetchPacked(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok || !response.body) return response;
  return new Response(new XzReadableStream(response.body));
}
